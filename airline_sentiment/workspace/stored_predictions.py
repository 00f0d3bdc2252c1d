"""The prediction columns of a file that has them already, even after a spreadsheet has saved it."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.errors import UserError
from airline_sentiment.posts.fields import Fields
from airline_sentiment.posts.labels import MISSING_SPELLINGS, SENTIMENTS, TRUE_SPELLINGS
from airline_sentiment.posts.roles import named
from airline_sentiment.support.arrays import from_numpy, string, strings, to_numpy
from airline_sentiment.text.patterns import matching
from airline_sentiment.workspace.record import PREDICTIONS


def is_scored(columns: Sequence[str]) -> bool:
    return bool(named(columns, ["pred_sentiment"]))


def stored_predictions(fields: Fields, first_row: int) -> pa.RecordBatch:
    """The columns that `Classifier.score` would give. One that the user has deleted is null."""
    readers = {pa.string(): _names, pa.float64(): _probabilities, pa.bool_(): _flags}
    columns = {}
    for field in PREDICTIONS:
        cells = fields.short(*named(fields.rows.schema.names, [field.name]))
        columns[field.name] = readers[field.type](cells)
    columns["pred_sentiment"] = _sentiments(columns["pred_sentiment"], first_row)
    return pa.record_batch(columns)


def _names(cells: pa.StringArray) -> pa.StringArray:
    return pc.if_else(_is_among(cells, MISSING_SPELLINGS), string(None), cells)


def _flags(cells: pa.StringArray) -> pa.BooleanArray:
    return _is_among(cells, TRUE_SPELLINGS)


def _probabilities(cells: pa.StringArray) -> pa.DoubleArray:
    digits = pc.utf8_rtrim(pc.replace_substring(cells, ",", "."), "% \xa0")
    is_number = matching(digits, r"^(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d\d?)?$")
    numbers = to_numpy(pc.if_else(is_number, digits, string("nan")).cast(pa.float64()))
    numbers = np.where(to_numpy(pc.ends_with(cells, "%")), numbers / 100, numbers)
    return from_numpy(numbers, ~(numbers <= 1))


def _sentiments(names: pa.StringArray, first_row: int) -> pa.StringArray:
    lowered = pc.ascii_lower(names)
    unknown = np.flatnonzero(~to_numpy(pc.is_in(lowered, strings([*SENTIMENTS, None]))))
    if len(unknown):
        raise UserError(
            f"Column pred_sentiment holds {names[unknown[0]].as_py()!r} in row "
            f"{first_row + unknown[0]}, which is none of {', '.join(SENTIMENTS)}. Correct it, or "
            "score the file again with `predict`."
        )
    return lowered


def _is_among(cells: pa.StringArray, spellings: Sequence[str]) -> pa.BooleanArray:
    return pc.is_in(pc.ascii_lower(cells), strings(spellings))
