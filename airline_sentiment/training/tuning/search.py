"""The search: Optuna's trials, kept in a file so that an interrupted one goes on."""

import hashlib
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

import optuna
from filelock import FileLock, Timeout
from optuna.trial import TrialState
from sqlalchemy.exc import DBAPIError

from airline_sentiment.datasets.dataset import Dataset
from airline_sentiment.errors import UserError
from airline_sentiment.inference.folder import Model
from airline_sentiment.reports.findings import written_warning
from airline_sentiment.reports.tuning_page import render_tuning
from airline_sentiment.support.atomic import replacing_entries
from airline_sentiment.support.console import say
from airline_sentiment.training.config import Config, Search
from airline_sentiment.training.config_file import config_text
from airline_sentiment.training.finetuning import for_the_network, why_not_to_tune
from airline_sentiment.training.output import BEST_CONFIG, REPORT, STUDY, check_output
from airline_sentiment.training.pipeline import open_inputs, prepare
from airline_sentiment.training.tuning.space import configured, suggest

_FINISHED = (TrialState.COMPLETE, TrialState.PRUNED)
_FEWEST_FOR_IMPORTANCES = 12


def tune(config: Config, trials: int, output: Path) -> optuna.trial.FrozenTrial:
    """Go on until `output` holds this many finished trials, and write up the best of them."""
    if config.search == Search():
        raise UserError(
            "This config has no `search` section. Copy the one in the reference config."
        )
    check_output("tune", output, config.data.source)
    for key, teacher in config.teachers.items():
        placed = teacher.model_copy(update={"folder": teacher.folder or output.absolute() / key})
        config = config.model_copy(update={key: placed})
    first, dataset = open_inputs(config)
    if config.data.learn or dataset.rows["sentiment"].isna().all():
        raise UserError(
            "tune searches by the sentiment's accuracy. For categories, use train --learn."
        )
    if first and (why := why_not_to_tune(dataset := for_the_network(dataset, first))):
        raise UserError(f"There is nothing to search by: {why}. Label more rows.")
    dataset.describe()
    objective = _Objective(config, dataset, first, output)
    with _open_study(config, dataset, output) as study:
        if "untuned" not in study.user_attrs:
            say("First the config as it is, to compare with.")
            study.set_user_attr("untuned", objective.score(config)[0])
        while (done := len(study.get_trials(states=_FINISHED))) < trials:
            say(f"Trial {done + 1} of {trials}")
            # Seeded by trial, so that a resumed search neither repeats itself nor differs.
            study.sampler = optuna.samplers.TPESampler(seed=config.seed + done, n_startup_trials=6)
            study.optimize(objective, n_trials=1)
        data = dataset.summary()["data"]
        _write_up(study, objective, data)
        if first:
            say(f"Each trial starts from the model {first.manifest.credit}.")
        if data["written_rows"]:
            say(written_warning(data))
        return study.best_trial


@dataclass(frozen=True)
class _Objective:
    """A trial's score is its best epoch's accuracy on the validation part."""

    config: Config
    dataset: Dataset
    first: Model | None
    output: Path

    def __call__(self, trial: optuna.Trial) -> float:
        def report(history: dict[str, list[float]]) -> None:
            accuracies = history["val_accuracy"]
            trial.report(max(accuracies), len(accuracies))
            if trial.should_prune():
                say("Pruned: it trails the earlier trials.")
                raise optuna.TrialPruned

        accuracy, epochs = self.score(configured(self.config, suggest(trial, self.config)), report)
        trial.set_user_attr("epochs", epochs)
        return accuracy

    def score(
        self, config: Config, report: Callable[[Any], None] | None = None
    ) -> tuple[float, int]:
        """The accuracy, and the epochs that reach it."""
        prepared = prepare(config, self.dataset, self.first, self.output)
        from airline_sentiment.training.model_building import learn

        without_test = replace(self.dataset, table=self.dataset.table.query("part != 'test'"))
        model, history = learn(config, without_test, prepared, self.first, report)
        if config.fitting.decay or config.fitting.patience:
            # Fewer epochs would change such a run, so it is judged as it ends.
            return model.manifest.validation["accuracy"], config.fitting.epochs
        best = max(history["val_accuracy"])
        return best, history["val_accuracy"].index(best) + 1


@contextmanager
def _open_study(config: Config, dataset: Dataset, output: Path) -> Iterator[optuna.Study]:
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    output.mkdir(parents=True, exist_ok=True)
    inputs = config_text(config) + dataset.rows.to_json()
    identity = hashlib.sha256(inputs.encode()).hexdigest()
    try:
        with FileLock(output / f".{STUDY}.lock", timeout=0):
            study = optuna.create_study(
                storage=f"sqlite:///{quote(str(output / STUDY))}",
                study_name="airline-sentiment",
                direction="maximize",
                pruner=optuna.pruners.MedianPruner(n_startup_trials=3, n_warmup_steps=3),
                load_if_exists=True,
            )
            if study.user_attrs.get("inputs", identity) != identity:
                raise UserError(
                    f"{output} holds a search with another config or other data. "
                    "Choose another --output, or go on with the same ones."
                )
            study.set_user_attr("inputs", identity)
            yield study
    except Timeout as error:
        raise UserError(f"Another search is running in {output}. Let it finish first.") from error
    except (DBAPIError, optuna.exceptions.StorageInternalError) as error:
        raise UserError(
            f"Cannot use {output / STUDY}: the disk is full or the file is damaged. "
            "Free some space, or choose another --output."
        ) from error


def _write_up(study: optuna.Study, objective: _Objective, data: dict[str, Any]) -> None:
    config, output, best = objective.config, objective.output, study.best_trial
    tuned = configured(config, best.params, best.user_attrs["epochs"])
    text = config_text(tuned.model_copy(update={"name": f"{config.name}-tuned"}))
    finished = study.get_trials(states=_FINISHED)
    trials = [
        {
            "number": number,
            "accuracy": trial.value,
            "is_pruned": trial.state == TrialState.PRUNED,
            "is_best": trial.number == best.number,
            "epochs": trial.last_step,
            "seconds": trial.duration.total_seconds() if trial.duration else 0,
            "settings": trial.params,
        }
        for number, trial in enumerate(finished, 1)
    ]
    with replacing_entries(output) as draft:
        (draft / BEST_CONFIG).write_text(text, encoding="utf-8")
        page = render_tuning(
            config.name,
            trials,
            _importances(finished, config.seed),
            config=text,
            untuned=study.user_attrs["untuned"],
            command=train_command(output),
            data=data,
            first=objective.first and objective.first.manifest.credit,
        )
        (draft / REPORT).write_text(page, encoding="utf-8")


def train_command(output: Path) -> str:
    return f"airline-sentiment train --config {shlex.quote(str(output / BEST_CONFIG))}"


def _importances(finished: list[optuna.trial.FrozenTrial], seed: int) -> dict[str, float]:
    """Pruned trials count at their last score: they show best what does not work."""
    needed = max(_FEWEST_FOR_IMPORTANCES, 2 * len(finished[0].params))
    if len(finished) < needed or len({trial.value for trial in finished}) < 3:
        return {}
    study = optuna.create_study(direction="maximize")
    for trial in finished:
        study.add_trial(
            optuna.create_trial(
                params=trial.params, distributions=trial.distributions, value=trial.value
            )
        )
    evaluator = optuna.importance.FanovaImportanceEvaluator(seed=seed)
    return optuna.importance.get_param_importances(study, evaluator=evaluator)
