"""Our own model-written corpus, and our model-made labels for the public turns of 2017."""

import csv
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import yaml

from airline_sentiment.datasets.public_data import CONVERSATIONS, customer_turns
from airline_sentiment.datasets.split import draw_of, fingerprint_of
from airline_sentiment.inference.heads import YES
from airline_sentiment.posts.labels import LANGUAGES, OTHER_LANGUAGE
from airline_sentiment.support.bundled import bundled

FOLDER = bundled("data") / "corpus"
NAME, LICENCE = "the corpus", "MIT"
# Only the LSTM learns from this part: a teacher's doubts say most about rows that are new to it.
PRACTICE = "practice"
# A complaint's reason goes by its main topic. Check-in and the rules for bags fit none of the ten.
_REASONS = {
    "": "Can't Tell",
    "cancellation": "Cancelled Flight",
    "damaged_bag": "Damaged Luggage",
    "lost_bag": "Lost Luggage",
    "airport": "longlines",
    "staff": "Flight Attendant Complaints",
    **dict.fromkeys(("delay", "connection"), "Late Flight"),
    **dict.fromkeys(("booking", "website", "fees"), "Flight Booking Problems"),
    **dict.fromkeys(("seat", "onboard", "safety"), "Bad Flight"),
    **dict.fromkeys(("support", "refund", "loyalty", "accessibility"), "Customer Service Issue"),
}
_HELD_OUT_TURNS = 0.3


@cache
def read_corpus() -> pd.DataFrame:
    """Every message with its labels, its `kind`, its `batch`, and the `part` of that batch."""
    briefs = yaml.safe_load((FOLDER / "briefs.yaml").read_text(encoding="utf-8"))
    batches = (
        read_labels(path).assign(batch=path.stem, part=briefs[path.stem]["part"])
        for path in sorted((FOLDER / "batches").glob("*.tsv"))
    )
    rows = pd.concat(batches, ignore_index=True)
    reasons = rows["topics"].str.split(";").str[0].map(_REASONS)
    return rows.assign(reason=reasons.where(rows["sentiment"] == "negative"))


def labelled_turns() -> pd.DataFrame:
    """The labelled turns with their texts, which the project does not hold. `drawn` says how."""
    labels = pd.concat(map(read_labels, sorted((FOLDER / "turns").glob("*.tsv"))))
    texts = {fingerprint_of(text): text for text in customer_turns(CONVERSATIONS.fetch())}
    rows = labels.assign(text=labels["hash"].map(texts)).reset_index(drop=True)
    is_held_out = rows["text"].map(lambda text: draw_of(text, 0) < _HELD_OUT_TURNS)
    return rows.assign(
        part=np.where(is_held_out & (rows["drawn"] == "random"), "validation", "train")
    )


def read_labels(path: Path) -> pd.DataFrame:
    """In these files every row is labelled for every head, so an empty cell means none."""
    rows = pd.read_csv(path, sep="\t", quoting=csv.QUOTE_NONE, dtype="str", keep_default_na=False)
    language = rows["language"].where(rows["language"].isin([*LANGUAGES, ""]), OTHER_LANGUAGE)
    return rows.assign(
        urgent=rows["urgent"].where(rows["urgent"] == YES, ""), language=language.replace("", None)
    )
