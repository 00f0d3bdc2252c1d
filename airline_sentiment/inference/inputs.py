"""The texts that `Classifier.predict` is given, from whichever library they come."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from airline_sentiment.support.arrays import strings

if TYPE_CHECKING:
    import pandas as pd

_ONE_COLUMN = 'predict takes one column of texts, such as frame["text"], and not {}.'


def as_series(texts: Any) -> "pd.Series":
    import pandas as pd

    if isinstance(texts, Mapping) or len(getattr(texts, "shape", ())) > 1:
        raise TypeError(_ONE_COLUMN.format(f"a {type(texts).__name__}"))
    if isinstance(texts, pd.Series):
        return texts
    if isinstance(texts, str | bytes):
        texts = [texts]
    is_arrow = isinstance(texts, pa.Array | pa.ChunkedArray)
    return pd.Series(texts.to_pylist() if is_arrow else list(texts), dtype=object)


def as_column(texts: "pd.Series") -> pa.StringArray:
    """Missing values are blank, and a number is read as its digits."""
    from pandas.api.types import is_list_like

    kinds = {type(value): value for value in texts} if texts.dtype == object else {}
    if any(issubclass(kind, pa.Scalar) for kind in kinds):
        texts = texts.map(lambda it: it.as_py() if isinstance(it, pa.Scalar) else it)
    for kind in (kind for kind, value in kinds.items() if is_list_like(value)):
        raise TypeError(_ONE_COLUMN.format(f"one {kind.__name__} for each row"))
    return strings(texts.astype("string[python]").to_numpy(object, na_value=None).tolist())
