"""The work of the teacher's three stages. Each reads `folder` and writes into `draft`."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from airline_sentiment.console import say
from airline_sentiment.labels import SENTIMENTS
from airline_sentiment.training import config as configs
from airline_sentiment.training.dataset import Dataset
from airline_sentiment.training.examples import REASON_COLUMN_PREFIX
from airline_sentiment.training.targets import one_hot, softened
from airline_sentiment.training.teacher.alterations import altered_copies
from airline_sentiment.training.teacher.files import TRANSFORMER, WORD_VECTORS, write_soft_labels
from airline_sentiment.training.teacher.finetune import finetune
from airline_sentiment.training.teacher.transformer import Teacher, torch
from airline_sentiment.training.teacher.unlabelled import distinct_wordings
from airline_sentiment.training.teacher.vectors import word_vectors

# Fixed, so that networks of several seeds can share one teacher.
_SEED = 1


@dataclass(frozen=True)
class Work:
    """`real_texts` are the training part's and the unlabelled ones, less any that is held out."""

    settings: configs.Teacher
    cleaning: list[str]
    dataset: Dataset
    real_texts: list[str]
    folder: Path

    def finetune(self, draft: Path) -> None:
        rows, reasons = self.dataset.part("train"), self.dataset.reasons
        torch.manual_seed(_SEED)
        teacher = Teacher.open(self.settings.model, reasons)
        finetune(
            teacher,
            rows["text"].tolist(),
            softened(rows),
            one_hot(rows["reason"], reasons),
            epochs=self.settings.epochs,
            learning_rate=self.settings.learning_rate,
            seed=_SEED,
        )
        teacher.save(draft / TRANSFORMER)
        checks = self.dataset.part("validation")
        guesses = np.take(SENTIMENTS, teacher.probabilities(checks["text"].tolist())[0].argmax(1))
        say(f"The teacher's accuracy on validation: {(checks['sentiment'] == guesses).mean():.4f}")

    def label(self, draft: Path) -> None:
        originals = self.dataset.part("train")["text"].tolist()
        altered = altered_copies(originals, self.settings.altered_copies, _SEED)
        texts = distinct_wordings([*self.real_texts, *altered], self.dataset.held_out_keys)
        teacher = self._trained()
        columns = [*SENTIMENTS, *(REASON_COLUMN_PREFIX + name for name in teacher.reasons)]
        table = pd.DataFrame(
            {"text": texts, "altered": np.arange(len(texts)) >= len(self.real_texts)}
        )
        table[columns] = np.hstack(teacher.probabilities(texts))
        write_soft_labels(table, draft)

    def vectors(self, draft: Path) -> None:
        words, vectors = word_vectors(self._trained(), self.real_texts, self.cleaning)
        np.savez_compressed(draft / WORD_VECTORS, words=words, vectors=vectors)

    def _trained(self) -> Teacher:
        teacher = Teacher.open(self.folder / TRANSFORMER)
        teacher.freeze()
        return teacher
