import shutil

import pytest

from airline_sentiment import load
from airline_sentiment.datasets.corpus import read_corpus
from airline_sentiment.datasets.split import fingerprint_of, key_of
from airline_sentiment.evaluation.behaviour import check_behaviour
from airline_sentiment.inference.folder import PRETRAINED, SHIPPED, read_model
from airline_sentiment.inference.heads import BUILT_IN
from airline_sentiment.posts.labels import LANGUAGES
from airline_sentiment.training.config_file import read_config
from airline_sentiment.training.lessons import draw_lessons
from airline_sentiment.training.sources import dataset_of, sources_of

FAULTS = {
    "still sitting at the gate😤😤": "negative",
    "@airline that sunrise landing ❤️": "positive",
    "@airline 🙌🏾🙌🏾": "positive",
    "I don’t trust you with my luggage": "negative",
    "I don't trust you with my luggage": "negative",
    "zero issues today and no waiting at all": "neutral positive",
    "please be so good as to stop losing my reservation": "negative",
    "thanks a lot for making me miss my sister's wedding": "negative",
    "Landed. #awfulservice": "negative",
    "My plane leaves Denver at noon": "neutral",
    "they cancelled on me": "negative",
    "WHY IS NOBODY ANSWERING THE PHONE": "negative",
    "why is nobody answering the phone": "negative",
    "best crew everrrrr": "positive",
}


@pytest.fixture(scope="module", params=[None, "open"])
def either(request):
    return load(request.param)


@pytest.mark.parametrize(("text", "right"), FAULTS.items())
def test_faults_that_users_report_against_other_classifiers(text, right, shipped):
    assert shipped.predict([text])["pred_sentiment"][0] in right.split()


def test_those_examples_were_not_training_text(shipped):
    config = read_config("best")
    lessons = {key_of(text) for _, text in draw_lessons(config.lessons, config.seed)}
    assert not lessons & set(map(key_of, FAULTS))
    assert not set(shipped.model.trained_on.split()) & set(map(fingerprint_of, FAULTS))


def test_behaviour_on_unseen_patterns(shipped):
    assert check_behaviour(shipped.predict)["labelled_failure_rate"] <= 0.25


def test_each_is_its_config_and_small(either):
    config = read_config(either.manifest.name.replace("default", "best"))
    assert either.manifest.architecture == config.network.architecture
    assert set(either.manifest.cleaning) == set(config.cleaning)
    assert [head.name for head in either.manifest.heads] == list(BUILT_IN)
    assert len(either.manifest.labels("reason")) == 10
    assert sum(it.stat().st_size for it in (PRETRAINED / config.name).iterdir()) <= 25_000_000


def test_open_owes_nothing_to_restricted_material():
    model, config = read_model("open"), read_config("open")
    assert {it["licence"] for it in model.manifest.sources} <= {"MIT", "Apache-2.0", "BSD-3-Clause"}
    listed = {it["name"]: it["licence"] for it in model.manifest.sources}
    assert listed == sources_of(config, dataset_of(config))
    learnable = read_corpus().query("part in ('train', 'practice')")["text"].map(fingerprint_of)
    assert set(model.trained_on.split()) <= set(learnable)


@pytest.mark.parametrize(
    ("flags", "credit"),
    [
        ([], "Model: default (non-commercial use only: CC BY-NC-SA 4.0)"),
        (["--model", "open"], "Model: open"),
    ],
)
@pytest.mark.parametrize("command", [["predict", "--text"], ["explain"]])
def test_commands_name_the_model(cli, command, flags, credit):
    assert cli(*command, "late again", *flags).stderr.splitlines()[-1] == credit


def test_starting_from_open_passes_its_freedom_on(cli, sample_file, tmp_path):
    flags = ["--data", sample_file, "--start-from", "open", "--output", tmp_path]
    assert "Model: finetune\n" in cli("train", "--config", "finetune", *flags).stdout
    assert "CrowdFlower" not in (tmp_path / "model" / "NOTICE").read_text()


def test_a_model_folder_named_open_is_still_that_folder(tmp_path, monkeypatch):
    shutil.copytree(SHIPPED, tmp_path / "open")
    monkeypatch.chdir(tmp_path)
    assert read_model("open").manifest.name == "default"


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("😡" * 40, "negative"),
        ("😍" * 40, "positive"),
        ("@air 0/10", "negative"),
        ("@air 10/10", "positive"),
        ("today's flight: 2/10", "negative"),
        ("today's flight: 9/10", "positive"),
        ("@air is there wifi on the Lisbon service on 2/10?", "neutral"),
        ("@air we'd like to add a bag for 9/10", "neutral"),
    ],
)
def test_floods_scores_and_dates(either, text, right):
    assert either.predict([text])["pred_sentiment"][0] == right


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_is_read(either, language):
    rows = read_corpus().query("part == 'validation' and language == @language")
    scored = either.predict(rows["text"])
    assert (scored["pred_sentiment"] == rows["sentiment"]).mean() > 0.8
    assert (scored["pred_language"] == language).mean() > 0.95


def test_another_language_is_not_guessed_at(either):
    texts = read_corpus().query("part == 'validation' and language == 'other'")["text"]
    assert (either.predict(texts)["pred_note"] == "unknown_words").mean() > 0.9


@pytest.mark.parametrize(
    ("emoji", "right"), [("😡😤😒😞😩👎🤮💔", "negative"), ("😊😍👍👏❤🎉", "positive")]
)
@pytest.mark.parametrize("text", ["{0}", "@air {0}", "@air {0}{0}", "@air just landed{0}"])
def test_emoji_carry_the_feeling(text, emoji, right, shipped):
    answers = shipped.predict([text.format(each) for each in emoji])["pred_sentiment"]
    assert set(answers) == {right}
