"""Two classic classifiers, fitted on the LSTM's rows, that show what the network adds."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import BernoulliNB
from sklearn.pipeline import Pipeline, make_pipeline

from airline_sentiment.inference.heads import Head

_SHORTEST_WORD = 3
_RAREST_WORD_SHARE = 0.001
# The recipe has no smoothing. This is too little to count, and keeps a zero out of the logarithm.
_NO_SMOOTHING = 1e-10
_WORD_OR_SYMBOL = r"\w+|[^\w\s]"


def baseline_predictions(
    train_texts: Sequence[str],
    train_cleaned: Sequence[str],
    train_labels: Sequence[str],
    texts: Sequence[str],
    cleaned: Sequence[str],
) -> dict[str, np.ndarray]:
    """Each baseline's class names for `texts`. A cleaned text is its words, joined by spaces."""
    labels = np.asarray(train_labels, dtype=str)
    return {
        "naive_bayes": _naive_bayes(train_cleaned, labels, cleaned),
        "tfidf_logistic": _tfidf_logistic(train_texts, labels, texts),
    }


def _naive_bayes(train: Sequence[str], labels: np.ndarray, texts: Sequence[str]) -> np.ndarray:
    counts = Counter(word for text in train for word in text.split() if len(word) >= _SHORTEST_WORD)
    words = [word for word, count in counts.items() if count >= _RAREST_WORD_SHARE * len(train)]
    if not words:
        return _commonest(labels, len(texts))
    vectorizer = CountVectorizer(analyzer=str.split, vocabulary=words)
    model = BernoulliNB(alpha=_NO_SMOOTHING).fit(vectorizer.transform(train), labels)
    return model.predict(vectorizer.transform(texts))


def _tfidf_logistic(train: Sequence[str], labels: np.ndarray, texts: Sequence[str]) -> np.ndarray:
    if len(set(labels)) < 2 or not any(text.strip() for text in train):
        return _commonest(labels, len(texts))
    return _tfidf_regression().fit(train, labels).predict(texts)


def tfidf_probabilities(
    head: Head, train: pd.Series, marks: np.ndarray, texts: pd.Series
) -> np.ndarray:
    """The same regression for any head. `marks` are above 0 for each training row's labels."""
    pipeline, probabilities = _tfidf_regression(), np.tile((marks > 0).mean(0), (len(texts), 1))
    known, asked = pipeline[0].fit_transform(train), pipeline[0].transform(texts)
    present = np.flatnonzero(marks.any(0) & ~marks.all(0))
    if head.kind != "one_of":
        for label in present:
            probabilities[:, label] = (
                pipeline[1].fit(known, marks[:, label] > 0).predict_proba(asked)[:, 1]
            )
    elif len(present):
        probabilities[:, present] = pipeline[1].fit(known, marks.argmax(1)).predict_proba(asked)
    return probabilities


def _tfidf_regression() -> Pipeline:
    words = TfidfVectorizer(token_pattern=_WORD_OR_SYMBOL, ngram_range=(1, 2), sublinear_tf=True)
    return make_pipeline(words, LogisticRegression(C=10, class_weight="balanced", max_iter=1000))


def _commonest(labels: np.ndarray, rows: int) -> np.ndarray:
    """The best guess when there is nothing else to learn from."""
    return np.full(rows, Counter(labels).most_common(1)[0][0])
