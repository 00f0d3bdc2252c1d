"""From a config's `search` section to one trial's config."""

from typing import Any

import optuna

from airline_sentiment.training.config import Config, Range
from airline_sentiment.training.config_file import config_fields, validated

_SECTIONS = {
    "num_words": "tokenizer",
    "embedding": "network",
    "units": "network",
    "dropout": "network",
    "learning_rate": "fitting",
}


def suggest(trial: optuna.Trial, config: Config) -> dict[str, Any]:
    """A value for each setting that is searched, and on or off for each cleaning step."""
    for name in _SECTIONS:
        space = getattr(config.search, name)
        if isinstance(space, Range) and isinstance(space.low, int):
            trial.suggest_int(name, space.low, space.high, log=space.log)
        elif isinstance(space, Range):
            trial.suggest_float(name, space.low, space.high, log=space.log)
        elif space:
            trial.suggest_categorical(name, space)
    for step in config.search.cleaning:
        trial.suggest_categorical(step, [False, True])
    return trial.params


def configured(config: Config, values: dict[str, Any], epochs: int | None = None) -> Config:
    fields = config_fields(config)
    for name, value in values.items():
        if name in _SECTIONS:
            fields.setdefault(_SECTIONS[name], {})[name] = value
        else:
            others = [step for step in fields.get("cleaning", []) if step != name]
            fields["cleaning"] = [*others, name] if value else others
    fields["fitting"]["epochs"] = epochs or config.fitting.epochs
    return validated(fields, "the search section")
