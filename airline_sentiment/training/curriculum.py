"""From a config and its data to all that fitting needs, without importing TensorFlow."""

from dataclasses import dataclass

import numpy as np

from airline_sentiment.datasets.dataset import Dataset
from airline_sentiment.datasets.split import key_of
from airline_sentiment.errors import UserError
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.folder import Model
from airline_sentiment.inference.manifest import Architecture
from airline_sentiment.posts.labels import NEGATIVE
from airline_sentiment.support.arrays import strings
from airline_sentiment.text.cleaner import Cleaner
from airline_sentiment.text.vocabulary import Vocabulary
from airline_sentiment.text.words import Words
from airline_sentiment.training.config import Config
from airline_sentiment.training.examples import (
    Examples,
    from_labels,
    from_lessons,
    with_soft_labels,
)
from airline_sentiment.training.teacher.teaching import Teaching

# One pasted essay must not make every batch that it joins as wide as itself.
_LONGEST_BY_DEFAULT = 512


@dataclass(frozen=True)
class Preparation:
    """`real_texts` are the examples that people wrote. `guides` are the teacher's vectors by id."""

    cleaner: Cleaner
    vocabulary: Vocabulary
    words_seen: int
    length: int
    architecture: Architecture
    reasons: list[str]
    examples: Examples
    real_texts: list[str]
    guides: np.ndarray | None = None


def from_nothing(config: Config, dataset: Dataset, teaching: Teaching | None) -> Preparation:
    reasons = dataset.reasons if config.network.reasons else []
    examples = from_labels(dataset.part("train"), reasons, config.fitting.class_weights)
    held_out = dataset.held_out_keys
    lessons = from_lessons(config.lessons, config.seed, reasons).without(held_out)
    real_texts, more_words = examples.texts, []
    if teaching:
        soft = teaching.soft_labels[~teaching.soft_labels["text"].map(key_of).isin(held_out)]
        real_texts = list(dict.fromkeys([*real_texts, *soft.loc[~soft["altered"], "text"]]))
        examples = with_soft_labels(examples, soft, reasons)
        more_words = teaching.words
    texts = real_texts + lessons.texts
    cleaner = Cleaner.fit(config.cleaning, texts, filter(str.isalpha, more_words))
    words, settings = cleaner(strings(texts)), config.tokenizer
    vocabulary = Vocabulary.fit(words, settings.num_words, settings.min_count, settings.unknown_id)
    if settings.num_words is None:
        vocabulary = vocabulary.extended(more_words)
    if not len(words.codes.values):
        raise UserError("Cleaning leaves no word of the training texts. Check data.text_column.")
    return Preparation(
        cleaner,
        vocabulary,
        words_seen=len({*words.counts(), *more_words}),
        length=settings.length or _fitting_length(words),
        architecture=config.network.architecture,
        reasons=reasons,
        examples=examples + lessons,
        real_texts=real_texts,
        guides=teaching.vectors_of(vocabulary.words) if teaching else None,
    )


def from_model(config: Config, dataset: Dataset, first: Model) -> Preparation:
    """Keep the first model's words and their ids, and add the words that recur in the new rows."""
    reasons = _joint_reasons(first.manifest.reasons, dataset) if config.network.reasons else []
    examples = from_labels(dataset.part("train"), reasons, config.fitting.class_weights)
    if set(reasons) & set(first.manifest.reasons):
        examples = _with_reasons_of(first, examples)
    cleaner = first.cleaner.with_words_of(examples.texts)
    words = cleaner(strings(examples.texts))
    counts = words.counts()
    lessons = from_lessons(config.lessons, config.seed, reasons).without(dataset.held_out_keys)
    return Preparation(
        cleaner,
        first.vocabulary.extended(word for word, count in counts.items() if count > 1),
        words_seen=first.manifest.words_seen + sum(w not in first.vocabulary for w in counts),
        length=max(first.manifest.length, _fitting_length(words)),
        architecture=first.manifest.architecture,
        reasons=reasons,
        examples=examples + lessons,
        real_texts=examples.texts,
    )


def _joint_reasons(known: list[str], dataset: Dataset) -> list[str]:
    """New reasons join the known ones, unless they are a whole scheme of their own."""
    new = [name for name in dataset.reasons if name not in known]
    complaints = dataset.part("train").query("sentiment == 'negative'")
    is_own_scheme = new == dataset.reasons and complaints["reason"].notna().mean() > 0.5
    return new if is_own_scheme else known + new


def _fitting_length(words: Words) -> int:
    return min(int(words.codes.lengths.max()) + 1, _LONGEST_BY_DEFAULT)


def _with_reasons_of(first: Model, examples: Examples) -> Examples:
    """Where a complaint has no reason, the first model's stands in, so that its head keeps up."""
    ids, _ = first.vocabulary.encode(first.cleaner(strings(examples.texts)))
    guesses = Classifier(first).network(ids)[1] * examples.sentiment[:, [NEGATIVE]]
    guesses = np.pad(guesses, ((0, 0), (0, examples.reason.shape[1] - guesses.shape[1])))
    reason = np.where(examples.reason.any(1, keepdims=True), examples.reason, guesses)
    return Examples(examples.texts, examples.sentiment, reason)
