"""The model card's figures by head and by language, on held-out rows other than the test part."""

from typing import Annotated

import pandas as pd
from typer import Argument

from airline_sentiment import load
from airline_sentiment.command import run
from airline_sentiment.datasets.corpus import labelled_turns, read_corpus
from airline_sentiment.datasets.dataset import split_dataset
from airline_sentiment.datasets.settings import Data
from airline_sentiment.posts.labels import LANGUAGES


def held_out() -> dict[str, pd.DataFrame]:
    corpus = read_corpus()
    written = corpus[corpus["part"] == "validation"]
    hard = corpus[corpus["part"] == "behaviour"]
    return {
        "2015, validation": split_dataset(Data()).part("validation"),
        "2017 turns": labelled_turns().query("part == 'validation'"),
        **{f"written, {it}": written[written["language"] == it] for it in LANGUAGES},
        "written, other": written[written["language"] == "other"],
        "hard, en": hard[hard["language"] == "en"],
        "hard, six others": hard[hard["language"].isin(set(LANGUAGES) - {"en"})],
    }


def figures(rows: pd.DataFrame) -> dict[str, float]:
    is_right, skips = rows["pred_sentiment"] == rows["sentiment"], ~rows["pred_review"]
    found = {"rows": len(rows), "sentiment": is_right.mean()}
    found |= {"skips": skips.mean(), "right": is_right[skips].mean()}
    if "topics" not in rows or "pred_topics" not in rows:
        called = rows[(rows["pred_sentiment"] == "negative") & (rows["sentiment"] == "negative")]
        return found | {"reason": (called["pred_reason"] == called.get("reason")).mean()}
    true, given = (rows[it].fillna("").str.split(";").str[0] for it in ("topics", "pred_topics"))
    is_urgent, worded = rows["urgent"] != "", rows.dropna(subset="language")
    return found | {
        "main topic": (true == given)[true != ""].mean(),
        "urgent found": rows["pred_urgent"][is_urgent].mean(),
        "false alarms": rows["pred_urgent"][~is_urgent].mean(),
        "language": (worded["pred_language"] == worded["language"]).mean(),
    }


def main(models: Annotated[list[str] | None, Argument(metavar="[MODEL]...")] = None) -> None:
    """By default, both shipped models."""
    sets = held_out()
    for classifier in map(load, models or (None, "open")):
        table = {
            name: figures(rows.join(classifier.predict(rows["text"])))
            for name, rows in sets.items()
        }
        print(f"{classifier.manifest.name}\n{pd.DataFrame(table).T.round(3).to_string(na_rep='')}")


if __name__ == "__main__":
    run(main)
