"""Bytes to Arrow batches and back. What the columns mean is for `posts` to say."""

from airline_sentiment.tables.guard import FORMULA
from airline_sentiment.tables.reader import TableFile, open_table
from airline_sentiment.tables.values import as_text
from airline_sentiment.tables.writer import FORMATS, TableWriter, write_table

__all__ = ["FORMATS", "FORMULA", "TableFile", "TableWriter", "as_text", "open_table", "write_table"]
