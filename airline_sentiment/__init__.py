"""Sentiment, reason and review flags for tweets to airlines, from a small, fast LSTM."""

import os
from typing import TYPE_CHECKING

from airline_sentiment.errors import UserError

if TYPE_CHECKING:
    from airline_sentiment.inference.classifier import Classifier

__all__ = ["Classifier", "UserError", "load"]


def load(folder: str | os.PathLike[str] | None = None) -> "Classifier":
    """Open a model folder, the default model, or `open`, which is free for commercial use."""
    from airline_sentiment.inference.classifier import Classifier
    from airline_sentiment.inference.folder import read_model

    return Classifier(read_model(folder))


def __getattr__(name: str) -> type:
    # Imported on demand, so that `--help` waits for no library.
    if name == "Classifier":
        from airline_sentiment.inference.classifier import Classifier

        return Classifier
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
