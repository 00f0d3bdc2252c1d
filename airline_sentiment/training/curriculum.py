"""The words, heads and examples that a network is to learn, settled without loading TensorFlow."""

from dataclasses import dataclass, replace

import numpy as np

from airline_sentiment.datasets.dataset import Dataset
from airline_sentiment.datasets.split import key_of
from airline_sentiment.errors import UserError
from airline_sentiment.inference.folder import Model
from airline_sentiment.inference.heads import BUILT_IN
from airline_sentiment.inference.manifest import Manifest
from airline_sentiment.inference.runtime import Network
from airline_sentiment.support.arrays import strings
from airline_sentiment.text.cleaner import Cleaner
from airline_sentiment.text.vocabulary import Vocabulary
from airline_sentiment.text.words import Words
from airline_sentiment.training.config import Config
from airline_sentiment.training.examples import (
    Examples,
    from_answers,
    from_labels,
    from_lessons,
    with_soft_labels,
)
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


def from_nothing(config: Config, dataset: Dataset, teaching: Teaching | None) -> Curriculum:
    heads = [head for head in dataset.heads if head.name in BUILT_IN]
    examples = from_labels(dataset.part("train"), heads, config.fitting.class_weights)
    held_out = dataset.held_out_keys
    lessons = from_lessons(config.lessons, config.seed, heads).without(held_out)
    real_texts, more_words = examples.texts, []
    if teaching:
        soft = teaching.soft_labels[~teaching.soft_labels["text"].map(key_of).isin(held_out)]
        real_texts = list(dict.fromkeys([*real_texts, *soft.loc[~soft["altered"], "text"]]))
        examples = with_soft_labels(examples, soft, heads)
        more_words = teaching.words
    texts = real_texts + lessons.texts
    cleaner = Cleaner.fit(config.cleaning, texts, filter(str.isalpha, more_words))
    words, settings = cleaner(strings(texts)), config.tokenizer
    vocabulary = Vocabulary.fit(words, settings.num_words, settings.min_count, settings.unknown_id)
    if settings.num_words is None:
        vocabulary = vocabulary.extended(more_words)
    if not len(words.codes.values):
        raise UserError("Cleaning leaves no word of the training texts. Check data.text_column.")
    manifest = Manifest(
        name=config.name,
        heads=heads,
        spellings=dataset.spellings,
        cleaning=cleaner.steps,
        length=settings.length or _fitting_length(words),
        words_seen=len({*words.counts(), *more_words}),
        architecture=config.network.architecture,
        parameters=0,
        data_licence="",
        validation={},
    )
    guides = teaching.vectors_of(vocabulary.words) if teaching else None
    outline = Model(manifest, cleaner, vocabulary, "", b"", b"")
    return Curriculum(outline, examples + lessons, real_texts, guides)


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
    ids, _ = model.vocabulary.encode(model.cleaner(strings(texts)))
    outputs = Network(model.onnx, model.manifest.length)(ids)
    return {head.name: it for head, it in zip(model.manifest.heads, outputs, strict=True)}


def _fitting_length(words: Words) -> int:
    return min(int(words.codes.lengths.max()) + 1, _LONGEST_BY_DEFAULT)
