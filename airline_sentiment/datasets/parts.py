"""Dealing a data set's rows into the training, validation and test parts."""

import numpy as np
import pandas as pd

from airline_sentiment.datasets.settings import Split
from airline_sentiment.datasets.split import PARTS, draw_of, key_of, part_of
from airline_sentiment.support.console import say

# A review queue has hard rows to learn from, and few random ones to set a threshold by.
_QUEUE_SHARES = {"train": 0.15, "validation": 0.6}


def parts_of(rows: pd.DataFrame, split: Split) -> pd.Series:
    """In a review queue, hard rows would drag every estimate down, so they are all for training."""
    if not rows["sampled"].any():
        return _by_wording(rows, split)
    keys = rows["text"].map(key_of)
    is_drawn = keys.isin(keys[rows["sampled"]])
    parts = _by_wording(rows[is_drawn], split.model_copy(update=_QUEUE_SHARES), is_whole=False)
    return parts.reindex(rows.index, fill_value="train")


def _by_wording(rows: pd.DataFrame, split: Split, is_whole: bool = True) -> pd.Series:
    """A file that was itself cut out by the usual rule, or is tiny, is dealt by rank instead."""
    parts = rows["text"].map(lambda text: part_of(text, **split.model_dump()))
    shares = parts.value_counts(normalize=True).reindex(PARTS, fill_value=0)
    wanted = [split.train, split.validation, 1 - split.train - split.validation]
    can_learn = set(rows["sentiment"].dropna()) == set(rows["sentiment"][parts == "train"].dropna())
    if (shares > np.divide(wanted, 3)).all() and (can_learn or not is_whole):
        return parts
    say(f"Seed {split.seed} splits these rows unevenly, so each class is dealt in order instead.")
    keys = rows["text"].map(key_of)
    firsts = rows[~keys.duplicated()]
    draws = firsts["text"].map(lambda text: draw_of(text, split.seed))
    classes = draws.groupby(firsts["sentiment"].fillna(""))
    # The first of each class is for training, and from the third on, the last is for testing.
    places = (classes.rank(method="first") - 1) / (classes.transform("size") - 1).clip(lower=2)
    dealt = np.take(PARTS, np.searchsorted(np.cumsum(wanted[:2]), places))
    return keys.map(dict(zip(keys[firsts.index], dealt, strict=True)))
