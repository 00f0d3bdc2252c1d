from dataclasses import dataclass

import pyarrow as pa
import pytest

from airline_sentiment.tables import open_table, write_table


@dataclass
class Read:
    table: pa.Table
    text_column: str
    texts: list
    notes: list
    problems: str

    @property
    def columns(self):
        return self.table.column_names

    @property
    def rows(self):
        return [list(row.values()) for row in self.table.to_pylist()]


class Files:
    def __init__(self, folder):
        self.folder = folder

    def save(self, content, name="tweets.csv"):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def read(self, content, name="tweets.csv", **options):
        return self.open(self.save(content, name), **options)

    def open(self, path, **options):
        with open_table(path, **options) as reader:
            chunks = list(reader)
        assert reader.fraction_read == 1
        table = pa.Table.from_batches([chunk.rows for chunk in chunks])
        assert table.column_names == reader.columns
        texts = [text for chunk in chunks for text in chunk.texts.to_pylist()]
        notes = [
            note
            for chunk in chunks
            for note in (chunk.notes.to_pylist() if chunk.notes else [None] * len(chunk.rows))
        ]
        assert len(texts) == len(notes) == len(table)
        return Read(table, reader.text_column, texts, notes, "\n".join(reader.problems))

    def write(self, table, name, **options):
        path = self.folder / name
        table = pa.table(table)
        with write_table(path, **options) as writer:
            for batch in table.to_batches() or [pa.RecordBatch.from_pylist([], table.schema)]:
                writer.write(batch)
        return path


@pytest.fixture(scope="session")
def files(tmp_path_factory):
    """Saves, writes and reads files. One folder serves all, as hypothesis reuses fixtures."""
    return Files(tmp_path_factory.mktemp("tables"))
