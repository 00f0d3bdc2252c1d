"""The whole job of `train`, from a config to a folder of results."""

import shutil
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import pandas as pd

from airline_sentiment.datasets.dataset import Dataset, split_dataset
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.folder import (
    NOTICE,
    OPEN,
    SHIPPED,
    Model,
    locate,
    read_model,
    write_model,
)
from airline_sentiment.inference.heads import BUILT_IN
from airline_sentiment.support.atomic import replacing_entries
from airline_sentiment.support.console import say
from airline_sentiment.training.config import Config
from airline_sentiment.training.config_file import config_text
from airline_sentiment.training.curriculum import Curriculum, from_model, from_nothing
from airline_sentiment.training.finetuning import (
    for_the_network,
    heads_to_add,
    how_it_is_worse,
    why_not_to_tune,
)
from airline_sentiment.training.output import CONFIG, MODEL, check_output
from airline_sentiment.training.results import Metrics, score, write_results
from airline_sentiment.training.sources import dataset_of
from airline_sentiment.training.teacher.stages import teaching_for


@dataclass
class _Run:
    """A model as it takes shape, with what the report will say of the way there."""

    model: Model
    history: dict[str, list[float]] | None = None
    remarks: list[str] = field(default_factory=list)
    heads: dict[str, Any] = field(default_factory=dict)
    held_out_answers: dict[str, pd.Series] = field(default_factory=dict)


def train(config: Config, output: Path) -> Metrics:
    check_output("train", output, config.data.source)
    first, dataset = open_inputs(config)
    checked = for_the_network(dataset, first) if first else dataset
    checked.describe()
    with replacing_entries(output) as draft:
        run = (
            _tuned(config, checked, first, output)
            if first
            else _fitted(config, checked, None, output)
        )
        _add_heads(run, config, dataset, first)
        say("Scoring, fitting the baselines and writing the report.")
        write_model(
            replace(run.model, manifest=replace(run.model.manifest, name=config.name)),
            draft / MODEL,
        )
        if first and (notice := locate(_folder(config)) / NOTICE).is_file():
            shutil.copyfile(notice, draft / MODEL / NOTICE)
        (draft / CONFIG).write_text(config_text(config), encoding="utf-8")
        classifier = Classifier(read_model(draft / MODEL))
        shown = replace(
            dataset,
            table=dataset.table.assign(part=checked.table["part"], why=checked.table["why"]),
        )
        scored = _with_baselines(score(shown, classifier), classifier)
        for column, answers in run.held_out_answers.items():
            # A head that learnt from every row would flatter itself on them.
            is_given = scored.index.isin(answers.index) & (
                scored[column].notna() | (column != "pred_reason")
            )
            scored.loc[is_given, column] = answers
        has_more = any([first, config.lessons, config.teachers, config.corpus, config.turns])
        facts = {"history": run.history, "remarks": run.remarks, "has_learnt_more": has_more}
        return write_results(draft, shown, scored, classifier, run.heads, **facts)


def open_inputs(config: Config) -> tuple[Model | None, Dataset]:
    """The model to start from, if any, and the data in its parts."""
    if config.start_from is None:
        return None, dataset_of(config)
    first = read_model(_folder(config))
    own = [head for head in first.manifest.heads if head.name not in BUILT_IN]
    asked = [] if config.data.learn else [*config.asked, *own]
    return first, split_dataset(config.data, asked, from_nothing=False)


def prepare(config: Config, dataset: Dataset, first: Model | None, output: Path) -> Curriculum:
    if first:
        return from_model(config, dataset, first)
    return from_nothing(config, dataset, teaching_for(config, dataset, output))


def _folder(config: Config) -> Path:
    if isinstance(config.start_from, Path):
        return config.start_from
    return OPEN if config.start_from == OPEN.name else SHIPPED


def _fitted(config: Config, dataset: Dataset, first: Model | None, output: Path) -> _Run:
    curriculum = prepare(config, dataset, first, output)
    texts, words = len(curriculum.examples.texts), len(curriculum.outline.vocabulary)
    say(f"Fitting on {texts:,} texts, with {words:,} words.")
    # Imported only now, so that a mistake in the data is reported at once.
    from airline_sentiment.training.model_building import learn

    return _Run(*learn(config, dataset, curriculum, first))


def _tuned(config: Config, dataset: Dataset, first: Model, output: Path) -> _Run:
    unchanged = replace(
        first,
        manifest=replace(first.manifest, spellings=first.manifest.spellings | dataset.spellings),
    )
    if dataset.rows["sentiment"].isna().all():
        return _Run(unchanged)
    if why := why_not_to_tune(dataset):
        return _Run(unchanged, remarks=[f"The first model's sentiments stay as they were: {why}."])
    run = _fitted(config, dataset, first, output)
    if why := how_it_is_worse(run.model, first, dataset):
        return _Run(
            unchanged, run.history, [f"The first model's weights stay as they were: {why}."]
        )
    return run


def _add_heads(run: _Run, config: Config, dataset: Dataset, first: Model | None) -> None:
    for head in heads_to_add(first, dataset):
        say(f"Learning {head.name!r}.")
        from airline_sentiment.training.new_heads import with_head

        taught = with_head(run.model, head, dataset, config)
        run.model = taught.model
        run.remarks += filter(None, [taught.remark])
        if taught.figures:
            run.heads[head.name], run.held_out_answers[head.column] = taught.figures, taught.answers


def _with_baselines(scored: pd.DataFrame, classifier: Classifier) -> pd.DataFrame:
    from airline_sentiment.training.baselines import baseline_predictions

    is_known = (scored["part"] == "train") & scored["sentiment"].notna()
    if not is_known.any():
        return scored
    cleaned = [" ".join(words) for words in classifier.clean(scored["text"].tolist())]
    train = scored.assign(cleaned=cleaned)[is_known]
    known = (train[column].tolist() for column in ("text", "cleaned", "sentiment"))
    train_texts, train_cleaned, labels = known
    guesses = baseline_predictions(
        train_texts, train_cleaned, labels, scored["text"].tolist(), cleaned
    )
    return scored.assign(**{f"baseline_{name}": values for name, values in guesses.items()})
