import pandas as pd
import pytest

from airline_sentiment.workspace.files import add_files
from airline_sentiment.workspace.staging import Reading


class Team:
    def __init__(self, folder, model, figures_in):
        self.folder, self.path = folder, folder / "work [2026]*"
        self.model, self.figures_in, self.saved = model, figures_in, 0

    def save(self, table):
        self.saved += 1
        path = self.folder / f"export-{self.saved}.csv"
        pd.DataFrame(table).to_csv(path, index=False)
        return path

    def add(self, *tables, **reading):
        files = [self.save(it) if isinstance(it, dict | pd.DataFrame) else it for it in tables]
        return add_files(files, self.path, Reading(**reading), model=self.model)[-1].statement

    def posts(self):
        return pd.read_parquet(self.path / "posts")

    def figures(self, *files):
        return self.figures_in(*files or [self.path])

    def holds(self, secret):
        return any(secret in it.read_bytes() for it in self.path.rglob("*") if it.is_file())


@pytest.fixture
def team(tmp_path, small_model, figures_in):
    return Team(tmp_path, small_model, figures_in)


@pytest.fixture(scope="session")
def sample(sample_file):
    return pd.read_csv(sample_file, dtype=str)
