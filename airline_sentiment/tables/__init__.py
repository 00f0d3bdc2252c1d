"""Reading and writing users' files, as streams of Arrow batches."""

from airline_sentiment.tables.columns import find_column
from airline_sentiment.tables.guard import FORMULA
from airline_sentiment.tables.reader import Chunk, TableReader, open_table
from airline_sentiment.tables.table import Problems
from airline_sentiment.tables.values import as_text
from airline_sentiment.tables.writer import FORMATS, TableWriter, write_table

__all__ = [
    "FORMATS",
    "FORMULA",
    "Chunk",
    "Problems",
    "TableReader",
    "TableWriter",
    "as_text",
    "find_column",
    "open_table",
    "write_table",
]
