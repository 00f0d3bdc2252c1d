import json
import shutil

import pandas as pd
import pytest

import airline_sentiment
from airline_sentiment import UserError
from airline_sentiment.inference.folder import FILES, MANIFEST, SHIPPED, write_model
from airline_sentiment.training.config_file import read_config


@pytest.fixture
def copy(small_model, tmp_path):
    return shutil.copytree(small_model, tmp_path / "model")


def test_a_model_and_a_config_of_format_1_still_open(classifier, small_model):
    expected = pd.read_json(small_model.parent / "expected.jsonl", lines=True)
    result = classifier.predict(expected.pop("text"))
    pd.testing.assert_frame_equal(result, expected, atol=1e-5, check_dtype=False)
    config = read_config(small_model.parent / "config.yaml")
    assert config.network.architecture == classifier.manifest.architecture
    assert [it.name for it in config.asked] == [it.name for it in classifier.manifest.heads]


def test_a_model_of_format_1_is_whole_when_saved_in_the_latest(classifier, tmp_path):
    write_model(classifier.model, tmp_path / "again")
    assert json.loads((tmp_path / "again" / MANIFEST).read_text())["format_version"] == 2
    again = airline_sentiment.load(tmp_path / "again")
    assert (again.manifest, again.model.onnx) == (classifier.manifest, classifier.model.onnx)


@pytest.mark.parametrize("name", [MANIFEST, *FILES])
@pytest.mark.parametrize("harm", ["missing", "cut", "from another model"])
def test_a_damaged_file_is_refused_by_name(name, harm, copy):
    content = (copy / name).read_bytes()
    (copy / name).unlink()
    if harm == "cut":
        (copy / name).write_bytes(content[: len(content) // 2])
    elif harm == "from another model":
        shutil.copy(SHIPPED / name, copy)
    # Another model's manifest is whole in itself, so it is the first file that does not match.
    blamed = FILES[0] if (name, harm) == (MANIFEST, "from another model") else name
    with pytest.raises(UserError, match=blamed):
        airline_sentiment.load(copy)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format_version": 99}, "Upgrade"),
        ({"length": 3}, "manifest.json is damaged or was changed"),
    ],
)
def test_a_newer_or_edited_manifest_is_refused(change, message, copy):
    fields = json.loads((copy / MANIFEST).read_text())
    (copy / MANIFEST).write_text(json.dumps(fields | change))
    with pytest.raises(UserError, match=message):
        airline_sentiment.load(copy)


def test_a_runs_folder_stands_for_its_model(copy, classifier):
    assert airline_sentiment.load(copy.parent).manifest == classifier.manifest
