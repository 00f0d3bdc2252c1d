"""Choosing the texts that the teacher labels."""

import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from airline_sentiment.datasets.dataset import Dataset
from airline_sentiment.datasets.public_data import CONVERSATIONS, customer_turns
from airline_sentiment.datasets.split import key_of
from airline_sentiment.posts.reader import open_posts
from airline_sentiment.support.console import say, tell


def real_texts(source: str | Path, dataset: Dataset) -> list[str]:
    """The training part's texts, then the unlabelled ones that may be learnt from."""
    labelled, found = dataset.part("train")["text"].tolist(), _read(source)
    texts = distinct_wordings([*labelled, *_in_language_of(labelled, found)], dataset.held_out_keys)
    kept = len(texts) - len(set(labelled))
    say(
        f"{kept:,} unlabelled texts; {len(found) - kept:,} more are repeats, blank, "
        "in another language, or worded like a validation or test row."
    )
    return texts


def distinct_wordings(texts: Iterable[str], held_out: Collection[str]) -> list[str]:
    """Each text once, less blank ones and any whose key a validation or test row has."""
    return [text for text in dict.fromkeys(texts) if text.strip() and key_of(text) not in held_out]


def _read(source: str | Path) -> list[str]:
    if source == "public":
        return customer_turns(CONVERSATIONS.fetch())
    if CONVERSATIONS.is_at(Path(source)):
        return customer_turns(Path(source))
    with open_posts(source) as reader:
        texts = [text or "" for chunk in reader for text in chunk.texts.to_pylist()]
        tell(reader.notices)
    return texts


def _in_language_of(labelled: Sequence[str], texts: Iterable[str]) -> list[str]:
    """Leave out other languages: the teacher would guess, and their words would pass for known."""
    known = {word for text in labelled for word in _words(text)}

    def is_foreign(words: list[str]) -> bool:
        new = [word for word in words if word not in known]
        return len(new) > 2 and len("".join(new)) > 0.6 * len("".join(words))

    return [text for text in texts if not is_foreign(_words(text))]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", re.sub(r"https?://\S+|[@#]\w+", "", text.lower()))
