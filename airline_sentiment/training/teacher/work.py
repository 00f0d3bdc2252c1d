"""The work of the teacher's three stages. Each reads `folder` and writes into `draft`."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from airline_sentiment.datasets.dataset import Dataset
from airline_sentiment.posts.labels import OTHER_LANGUAGE, SENTIMENTS
from airline_sentiment.support.console import say
from airline_sentiment.training import config as configs
from airline_sentiment.training.examples import from_labels, soft_columns
from airline_sentiment.training.targets import softened
from airline_sentiment.training.teacher.alterations import emoji_copies, telling_copies
from airline_sentiment.training.teacher.finetune import finetune
from airline_sentiment.training.teacher.teaching import TRANSFORMER, WORD_VECTORS, write_soft_labels
from airline_sentiment.training.teacher.transformer import Teacher, torch
from airline_sentiment.training.teacher.unlabelled import (
    distinct_wordings,
    further_rows,
    labelled_texts,
)
from airline_sentiment.training.teacher.vectors import word_vectors

# Fixed, so that networks of several seeds can share one teacher.
_SEED = 1
_EMOJI_SHARE = 0.05


@dataclass(frozen=True)
class Work:
    """`real_texts` are the labelled and the unlabelled ones, less any that is held out."""

    settings: configs.Teacher
    cleaning: list[str]
    dataset: Dataset
    real_texts: list[str]
    folder: Path

    def finetune(self, draft: Path) -> None:
        """Each epoch has all the data's own rows, and its share of the further ones."""
        heads, epochs = self.dataset.network_heads, self.settings.epochs
        rows, further = self.dataset.part("train"), further_rows(self.settings, self.dataset)
        own = from_labels(rows, heads)
        own.targets[0] = softened(own.targets[0], rows["agreement"])
        plan = [own + from_labels(further[epoch::epochs], heads) for epoch in range(epochs)]
        torch.manual_seed(_SEED)
        teacher = Teacher.open(self.settings.model, heads)
        finetune(teacher, plan, learning_rate=self.settings.learning_rate, seed=_SEED)
        teacher.save(draft / TRANSFORMER)
        teacher.freeze()
        checks = self.dataset.part("validation").dropna(subset="sentiment")
        guesses = np.take(SENTIMENTS, teacher.probabilities(checks["text"].tolist())[0].argmax(1))
        say(f"The teacher's accuracy on validation: {(checks['sentiment'] == guesses).mean():.4f}")

    def label(self, draft: Path) -> None:
        teacher = self._trained()
        real = _soft_labels(teacher, self.real_texts, altered=False)
        readable = self.settings.languages or set(_languages(real)) - {OTHER_LANGUAGE}
        real = real[_languages(real).isin(readable)]
        write_soft_labels(
            pd.concat([real, _soft_labels(teacher, self._copies(real), altered=True)]), draft
        )

    def vectors(self, draft: Path) -> None:
        words, vectors = word_vectors(self._trained(), self.real_texts, self.cleaning)
        np.savez_compressed(draft / WORD_VECTORS, words=words, vectors=vectors)

    def _copies(self, real: pd.DataFrame) -> list[str]:
        labelled, total = (
            set(labelled_texts(self.settings, self.dataset)),
            self.settings.altered_copies,
        )
        copies = emoji_copies(real["text"].tolist(), int(_EMOJI_SHARE * total), _SEED)
        for _, rows in real.groupby(_languages(real)):
            texts, count = rows["text"].tolist(), total * len(rows) // len(real)
            known = [text for text in texts if text in labelled]
            copies += telling_copies(known, texts, rows[list(SENTIMENTS)].to_numpy(), count, _SEED)
        return distinct_wordings([*self.real_texts, *copies], self.dataset.held_out_keys)[
            len(self.real_texts) :
        ]

    def _trained(self) -> Teacher:
        teacher = Teacher.open(self.folder / TRANSFORMER)
        teacher.freeze()
        return teacher


def _soft_labels(teacher: Teacher, texts: list[str], altered: bool) -> pd.DataFrame:
    columns = [name for head in teacher.heads for name in soft_columns(head)]
    answers = np.hstack(teacher.probabilities(texts)) if texts else np.zeros((0, len(columns)))
    return pd.DataFrame(
        {"text": texts, "altered": altered} | dict(zip(columns, answers.T, strict=True))
    )


def _languages(soft: pd.DataFrame) -> pd.Series:
    """As the teacher names them. One without that head takes everything for English."""
    answers = soft.filter(like="language: ")
    return (
        answers.idxmax(axis=1).str.removeprefix("language: ")
        if answers.shape[1]
        else pd.Series("en", soft.index)
    )
