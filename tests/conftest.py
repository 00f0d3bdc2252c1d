import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import airline_sentiment

ROOT = Path(__file__).parents[1]

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def cli():
    """Run `airline-sentiment ARGS` as a user would, and check the exit status."""

    def run(*args, status=0, **options):
        command = [sys.executable, "-m", "airline_sentiment", *map(str, args)]
        done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def sample_file():
    return ROOT / "data" / "sample_tweets.csv"


@pytest.fixture(scope="session")
def small_model():
    """A stored model folder, trained on the sample, with a reason head."""
    return ROOT / "tests" / "fixtures" / "format_1" / "model"


@pytest.fixture(scope="session")
def classifier(small_model):
    return airline_sentiment.load(small_model)


@pytest.fixture(scope="session")
def shipped():
    return airline_sentiment.load()
