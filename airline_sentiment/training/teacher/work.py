"""The work of the teacher's three stages. Each reads `folder` and writes into `draft`."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from airline_sentiment.datasets.dataset import Dataset
from airline_sentiment.inference.heads import BUILT_IN
from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.support.console import say
from airline_sentiment.training import config as configs
from airline_sentiment.training.examples import from_labels, soft_columns
from airline_sentiment.training.targets import softened
from airline_sentiment.training.teacher.alterations import telling_copies
from airline_sentiment.training.teacher.finetune import finetune
from airline_sentiment.training.teacher.teaching import TRANSFORMER, WORD_VECTORS, write_soft_labels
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
        rows, heads = (
            self.dataset.part("train"),
            [it for it in self.dataset.heads if it.name in BUILT_IN],
        )
        examples = from_labels(rows, heads)
        examples.targets[0] = softened(examples.targets[0], rows["agreement"])
        torch.manual_seed(_SEED)
        teacher = Teacher.open(self.settings.model, heads)
        finetune(
            teacher,
            examples,
            epochs=self.settings.epochs,
            learning_rate=self.settings.learning_rate,
            seed=_SEED,
        )
        teacher.save(draft / TRANSFORMER)
        checks = self.dataset.part("validation").dropna(subset="sentiment")
        guesses = np.take(SENTIMENTS, teacher.probabilities(checks["text"].tolist())[0].argmax(1))
        say(f"The teacher's accuracy on validation: {(checks['sentiment'] == guesses).mean():.4f}")

    def label(self, draft: Path) -> None:
        teacher = self._trained()
        real = _soft_labels(teacher, self.real_texts, altered=False)
        altered = _soft_labels(teacher, self._copies(real), altered=True)
        write_soft_labels(pd.concat([real, altered]), draft)

    def vectors(self, draft: Path) -> None:
        words, vectors = word_vectors(self._trained(), self.real_texts, self.cleaning)
        np.savez_compressed(draft / WORD_VECTORS, words=words, vectors=vectors)

    def _copies(self, real: pd.DataFrame) -> list[str]:
        labelled = self.dataset.part("train")["text"].tolist()
        answers, count = real[list(SENTIMENTS)].to_numpy(), self.settings.altered_copies
        copies = telling_copies(labelled, self.real_texts, answers, count, _SEED)
        texts = distinct_wordings([*self.real_texts, *copies], self.dataset.held_out_keys)
        return texts[len(self.real_texts) :]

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
