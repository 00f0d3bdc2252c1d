"""Reading and writing configs, with errors that say what to type instead."""

import difflib
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, get_args

import yaml
from pydantic import BaseModel, ValidationError

from airline_sentiment.errors import UserError
from airline_sentiment.posts.labels import FALSE_SPELLINGS
from airline_sentiment.support.bundled import bundled
from airline_sentiment.training.config import Config

_MAX_BYTES = 1_000_000
# A model that training starts from has settled these already.
_INHERITED = ("cleaning", "tokenizer", "teacher", "second_teacher", "corpus", "turns")


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """YAML lets a repeated key overrule the first in silence."""
        keys = [key.value for key, _ in node.value]
        for place, (key, _) in enumerate(node.value):
            if key.value in keys[:place]:
                raise yaml.MarkedYAMLError(
                    None, None, f"'{key.value}' is set twice", key.start_mark
                )
        return super().construct_mapping(node, deep)


def read_config(name: str | Path, *, start_from: str | None = None, **data: object) -> Config:
    """Read a file, or the bundled config of that name. `data` overrules that section."""
    path = _locate(name)
    fields = {"name": re.sub(r"\W+", "_", path.stem), **_parse(path)}
    if start_from:
        names = {"shipped": "shipped", "default": "shipped", "open": "open"}
        fields["start_from"] = names.get(
            start_from.lower(), Path(start_from).expanduser().absolute()
        )
    if data and isinstance(section := fields.get("data") or {}, dict):
        fields["data"] = section | data
    return validated(fields, str(path), path.parent)


def validated(fields: Mapping[str, Any], where: str, folder: Path = Path()) -> Config:
    """Relative paths start from `folder`, and `where` names the source in an error."""
    try:
        config = Config.model_validate(_migrated(dict(fields)), context={"folder": folder})
    except ValidationError as error:
        # Each side of a union complains. The side that the value's shape fits says most.
        errors = sorted(error.errors(), key=lambda each: not each["type"].endswith("_type"))
        raise UserError(f"In {where}: {' '.join(dict(map(_explain, errors)).values())}") from error
    if config.start_from:
        _check_nothing_inherited_is_set(config, where)
    return config


def _migrated(fields: dict[str, Any]) -> dict[str, Any]:
    """Format 1, which is also that of a config with no version, had `network.reasons`."""
    if (version := str(fields.get("version", 1))) not in ("1", "2"):
        return fields
    network = fields.get("network")
    if version == "1" and isinstance(network, dict) and "reasons" in network:
        fields["network"] = {key: value for key, value in network.items() if key != "reasons"}
        is_off = str(network["reasons"]).lower() in FALSE_SPELLINGS
        fields.setdefault("heads", [] if is_off else ["reason"])
    return fields | {"version": 2}


def config_text(config: Config) -> str:
    return yaml.safe_dump(config_fields(config), sort_keys=False, allow_unicode=True)


def config_fields(config: Config) -> dict[str, Any]:
    """Every setting spelt out, in a form that `train` runs as it is."""
    fields = config.model_dump(mode="json")
    if config.start_from:
        fields = {key: value for key, value in fields.items() if key not in _INHERITED}
        fields["network"] = {"dropout": config.network.dropout}
    return fields


def suggestion(typed: str, choices: Iterable[str]) -> str:
    options = list(choices)
    close = difflib.get_close_matches(typed.lower(), options, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Choose from: {', '.join(options)}."


def _locate(name: str | Path) -> Path:
    configs = {path.stem: path for path in sorted(bundled("configs").glob("*.yaml"))}
    if Path(name).is_file():
        return Path(name)
    if str(name) in configs:
        return configs[str(name)]
    raise UserError(
        f"There is no config file at {name}. Give a YAML file, or one of: {', '.join(configs)}."
    )


def _parse(path: Path) -> dict[str, Any]:
    if path.stat().st_size > _MAX_BYTES:
        raise UserError(f"{path} is over 1 MB, too large for a config. Data goes after --data.")
    try:
        fields = yaml.load(path.read_bytes(), _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UserError(
            f"{path}, line {line}: {error.problem}. Correct the YAML there; indent with spaces."
        ) from error
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise UserError(f"{path} is not YAML text in UTF-8. Save it as that.") from error
    if not isinstance(fields, dict) or not fields:
        raise UserError(f"{path} holds no settings. Write lines such as `seed: 1`.")
    return fields


def _explain(error: Any) -> tuple[str, str]:
    """The key at fault, and a sentence on it."""
    keys: list[str] = []
    section: type[BaseModel] | None = Config
    for part in error["loc"]:
        if section is None:
            break
        if "[" in str(part):
            continue  # The name that pydantic gives to one side of a union.
        if part not in section.model_fields:
            key = ".".join([*keys, str(part)])
            return key, f"unknown key '{key}'. {_suggest_key(str(part), section)}"
        keys.append(part)
        section = _section_of(section, part)
    key, typed = ".".join(keys), error["input"]
    if key == "version":
        return (
            key,
            f"version {typed} is not one that this release reads. Upgrade airline-sentiment.",
        )
    if error["type"] == "literal_error" and isinstance(typed, str):
        choices = re.findall(r"'(\w+)'", error["ctx"]["expected"])
        return key, f"{key} cannot be '{typed}'. {suggestion(typed, choices)}"
    wanted = "it should hold indented keys" if error["type"] == "model_type" else error["msg"]
    return key, f"{key} cannot be {typed!r}: {wanted[0].lower()}{wanted[1:]}."


def _suggest_key(typed: str, section: type[BaseModel]) -> str:
    """A right key in the wrong place is as common as a misspelt one."""
    homes = {"the top level": Config} | {
        name: _section_of(Config, name) for name in Config.model_fields
    }
    for name, home in homes.items():
        if home and typed in home.model_fields:
            return f"It belongs under {name}."
    return suggestion(typed, section.model_fields)


def _section_of(parent: type[BaseModel], key: str) -> type[BaseModel] | None:
    kind = parent.model_fields[key].annotation
    kinds = (kind, *get_args(kind))
    return next((k for k in kinds if isinstance(k, type) and issubclass(k, BaseModel)), None)


def _check_nothing_inherited_is_set(config: Config, where: str) -> None:
    shape = config.network.model_fields_set - {"dropout"}
    clashes = [key for key in _INHERITED if key in config.model_fields_set]
    clashes += [f"network.{key}" for key in sorted(shape)]
    if clashes:
        raise UserError(
            f"In {where}: with start_from, the first model decides {', '.join(clashes)}. "
            "Remove those keys, or start from the bundled `finetune` config."
        )
