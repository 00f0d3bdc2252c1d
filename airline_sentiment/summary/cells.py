"""A user's short cells, such as names and dates, whatever their type."""

import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.arrays import string
from airline_sentiment.tables import as_text

MAX_CELL_CHARACTERS = 80


def cells_of(rows: pa.RecordBatch, name: str | None) -> pa.StringArray:
    """A column as trimmed texts of bounded length. A missing cell or column is blank."""
    column = pa.nulls(len(rows), pa.string()) if name is None else as_text(rows[name])
    return shortened(pc.utf8_trim_whitespace(column), MAX_CELL_CHARACTERS)


def shortened(texts: pa.StringArray, characters: int) -> pa.StringArray:
    """The start of each text. A missing one is blank."""
    if (pc.max(pc.binary_length(texts)).as_py() or 0) > characters:
        texts = pc.utf8_slice_codeunits(texts, 0, characters)
    return pc.coalesce(texts, string(""))
