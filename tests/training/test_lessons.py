from airline_sentiment.datasets.dataset import USUAL_HEADS
from airline_sentiment.datasets.split import key_of
from airline_sentiment.evaluation.behaviour import cases
from airline_sentiment.training.config_file import read_config
from airline_sentiment.training.examples import from_lessons
from airline_sentiment.training.lessons import draw_lessons


def test_no_behaviour_case_is_a_lesson():
    config = read_config("best")
    lessons = from_lessons(config.lessons, config.seed, USUAL_HEADS).texts
    drawn = [text for _, text in draw_lessons(config.lessons, config.seed)]
    checks = {key_of(text) for case in cases() for text in case.texts}
    assert len(drawn) == config.lessons
    assert len(lessons) == sum(key_of(text) not in checks for text in drawn) > 0.99 * config.lessons
    assert not set(map(key_of, lessons)) & checks


def test_the_same_seed_draws_the_same_lessons():
    first, again, other = (from_lessons(50, seed, USUAL_HEADS).texts for seed in (1, 1, 2))
    assert first == again != other
