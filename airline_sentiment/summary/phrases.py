"""The words and short phrases that set one topic's complaints apart from the others'."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import log, sqrt

from airline_sentiment.support.arrays import strings
from airline_sentiment.text import patterns

PHRASES = 6
_MIN_TWEETS = 3
_MIN_RATIO = 2
_MIN_Z = 3
# A pair says more than a word, so it wins where the evidence is close.
_PAIR_BONUS = 1.25
_TOKEN = re.compile(r"[^\W\d_]{1,24}(?:'[a-z]{1,2})?|[^\s]")
_FILLERS = frozenset(
    """a about after again all am an and any are as at be been but by can could did do does for from
    get got had has have he her here his how i i'm i've if in into is it it's its just me my now of
    or our out she so than that the their them then there they this to too u up ur us very was we
    were what when which who why will with would you you're your""".split()  # noqa: SIM905
)
# These mean little alone, and much in "on hold" or "no answer".
_OPENERS = frozenset({"on", "no", "not", "can't", "won't", "don't", "didn't", "still"})


def marking_phrases(samples: Sequence[Sequence[str]]) -> list[list[str]]:
    """For each group of texts, its phrases by how surely they are commoner than elsewhere."""
    counts = [_tweets_with_each_phrase(texts) for texts in samples]
    everywhere, total = sum(counts, Counter[str]()), sum(map(len, samples))
    marks = []
    for texts, own in zip(samples, counts, strict=True):
        scores = {
            phrase: _z_score(count, len(texts), everywhere[phrase] - count, total - len(texts))
            for phrase, count in own.items()
            if count >= _MIN_TWEETS
        }
        marks.append(_best(scores))
    return marks


def _tweets_with_each_phrase(texts: Sequence[str]) -> Counter[str]:
    column = patterns.remove_urls(strings(texts))
    column = patterns.remove_usernames(patterns.normalise(patterns.decode_entities(column)))
    counts = Counter[str]()
    for text in column.to_pylist():
        tokens = [token if _is_telling(token) else "" for token in _TOKEN.findall(text)]
        words = {token for token in tokens if token and token not in _OPENERS}
        counts.update(words | {f"{a} {b}" for a, b in pairwise(tokens) if a and b in words})
    return counts


def _is_telling(token: str) -> bool:
    return len(token) > 1 and token not in _FILLERS


def _z_score(count: int, texts: int, count_elsewhere: int, texts_elsewhere: int) -> float:
    """The root of Dunning's log-likelihood ratio, or 0 for a phrase that is not much commoner."""
    if count * texts_elsewhere <= _MIN_RATIO * count_elsewhere * texts:
        return 0
    apart = _log_likelihood(count, texts) + _log_likelihood(count_elsewhere, texts_elsewhere)
    return sqrt(2 * (apart - _log_likelihood(count + count_elsewhere, texts + texts_elsewhere)))


def _log_likelihood(count: int, texts: int) -> float:
    return sum(part * log(part / texts) for part in (count, texts - count) if part)


def _best(scores: dict[str, float]) -> list[str]:
    """The highest, with no word in two of them."""
    clear = {p: z * (_PAIR_BONUS if " " in p else 1) for p, z in scores.items() if z >= _MIN_Z}
    chosen: list[str] = []
    for phrase in sorted(clear, key=lambda phrase: (-clear[phrase], phrase)):
        if len(chosen) < PHRASES and set(phrase.split()).isdisjoint(" ".join(chosen).split()):
            chosen.append(phrase)
    return chosen
