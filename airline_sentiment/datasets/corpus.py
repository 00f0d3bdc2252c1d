"""Our own model-written corpus, and our model-made labels for the public turns of 2017."""

import csv
from functools import cache
from pathlib import Path

import pandas as pd
import yaml

from airline_sentiment.datasets.public_data import CONVERSATIONS, customer_turns
from airline_sentiment.datasets.split import fingerprint_of
from airline_sentiment.inference.heads import YES
from airline_sentiment.posts.labels import LANGUAGES, OTHER_LANGUAGE
from airline_sentiment.support.bundled import bundled

FOLDER = bundled("data") / "corpus"
LICENCE = "MIT"


@cache
def read_corpus() -> pd.DataFrame:
    """Every message with its labels, its `kind`, its `batch`, and the `part` of that batch."""
    briefs = yaml.safe_load((FOLDER / "briefs.yaml").read_text(encoding="utf-8"))
    batches = (
        read_labels(path).assign(batch=path.stem, part=briefs[path.stem]["part"])
        for path in sorted((FOLDER / "batches").glob("*.tsv"))
    )
    return pd.concat(batches, ignore_index=True)


def labelled_turns() -> pd.DataFrame:
    """The labelled turns with their texts, which the project does not hold. `drawn` says how."""
    labels = pd.concat(map(read_labels, sorted((FOLDER / "turns").glob("*.tsv"))))
    texts = {fingerprint_of(text): text for text in customer_turns(CONVERSATIONS.fetch())}
    return labels.assign(text=labels["hash"].map(texts)).reset_index(drop=True)


def read_labels(path: Path) -> pd.DataFrame:
    """In these files every row is labelled for every head, so an empty cell means none."""
    rows = pd.read_csv(path, sep="\t", quoting=csv.QUOTE_NONE, dtype="str", keep_default_na=False)
    language = rows["language"].where(rows["language"].isin([*LANGUAGES, ""]), OTHER_LANGUAGE)
    return rows.assign(
        urgent=rows["urgent"].where(rows["urgent"] == YES, ""), language=language.replace("", None)
    )
