"""Starting vectors for the LSTM's words, far more of them than the tweets themselves use."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
from sklearn.decomposition import PCA

from airline_sentiment.errors import needs_extra
from airline_sentiment.support.arrays import strings
from airline_sentiment.text.cleaner import Cleaner
from airline_sentiment.text.word_tables import emoji_table
from airline_sentiment.training.teacher.transformer import Teacher

with needs_extra("teacher"):
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

_MEANING_WIDTH, _VERDICT_WIDTH = 128, 40


def word_vectors(
    teacher: Teacher, texts: Sequence[str], cleaning: Sequence[str]
) -> tuple[list[str], np.ndarray]:
    """Vectors for the words of `texts`, the teacher's own, VADER's words of feeling, and emoji."""
    valence = SentimentIntensityAnalyzer().lexicon
    feelings = [word for word in valence if word.isalpha() and word.islower() and len(word) > 3]
    # In sorted order capitals come first, so a word known in both cases is read in lower case.
    typed = [*feelings, *sorted(teacher.whole_words()), *_by_rising_count(texts)]
    plain = Cleaner.fit([step for step in cleaning if step == "accents"], [])(strings(typed))
    as_typed = {
        words[0]: it for words, it in zip(plain.to_lists(), typed, strict=True) if len(words) == 1
    }
    steps = [step for step in cleaning if step not in ("spelling", "kin")]
    counts = Cleaner.fit(steps, texts)(strings(texts)).counts()
    listed = {*feelings, *teacher.whole_words()}
    spelt = {word: as_typed.get(word, word) for word in counts if re.match("[ -ü]", word)}
    spelt |= {
        word: as_typed[word]
        for [word, *_], it in zip(plain.to_lists(), typed, strict=True)
        if it in listed and word in as_typed
    }
    # The teacher sees an emoji as bytes, and knows its name far better.
    spelt |= {symbol: f"{name} {symbol}" for symbol, name in emoji_table().items()}
    meaning, verdict = teacher.word_features(list(spelt.values()))
    meaning /= np.linalg.norm(meaning, axis=1, keepdims=True) + 1e-9
    feeling = np.array([[valence.get(word, 0.0)] for word in spelt])
    vectors = [
        _reduced(meaning, _MEANING_WIDTH, 3.0),
        _reduced(verdict, _VERDICT_WIDTH, 2.0),
        feeling / 2,
    ]
    return list(spelt), np.hstack(vectors).astype(np.float16)


def _by_rising_count(texts: Sequence[str]) -> list[str]:
    """The words with their accents, which the teacher needs and cleaning may drop."""
    counts = Counter(word for text in texts for word in re.findall("[a-zß-ü]+", text.lower()))
    return sorted(counts, key=counts.__getitem__)


def _reduced(features: np.ndarray, width: int, size: float) -> np.ndarray:
    """The main directions, scaled so that a usual row is `size` long."""
    main = PCA(min(width, *features.shape), svd_solver="covariance_eigh").fit_transform(features)
    return main * size / (np.linalg.norm(main, axis=1).mean() + 1e-9)
