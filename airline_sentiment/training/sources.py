"""All that a config learns from: its data, our corpus and turns, and its teachers' labels."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from airline_sentiment.datasets import corpus, public_data
from airline_sentiment.datasets.dataset import Dataset, split_dataset
from airline_sentiment.datasets.split import key_of
from airline_sentiment.training.config import Config
from airline_sentiment.training.config_file import read_config
from airline_sentiment.training.examples import (
    Examples,
    from_labels,
    from_teacher,
    with_soft_labels,
)
from airline_sentiment.training.teacher.teaching import Teaching

_TURNS = "Customer Support on Twitter"
# The weight of the data's own rows, which the others outnumber.
_BESIDE_OTHER_ROWS = 2.0
_WORD_TABLES = {"contractions", "apostrophes", "slang"}


def dataset_of(config: Config) -> Dataset:
    dataset, beside = split_dataset(config.data, config.asked), []
    if config.corpus:
        rows = corpus.read_corpus()
        # In English the data's own reasons count, and not those that go by a topic.
        beside.append(
            rows.assign(source=corpus.NAME, reason=rows["reason"].mask(rows["language"] == "en"))
        )
    if config.turns:
        beside.append(corpus.labelled_turns().assign(source=_TURNS))
    if not beside:
        return dataset
    rows = pd.concat([dataset.beside, *beside], ignore_index=True)
    return replace(
        dataset,
        beside=rows,
        asked=[*config.asked, *(it for it in dataset.asked if it not in config.asked)],
    )


def mixed_examples(
    config: Config, dataset: Dataset, teachings: Sequence[Teaching]
) -> tuple[Examples, list[str]]:
    """The examples, each with its source's weight, and those of their texts that are unaltered."""
    heads = dataset.network_heads
    further = dataset.learnt_beside
    weight = config.corpus.weight if config.corpus else 1.0
    own_weight = _BESIDE_OTHER_ROWS if config.corpus or config.turns else 1.0
    truths = [
        (from_labels(dataset.part("train"), heads, config.fitting.class_weights), own_weight),
        (from_labels(further[further["source"] == _TURNS], heads), 1.0),
        (from_labels(further[further["source"] == corpus.NAME], heads), weight),
    ]
    real_texts = [text for truth, _ in truths for text in truth.texts]
    if teachings:
        soft = _pooled(teachings, dataset.held_out_keys)
        truths = [(with_soft_labels(truth, soft, heads), share) for truth, share in truths]
        soft = soft.drop(real_texts, errors="ignore")
        real_texts += soft.index[soft["altered"] == 0].tolist()
        is_of_corpus = soft["is_of_corpus"] > 0
        truths += [
            (from_teacher(soft[~is_of_corpus], heads), 1.0),
            (from_teacher(soft[is_of_corpus], heads), weight),
        ]
    first, *others = (examples * share for examples, share in truths)
    return sum(others, first), real_texts


def _pooled(teachings: Sequence[Teaching], held_out: set[str]) -> pd.DataFrame:
    """By text. Where two teachers labelled one, it has the mean of their answers."""
    tables = []
    for teaching in teachings:
        soft = teaching.soft_labels.assign(is_of_corpus=teaching.is_of_corpus)
        if teaching.is_of_corpus:
            is_english = soft.get("language: en", pd.Series(1, soft.index)) > 0.5
            soft.loc[is_english, soft.columns.str.startswith("reason: ")] = None
        tables.append(soft[~soft["text"].map(key_of).isin(held_out)])
    return pd.concat(tables).groupby("text", sort=False).mean()


def sources_of(config: Config, dataset: Dataset) -> dict[str, str]:
    """The name and licence of each thing that the config's model is made from."""
    sources = {dataset.name: dataset.licence}
    teachers = list(config.teachers.values())
    if config.corpus and config.corpus.taught_by:
        teachers += read_config(config.corpus.taught_by).teachers.values()
    if config.turns or any(it.unlabelled == "public" for it in teachers):
        sources[_TURNS] = public_data.LICENCE
    if teachers:
        sources |= {it.model: it.licence for it in teachers}
        sources |= {"VADER's lexicon": "MIT", "the emoji package": "BSD-3-Clause"}
    if config.corpus:
        sources[corpus.NAME] = corpus.LICENCE
    if config.lessons:
        sources["our pattern sentences"] = "MIT"
    if _WORD_TABLES.intersection(config.cleaning):
        sources["the contractions package"] = "MIT"
    return sources
