"""One training run, from a config to a folder of results."""

from pathlib import Path

import pandas as pd

from airline_sentiment.datasets.dataset import Dataset, split_dataset
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.folder import Model, read_model, write_model
from airline_sentiment.support.atomic import replacing_entries
from airline_sentiment.support.console import say
from airline_sentiment.training.config import Config
from airline_sentiment.training.config_file import config_text
from airline_sentiment.training.curriculum import Preparation, from_model, from_nothing
from airline_sentiment.training.output import CONFIG, MODEL, check_output
from airline_sentiment.training.results import Metrics, score, write_results
from airline_sentiment.training.teacher.stages import teaching_for


def train(config: Config, output: Path) -> Metrics:
    check_output("train", output, config.data.source)
    first, dataset = open_inputs(config)
    dataset.describe()
    with replacing_entries(output) as draft:
        prepared = prepare(config, dataset, first, output)
        texts, words = len(prepared.examples.texts), len(prepared.vocabulary)
        say(f"Fitting on {texts:,} texts, with {words:,} words.")
        # Imported only now, so that a mistake in the data is reported at once.
        from airline_sentiment.training.model_building import learn

        model, history = learn(config, dataset, prepared, first)
        say("Scoring, fitting the baselines and writing the report.")
        write_model(model, draft / MODEL)
        (draft / CONFIG).write_text(config_text(config), encoding="utf-8")
        classifier = Classifier(read_model(draft / MODEL))
        scored = _with_baselines(score(dataset, classifier), classifier)
        return write_results(draft, dataset, scored, classifier, history=history)


def open_inputs(config: Config) -> tuple[Model | None, Dataset]:
    """The model to start from, if any, and the data in its parts."""
    if config.start_from is None:
        return None, split_dataset(config.data)
    first = read_model(None if config.start_from == "shipped" else config.start_from)
    return first, split_dataset(config.data, first.trained_on.split())


def prepare(config: Config, dataset: Dataset, first: Model | None, output: Path) -> Preparation:
    if first:
        return from_model(config, dataset, first)
    return from_nothing(config, dataset, teaching_for(config, dataset, output))


def _with_baselines(scored: pd.DataFrame, classifier: Classifier) -> pd.DataFrame:
    from airline_sentiment.training.baselines import baseline_predictions

    cleaned = [" ".join(words) for words in classifier.clean(scored["text"].tolist())]
    train = scored.assign(cleaned=cleaned).query("part == 'train'")
    known = (train[column].tolist() for column in ("text", "cleaned", "sentiment"))
    train_texts, train_cleaned, labels = known
    guesses = baseline_predictions(
        train_texts, train_cleaned, labels, scored["text"].tolist(), cleaned
    )
    return scored.assign(**{f"baseline_{name}": values for name, values in guesses.items()})
