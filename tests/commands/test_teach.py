import shutil

import pandas as pd
import pytest
import yaml

import airline_sentiment
from airline_sentiment import UserError
from airline_sentiment.datasets.corpus import read_corpus
from airline_sentiment.datasets.dataset import split_dataset
from airline_sentiment.datasets.split import fingerprint_of, key_of
from airline_sentiment.training.config_file import config_fields, read_config
from airline_sentiment.training.lessons import draw_lessons
from airline_sentiment.training.pipeline import train
from airline_sentiment.training.teacher.stages import teach
from airline_sentiment.training.teacher.teaching import read_soft_labels


@pytest.fixture(scope="module")
def folder(tmp_path_factory, sample_file):
    """The best config in miniature, with a real RoBERTa of one thin layer for a teacher."""
    import transformers

    folder = tmp_path_factory.mktemp("teach")
    texts = pd.read_csv(sample_file)["text"].tolist()
    tokenizer = transformers.RobertaTokenizer().train_new_from_iterator(texts, 1200)
    shape = transformers.RobertaConfig(
        vocab_size=len(tokenizer),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=32,
        pad_token_id=tokenizer.pad_token_id,
    )
    transformers.set_seed(0)
    transformers.RobertaModel(shape).save_pretrained(folder / "tiny")
    tokenizer.save_pretrained(folder / "tiny")
    # Every labelled text is among the unlabelled ones too, in light disguise.
    unlabelled = [f"@other {text.upper()}!!" for text in texts]
    unlabelled += [text for _, text in draw_lessons(200, 7)]
    pd.DataFrame({"text": unlabelled}).to_csv(folder / "raw.csv", index=False)
    fields = config_fields(read_config("best", source="sample")) | {"lessons": 200}
    fields |= {"corpus": None, "turns": False, "second_teacher": None}
    fields["fitting"]["epochs"] = 2
    fields["teacher"] |= {"model": str(folder / "tiny"), "unlabelled": "raw.csv"}
    fields["teacher"] |= {"epochs": 25, "learning_rate": 0.002, "altered_copies": 300}
    (folder / "tiny.yaml").write_text(yaml.safe_dump(fields))
    train(read_config(folder / "tiny.yaml"), folder / "run")
    return folder


def changed_at(folder):
    return {path.name: path.stat().st_mtime_ns for path in (folder / "teacher").glob("*.stamp")}


def test_the_teacher_learns_and_no_held_out_text_reaches_the_student(folder):
    dataset = split_dataset(read_config(folder / "tiny.yaml").data)
    soft = read_soft_labels(folder / "run" / "teacher")
    assert (~soft["altered"]).sum() > len(dataset.part("train")) + 150
    assert soft["altered"].any()
    assert not set(soft["text"].map(key_of)) & dataset.held_out_keys
    known = dataset.part("train").merge(soft, on="text")
    guesses = known[["negative", "neutral", "positive"]].idxmax(axis=1)
    assert (guesses == known["sentiment"]).mean() > 0.6

    student = airline_sentiment.load(folder / "run")
    held_out = dataset.rows.query("part != 'train'")["text"].map(fingerprint_of)
    assert not set(held_out) & set(student.model.trained_on.split())
    assert "horrid" in student.vocabulary  # In no text: it came with the teacher's vectors.


def test_each_stage_runs_alone_and_finished_ones_are_reused(folder, cli, tmp_path):
    run = shutil.copytree(folder / "run", tmp_path / "run")
    before = changed_at(run)
    cli("teach", "--config", folder / "tiny.yaml", "--output", run, "--stage", "label")
    after = changed_at(run)
    assert [name for name in before if before[name] != after[name]] == ["label.stamp"]
    shutil.rmtree(run / "teacher" / "transformer")
    config = read_config(folder / "tiny.yaml")
    teach(config, split_dataset(config.data), run)
    assert changed_at(run) == after


def test_a_teacher_of_another_split_is_not_reused(folder):
    config = read_config(folder / "tiny.yaml", split={"seed": 1})
    with pytest.raises(UserError, match="finetune first"):
        teach(config, split_dataset(config.data), folder / "run", only="label")


def test_the_corpus_and_its_own_teacher_bring_other_languages_and_heads(folder, tmp_path):
    fields = config_fields(read_config("open"))
    tiny = {
        "model": str(folder / "tiny"),
        "epochs": 1,
        "learning_rate": 0.005,
        "altered_copies": 300,
    }
    fields["teacher"] |= tiny
    fields["second_teacher"] |= tiny
    (tmp_path / "open.yaml").write_text(yaml.safe_dump(fields))
    fields = config_fields(read_config("best", source="sample")) | {"teacher": None, "turns": False}
    fields["second_teacher"] |= tiny
    fields["corpus"]["taught_by"] = str(tmp_path / "open.yaml")
    fields["fitting"]["epochs"] = 1
    (tmp_path / "mix.yaml").write_text(yaml.safe_dump(fields))
    train(read_config(tmp_path / "mix.yaml"), tmp_path / "mix")

    student, corpus = airline_sentiment.load(tmp_path / "mix"), read_corpus()
    held_out = corpus.query("part in ('validation', 'behaviour')")
    # A few short messages, such as a bare thanks, are in the sample too.
    own = split_dataset(read_config(tmp_path / "mix.yaml").data).part("train")["text"]
    unseen = set(held_out["text"].map(fingerprint_of)) - set(own.map(fingerprint_of))
    assert not unseen & set(student.model.trained_on.split())
    scored = student.predict(held_out["text"])
    assert (scored["pred_language"] == held_out["language"]).mean() > 0.85
    first, second = (
        read_soft_labels(tmp_path / "open" / it) for it in ("teacher", "second_teacher")
    )
    # The sample has no topics, so a teacher of its rows alone must not guess any.
    assert read_soft_labels(tmp_path / "mix/second_teacher").filter(like="topics").empty
    assert (first["language: en"].min(), second["language: en"].max()) == (1, 0)
    assert {"name": str(folder / "tiny"), "licence": "Apache-2.0"} in student.manifest.sources
