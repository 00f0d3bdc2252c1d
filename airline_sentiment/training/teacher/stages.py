"""Which of the teacher's stages have to run. Each is stamped with what it was made from."""

import hashlib
import json
from dataclasses import replace
from pathlib import Path

from airline_sentiment.datasets.dataset import Dataset
from airline_sentiment.errors import UserError
from airline_sentiment.support.atomic import replacing_entries
from airline_sentiment.support.console import say
from airline_sentiment.training.config import Config
from airline_sentiment.training.config_file import read_config
from airline_sentiment.training.sources import dataset_of
from airline_sentiment.training.teacher.teaching import (
    SOFT_LABELS,
    TRANSFORMER,
    WORD_VECTORS,
    Teaching,
)
from airline_sentiment.training.teacher.unlabelled import Duty, duty_of, study_rows

STAGES = {"finetune": TRANSFORMER, "label": SOFT_LABELS, "vectors": WORD_VECTORS}


def teaching_for(config: Config, dataset: Dataset, output: Path) -> list[Teaching]:
    """The work of this config's teachers, and then of the teachers of its corpus."""
    folders = teach(config, dataset, output) if config.teachers else []
    teachings = [Teaching.read(it) for it in folders]
    if config.corpus and config.corpus.taught_by:
        other = read_config(config.corpus.taught_by)
        folders = teach(other, dataset_of(other), output.parent / other.name)
        teachings += [replace(Teaching.read(it), is_of_corpus=True) for it in folders]
    return teachings


def teach(config: Config, dataset: Dataset, output: Path, only: str | None = None) -> list[Path]:
    """Run the stages that are missing or out of date, or `only` one whatever its state."""
    if not config.teachers:
        raise UserError("This config has no `teacher` section. Add one, or use --config best.")
    folders = {key: it.folder or output / key for key, it in config.teachers.items()}
    for key, folder in folders.items():
        duty = duty_of(config, config.teachers[key], dataset)
        stamps = _stamps(duty, dataset)
        for stage in _stages_to_run(folder, stamps, only):
            from airline_sentiment.training.teacher.work import Work

            say(f"Teacher: {stage}, into {folder / STAGES[stage]}")
            # What an earlier teacher labelled must not pass for the new one's work.
            stale = [f"{name}.stamp" for name in STAGES] if stage == "finetune" else []
            with replacing_entries(folder, stale) as draft:
                getattr(Work(duty, config.cleaning, dataset, folder), stage)(draft)
                (draft / f"{stage}.stamp").write_text(stamps[stage])
    return list(folders.values())


def _stages_to_run(folder: Path, stamps: dict[str, str], only: str | None) -> list[str]:
    due = [stage for stage in STAGES if not _is_current(folder, stage, stamps[stage])]
    if only:
        if only != "finetune" and "finetune" in due:
            raise UserError(f"{folder} holds no teacher for this data. Run --stage finetune first.")
        return [only]
    if due == ["finetune"]:
        return []  # The large transformer may be deleted once it has done its work.
    return list(STAGES) if "finetune" in due else due


def _stamps(duty: Duty, dataset: Dataset) -> dict[str, str]:
    """Another split gives other stamps, so a teacher never knows a row that is held out."""
    columns = ["text", *(head.name for head in dataset.network_heads)]
    settings, texts = duty.settings, duty.texts
    own, further = study_rows(settings, dataset)
    rows = (
        own.reindex(columns=["agreement", *columns]).to_json(orient="values"),
        further.reindex(columns=columns).to_json(orient="values"),
    )
    teacher = _digest(rows, settings.model, settings.epochs, settings.learning_rate)
    return {
        "finetune": teacher,
        "label": _digest(teacher, texts, settings.altered_copies, duty.others_languages),
        # Not the cleaning, which tuning varies: a word that it adds just starts without a vector.
        "vectors": _digest(teacher, texts),
    }


def _digest(*inputs: object) -> str:
    return hashlib.sha256(json.dumps(inputs).encode()).hexdigest()


def _is_current(folder: Path, stage: str, stamp: str) -> bool:
    saved = folder / f"{stage}.stamp"
    return (folder / STAGES[stage]).exists() and saved.exists() and saved.read_text() == stamp
