"""The two public data sets: fetching them, and mending their known faults."""

import hashlib
import os
import re
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import pooch

from airline_sentiment.datasets.split import fingerprint_of, key_of
from airline_sentiment.errors import UserError
from airline_sentiment.support.console import say

LICENCE = "CC BY-NC-SA 4.0"


@dataclass(frozen=True)
class PublicFile:
    name: str
    url: str
    sha256: str

    def fetch(self) -> Path:
        """The cached copy, downloaded first if it is missing or damaged."""
        folder = Path(
            os.environ.get("AIRLINE_SENTIMENT_DATA") or pooch.os_cache("airline-sentiment")
        )
        path = folder.expanduser() / self.name
        if self.is_at(path):
            return path
        state = "damaged" if path.exists() else "missing"
        say(f"{path} is {state}. Downloading it ({LICENCE}, not for commercial use).")
        pooch.get_logger().setLevel("WARNING")
        try:
            pooch.retrieve(self.url, self.sha256, self.name, path.parent)
        except (OSError, ValueError) as error:
            cause = "it came with the wrong hash" if type(error) is ValueError else "no connection"
            cause = "the folder is read-only" if isinstance(error, PermissionError) else cause
            raise UserError(
                f"Could not download {self.name} ({cause}). Fetch {self.url} some other way and "
                f"save it as {path}, or set AIRLINE_SENTIMENT_DATA to a folder that holds it."
            ) from error
        return path

    def is_at(self, path: Path) -> bool:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256


TWEETS = PublicFile(
    "Tweets.csv",
    "https://raw.githubusercontent.com/fastforwardlabs/airline-sentiment/"
    "65d0d753916df551ce285e61d63852f6989becf7/data/Tweets.csv",
    "ea94b23f41892b290dec3330bb8cf9cb6b8bc669eaae5f3a84c40f7b0de8f15e",
)
CONVERSATIONS = PublicFile(
    "airlines_raw.csv.bz2",
    "https://raw.githubusercontent.com/asappresearch/dialog-intent-induction/"
    "6396f3153b0fda7e170b1df6b68e969b5e4eb16e/data/airlines_raw.csv.bz2",
    "21389f7f397d9aa256afe9dc02975ef75c8578f8779d9852921923a3e852b607",
)

# The start of each mended tweet's fingerprint. `scripts/list_public_tweets.py` writes it.
KNOWN_TWEETS = Path(__file__).with_name("public_tweets.txt")
KNOWN_DIGITS = 12
TELLING_LENGTH = 40
# A find-and-replace over the published file wrote the reasons' names into its texts.
_DAMAGE = {
    "Cancelled Flight": "cancel",
    "Late Flight": "late",
    "Flight Booking Problems": "booking",
}


def among_the_tweets(texts: pd.Series) -> pd.Series:
    """Which texts are the public set's, however a file has been saved, sorted, cut or added to."""
    mended = mended_texts(texts)
    known = set(KNOWN_TWEETS.read_text(encoding="ascii").split())
    is_known = mended.map(lambda text: fingerprint_of(text)[:KNOWN_DIGITS] in known).astype(bool)
    # Anyone may write "thanks for the quick reply".
    is_proof = is_known & (mended.map(key_of).str.len() >= TELLING_LENGTH)
    is_damaged = is_known & (mended != texts)
    return is_known if is_known.mean() > 0.9 and is_proof.any() else is_proof | is_damaged


def repaired(rows: pd.DataFrame) -> pd.DataFrame:
    """Undo the damage to the texts, and name the airline that the `Delta` rows address."""
    return rows.assign(
        text=mended_texts(rows["text"]), airline=rows["airline"].replace("Delta", "JetBlue")
    )


def mended_texts(texts: pd.Series) -> pd.Series:
    for damaged, original in _DAMAGE.items():
        texts = texts.str.replace(damaged, original)
    return texts


def customer_turns(path: Path) -> list[str]:
    """What customers wrote in the conversations, with handles in the place of their stand-ins."""
    table = pd.read_csv(path, dtype=str, keep_default_na=False, compression="bz2")
    conversations = table["first_utterance"] + " " + table["context"]
    turns = (
        turn for text in conversations for turn in re.findall(r"(?s)<cust__(.*?) __cust>", text)
    )
    return [" ".join(re.sub(r"__(company|cust)__", "@airline", turn).split()) for turn in turns]
