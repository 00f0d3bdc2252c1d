import pytest

from airline_sentiment.datasets.split import fingerprint_of, key_of
from airline_sentiment.evaluation.behaviour import check_behaviour
from airline_sentiment.inference.folder import SHIPPED
from airline_sentiment.training.config_file import read_config
from airline_sentiment.training.lessons import draw_lessons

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


def test_it_is_the_best_config_and_small(shipped):
    config = read_config("best")
    assert shipped.manifest.architecture == config.network.architecture
    assert set(shipped.manifest.cleaning) == set(config.cleaning)
    assert shipped.manifest.data_licence == "CC BY-NC-SA 4.0"
    assert len(shipped.manifest.labels("reason")) == 10
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) <= 15_000_000


@pytest.mark.parametrize(
    ("emoji", "right"), [("😡😤😒😞😩👎🤮💔", "negative"), ("😊😍👍👏❤🎉", "positive")]
)
@pytest.mark.parametrize("text", ["{0}", "@air {0}", "@air {0}{0}", "@air just landed{0}"])
def test_emoji_carry_the_feeling(text, emoji, right, shipped):
    answers = shipped.predict([text.format(each) for each in emoji])["pred_sentiment"]
    assert set(answers) == {right}
