from pathlib import Path

import pytest

from airline_sentiment import UserError
from airline_sentiment.training.config_file import config_text, read_config


@pytest.mark.parametrize("name", ["quickstart", "reference", "best", "finetune"])
def test_a_resolved_config_reads_back_the_same(name, tmp_path):
    config = read_config(name)
    (tmp_path / "resolved.yaml").write_text(config_text(config))
    assert read_config(tmp_path / "resolved.yaml") == config


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("network: {unitz: 3}", "unknown key 'network.unitz'. Did you mean 'units'?"),
        ("Seed: 3", "Did you mean 'seed'?"),
        ("epochs: 3", "It belongs under fitting"),
        ("teacher: {modle: x}", "Did you mean 'model'?"),
        ("cleaning: [urls, stopwords]", "Did you mean 'stop_words'?"),
        ("network: {cell: lstn}", "Did you mean 'lstm'?"),
        ("fitting: {epochs: 0}", "fitting.epochs cannot be 0"),
        ("fitting: {learning_rate: .nan}", "fitting.learning_rate"),
        ("data: {split: {train: 0.9}}", "add up to less than 1"),
        ("data: tweets.csv", "indented keys"),
        ("search: {units: {low: 9, high: 2}}", "low must not pass high"),
        ("seed: 1\nseed: 2", "line 2: 'seed' is set twice"),
        ("network:\n\tunits: 3", "line 2"),
        ("", "holds no settings"),
        ("version: 99", "Upgrade"),
        ("seed: !!python/object/apply:os.getpid []", "line 1"),
        ("start_from: shipped\nnetwork: {units: 8}", "the first model decides network.units"),
    ],
)
def test_a_mistake_is_named(text, message, tmp_path):
    (tmp_path / "config.yaml").write_text(text)
    with pytest.raises(UserError) as error:
        read_config(tmp_path / "config.yaml")
    assert message in str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_config_as_windows_saves_it(encoding, tmp_path):
    text = (
        "data:\r\n  source: é.csv\r\nfitting:\r\n  learning_rate: 1e-3\r\nteacher:\r\nnetwork:\r\n"
    )
    (tmp_path / "mine.yaml").write_bytes(text.encode(encoding))
    config = read_config(tmp_path / "mine.yaml")
    assert (config.name, config.fitting.learning_rate) == ("mine", 0.001)
    assert config.data.source == tmp_path / "é.csv"


def test_a_keyword_is_no_path_in_any_case(tmp_path):
    (tmp_path / "mine.yaml").write_text("start_from: Shipped\ndata: {source: PUBLIC}")
    config = read_config(tmp_path / "mine.yaml")
    assert (config.start_from, config.data.source) == ("shipped", "public")


def test_flags_overrule_the_data_section():
    config = read_config("quickstart", source=Path("/data/mine.csv"), label_column="mood")
    assert (config.data.source, config.data.label_column) == (Path("/data/mine.csv"), "mood")


@pytest.mark.parametrize("version", ["", "version: 1\n"])
@pytest.mark.parametrize(("reasons", "heads"), [("true", ["reason"]), ("no", [])])
def test_format_1_is_migrated(version, reasons, heads, tmp_path):
    (tmp_path / "old.yaml").write_text(f"{version}network: {{reasons: {reasons}, units: 8}}")
    config = read_config(tmp_path / "old.yaml")
    assert (config.version, config.heads, config.network.units) == (2, heads, 8)
