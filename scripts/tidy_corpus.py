"""Remove near-duplicates from the batches named, and print the figures of the corpus's README."""

import sys

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import cohen_kappa_score

from airline_sentiment.datasets.corpus import FOLDER, read_corpus, read_labels
from airline_sentiment.datasets.split import fingerprint_of

SIMILARITY = 0.85
LABELS = ["sentiment", "topics", "urgent"]


def near_duplicates(rows: pd.DataFrame) -> np.ndarray:
    """Later messages that read like an earlier one, unless the two are a telling pair."""
    plain = rows["text"].str.replace(r"https?://\S+|@\w+", " ", regex=True)
    vectors = TfidfVectorizer(analyzer="char_wb", ngram_range=(4, 4)).fit_transform(plain)
    labels, batches = rows[LABELS].agg("|".join, axis=1).to_numpy(), rows["batch"].to_numpy()
    is_repeat = np.zeros(len(rows), bool)
    for start in range(0, len(rows), 1000):
        later, earlier = ((vectors[start : start + 1000] @ vectors.T) >= SIMILARITY).nonzero()
        for row, other in zip(later + start, earlier, strict=True):
            is_pair = batches[row] == batches[other] and labels[row] != labels[other]
            is_repeat[row] |= other < row and not is_pair and not is_repeat[other]
    return is_repeat


def remove(rows: pd.DataFrame) -> None:
    for batch, texts in rows.groupby("batch")["text"]:
        path, unwanted = FOLDER / "batches" / f"{batch}.tsv", set(texts)
        lines = path.read_text(encoding="utf-8").split("\n")
        kept = [line for line in lines if line.rpartition("\t")[2] not in unwanted]
        path.write_text("\n".join(kept), encoding="utf-8")


def print_agreement(rows: pd.DataFrame) -> None:
    again = read_labels(FOLDER / "second_opinion.tsv")
    hashed = rows.assign(hash=rows["text"].map(fingerprint_of)).drop_duplicates("hash")
    both = again.merge(hashed, on="hash", suffixes=("_again", "")).fillna("")
    for side in ("", "_again"):
        both[f"main{side}"] = both[f"topics{side}"].str.split(";").str[0]
        both[f"topics{side}"] = both[f"topics{side}"].map(
            lambda it: ";".join(sorted(it.split(";")))
        )
    for name in ("sentiment", "main", "topics", "urgent", "language"):
        first, second = both[name], both[f"{name}_again"]
        kappa = cohen_kappa_score(first, second)
        print(f"{name}: {(first == second).mean():.1%} of {len(both):,} agree, kappa {kappa:.2f}")


if __name__ == "__main__":
    # Training batches come last, so that it is they who lose a message that is held out too.
    order = {"validation": 0, "behaviour": 0, "train": 1, "practice": 2}
    corpus = read_corpus().sort_values("part", key=lambda it: it.map(order), kind="stable")
    # Only from new batches, since any change to a teacher's rows makes it learn again.
    is_repeat = near_duplicates(corpus) & corpus["batch"].isin(sys.argv[1:]).to_numpy()
    remove(corpus[is_repeat])
    corpus = corpus[~is_repeat]
    print(f"Removed {is_repeat.sum():,} near-duplicates. {len(corpus):,} messages remain.")
    print(pd.crosstab(corpus["language"].fillna("none"), corpus["part"], margins=True))
    for column in ("sentiment", "urgent", "kind"):
        print(corpus[column].value_counts().to_dict())
    print(corpus["topics"].str.get_dummies(";").sum().sort_values().to_dict())
    print_agreement(corpus)
