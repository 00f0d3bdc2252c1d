"""The words, heads and examples that a network is to learn, settled without loading TensorFlow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from airline_sentiment.datasets.dataset import Dataset
from airline_sentiment.errors import UserError
from airline_sentiment.inference.folder import Model
from airline_sentiment.inference.manifest import Manifest
from airline_sentiment.inference.runtime import Network
from airline_sentiment.posts.labels import OTHER_LANGUAGE
from airline_sentiment.support.arrays import strings
from airline_sentiment.text.cleaner import Cleaner
from airline_sentiment.text.vocabulary import UNKNOWN, Vocabulary
from airline_sentiment.text.words import Words
from airline_sentiment.training.config import Config
from airline_sentiment.training.examples import (
    Examples,
    from_answers,
    from_labels,
    from_lessons,
)
from airline_sentiment.training.sources import mixed_examples
from airline_sentiment.training.teacher.teaching import Teaching

# One pasted essay must not make every batch that it joins as wide as itself.
_LONGEST_BY_DEFAULT = 512


@dataclass(frozen=True)
class Curriculum:
    """`outline` is the model but for its weights. `guides` are the teacher's vectors, by id."""

    outline: Model
    examples: Examples
    real_texts: list[str]  # The examples that were neither drawn from patterns nor altered.
    guides: np.ndarray | None = None


def from_nothing(config: Config, dataset: Dataset, teachings: Sequence[Teaching]) -> Curriculum:
    heads, held_out = dataset.network_heads, dataset.held_out_keys
    examples, real_texts = mixed_examples(config, dataset, teachings)
    lessons = from_lessons(config.lessons, config.seed, heads).without(held_out)
    # Words of other languages must stay unknown, as they will be in the texts to come.
    rows = pd.concat([dataset.part("train"), dataset.learnt_beside], ignore_index=True)
    foreign = set(rows["text"][rows["language"] == OTHER_LANGUAGE])
    texts = [text for text in real_texts if text not in foreign] + lessons.texts
    cleaner, vocabulary, words = _words(config, texts, foreign, teachings)
    if not len(words.codes.values):
        raise UserError("Cleaning leaves no word of the training texts. Check data.text_column.")
    manifest = Manifest(
        name=config.name,
        heads=heads,
        spellings=dataset.spellings,
        cleaning=cleaner.steps,
        length=config.tokenizer.length or _fitting_length(words),
        words_seen=len({*words.counts(), *vocabulary.words} - {UNKNOWN}),
        architecture=config.network.architecture,
        parameters=0,
        data_licence="",
        sources=[],
        validation={},
    )
    guides = np.hstack([it.vectors_of(vocabulary.words) for it in teachings]) if teachings else None
    outline = Model(manifest, cleaner, vocabulary, "", b"", b"")
    return Curriculum(outline, examples + lessons, real_texts, guides)


def _words(
    config: Config, texts: list[str], foreign: set[str], teachings: Sequence[Teaching]
) -> tuple[Cleaner, Vocabulary, Words]:
    settings = config.tokenizer
    more_words = _words_of_teachers(config, texts, foreign, teachings) if teachings else []
    cleaner = Cleaner.fit(config.cleaning, texts, filter(str.isalpha, more_words))
    words = cleaner(strings(texts))
    vocabulary = Vocabulary.fit(words, settings.num_words, settings.min_count, settings.unknown_id)
    return (
        cleaner,
        vocabulary.extended(more_words) if settings.num_words is None else vocabulary,
        words,
    )


def _words_of_teachers(
    config: Config, texts: list[str], foreign: set[str], teachings: Sequence[Teaching]
) -> list[str]:
    """Less other languages' words and, with two teachers, the first one's names and typos."""
    plain = Cleaner.fit([step for step in config.cleaning if step == "accents"], [])
    ours, theirs = (plain(strings(list(it))).counts() for it in (texts, foreign))
    listed, last = dict.fromkeys(w for it in teachings for w in it.words), set(teachings[-1].words)
    return [
        word
        for word in listed
        if (word in ours or word not in theirs) and (word in last or ours.get(word) != 1)
    ]


def from_model(config: Config, dataset: Dataset, first: Model) -> Curriculum:
    """Keep the first model's heads, words and ids, and add the words that recur in the new rows."""
    heads, train = first.manifest.heads, dataset.part("train")
    examples = from_labels(train, heads, config.fitting.class_weights)
    # Where a row lacks a label the first model's answer stands in, so that its head keeps up.
    examples = examples.filled_from(
        from_answers(examples.texts, heads, answers_of(first, examples.texts))
    )
    cleaner = first.cleaner.with_words_of(examples.texts)
    words = cleaner(strings(examples.texts))
    counts = words.counts()
    manifest = replace(
        first.manifest,
        spellings=dataset.spellings,
        words_seen=first.manifest.words_seen + sum(w not in first.vocabulary for w in counts),
        length=max(first.manifest.length, _fitting_length(words)),
    )
    vocabulary = first.vocabulary.extended(word for word, count in counts.items() if count > 1)
    lessons = from_lessons(config.lessons, config.seed, heads).without(dataset.held_out_keys)
    outline = replace(first, manifest=manifest, cleaner=cleaner, vocabulary=vocabulary)
    return Curriculum(outline, examples + lessons, examples.texts)


def answers_of(model: Model, texts: list[str]) -> dict[str, np.ndarray]:
    outputs = Network(model.onnx, model.manifest.length)(model.ids_of(texts))
    return {head.name: it for head, it in zip(model.manifest.heads, outputs, strict=True)}


def _fitting_length(words: Words) -> int:
    return min(int(words.codes.lengths.max()) + 1, _LONGEST_BY_DEFAULT)
