"""Which airline a tweet is for: the one in its column, or else the handle that it addresses."""

from collections.abc import Sequence

import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.arrays import from_numpy, to_numpy
from airline_sentiment.summary.cells import cells_of
from airline_sentiment.tables import Chunk, find_column
from airline_sentiment.tables.columns import AIRLINE_NAMES

# The handle after RT is the author's, and an @ inside a word is part of an address.
_HANDLE = r"\B(?P<handle>@\w{1,30})"
_RETWEET_AUTHOR = r"^RT @\w+"


def find_airline_column(columns: Sequence[str], given: str | None) -> str | None:
    return find_column(columns, AIRLINE_NAMES, given=given, flag="--airline-column", required=False)


def airlines_of(chunk: Chunk, column: str | None) -> pa.StringArray:
    """Blank or null where neither the column nor the text names one."""
    names = cells_of(chunk.rows, column)
    is_blank = from_numpy(to_numpy(pc.binary_length(names)) == 0)
    if not is_blank.true_count:
        return names
    texts = pc.replace_substring_regex(chunk.texts.filter(is_blank), _RETWEET_AUTHOR, "")
    (handles,) = pc.extract_regex(texts, _HANDLE).flatten()
    return pc.replace_with_mask(names, is_blank, handles)
