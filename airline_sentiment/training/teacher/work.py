"""The work of the teacher's three stages. Each reads `folder` and writes into `draft`."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from airline_sentiment.datasets.dataset import Dataset, labels_of
from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.support.console import say
from airline_sentiment.training.examples import from_labels, soft_columns
from airline_sentiment.training.targets import softened
from airline_sentiment.training.teacher.alterations import emoji_copies, telling_copies
from airline_sentiment.training.teacher.finetune import finetune
from airline_sentiment.training.teacher.teaching import TRANSFORMER, WORD_VECTORS, write_soft_labels
from airline_sentiment.training.teacher.transformer import Teacher, torch
from airline_sentiment.training.teacher.unlabelled import (
    Duty,
    distinct_wordings,
    study_rows,
)
from airline_sentiment.training.teacher.vectors import word_vectors

# Fixed, so that networks of several seeds can share one teacher.
_SEED = 1
_EMOJI_SHARE = 0.05
_LANGUAGE = "language: "


@dataclass(frozen=True)
class Work:
    duty: Duty
    cleaning: list[str]
    dataset: Dataset
    folder: Path

    def finetune(self, draft: Path) -> None:
        """Each epoch has all the data's own rows, and its share of the further ones."""
        epochs = self.duty.settings.epochs
        rows, further = study_rows(self.duty.settings, self.dataset)
        studied = pd.concat([rows, further], ignore_index=True)
        heads = [it for it in self.dataset.network_heads if labels_of(studied, it).notna().any()]
        own = from_labels(rows, heads)
        own.targets[0] = softened(own.targets[0], rows["agreement"])
        plan = [own + from_labels(further[epoch::epochs], heads) for epoch in range(epochs)]
        torch.manual_seed(_SEED)
        teacher = Teacher.open(self.duty.settings.model, heads)
        finetune(teacher, plan, learning_rate=self.duty.settings.learning_rate, seed=_SEED)
        teacher.save(draft / TRANSFORMER)
        teacher.freeze()
        checks = self.dataset.part("validation").dropna(subset="sentiment")
        checks = checks[self.duty.covers(checks)]
        guesses = np.take(SENTIMENTS, teacher.probabilities(checks["text"].tolist())[0].argmax(1))
        say(f"The teacher's accuracy on validation: {(checks['sentiment'] == guesses).mean():.4f}")

    def label(self, draft: Path) -> None:
        teacher, labelled = self._trained(), self.duty.labelled
        known = labelled.drop_duplicates("text").set_index("text")["language"]
        texts = pd.DataFrame({"text": self.duty.texts})
        is_own = ~texts["text"].map(known).isin(self.duty.others_languages)
        real = _soft_labels(teacher, texts[is_own].reset_index(drop=True), altered=False)
        real["language"] = real["text"].map(known).fillna(_likeliest_language(real))
        if real.columns.str.startswith(_LANGUAGE).any():
            real = real[self.duty.covers(real)]
        copies = _soft_labels(teacher, self._copies(real, set(known.index)), altered=True)
        write_soft_labels(_with_own_languages(pd.concat([real, copies], ignore_index=True)), draft)

    def vectors(self, draft: Path) -> None:
        words, vectors = word_vectors(self._trained(), self.duty.texts, self.cleaning)
        np.savez_compressed(draft / WORD_VECTORS, words=words, vectors=vectors)

    def _copies(self, real: pd.DataFrame, labelled: set[str]) -> pd.DataFrame:
        """Each `text` with its `language`, which is that of the texts that it is made from."""
        total = self.duty.settings.altered_copies
        floods = emoji_copies(real["text"].tolist(), int(_EMOJI_SHARE * total), _SEED)
        languages: dict[str, object] = dict.fromkeys(floods)
        for language, rows in real.groupby("language"):
            texts, count = rows["text"].tolist(), total * len(rows) // len(real)
            known, answers = (
                [it for it in texts if it in labelled],
                rows[list(SENTIMENTS)].to_numpy(),
            )
            languages |= dict.fromkeys(
                telling_copies(known, texts, answers, count, _SEED), language
            )
        distinct = distinct_wordings([*self.duty.texts, *languages], self.dataset.held_out_keys)
        new = distinct[len(self.duty.texts) :]
        return pd.DataFrame({"text": new, "language": [languages[it] for it in new]})

    def _trained(self) -> Teacher:
        teacher = Teacher.open(self.folder / TRANSFORMER)
        teacher.freeze()
        return teacher


def _soft_labels(teacher: Teacher, rows: pd.DataFrame, altered: bool) -> pd.DataFrame:
    columns = [name for head in teacher.heads for name in soft_columns(head)]
    texts = rows["text"].tolist()
    answers = np.hstack(teacher.probabilities(texts)) if texts else np.zeros((0, len(columns)))
    return rows.assign(altered=altered).join(pd.DataFrame(answers, columns=columns))


def _likeliest_language(soft: pd.DataFrame) -> pd.Series | str:
    """A teacher without that head takes everything for English."""
    answers = soft.filter(like=_LANGUAGE)
    return answers.idxmax(axis=1).str.removeprefix(_LANGUAGE) if answers.shape[1] else "en"


def _with_own_languages(soft: pd.DataFrame) -> pd.DataFrame:
    """A multilingual encoder reads all languages alike, and so tells them apart badly."""
    languages = soft.pop("language")
    for column in soft.filter(like=_LANGUAGE):
        is_it = languages == column.removeprefix(_LANGUAGE)
        soft[column] = is_it.astype(float).where(languages.notna())
    return soft
