"""Which labelled data to use and how to read it: the `data` section of a config."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)


def _from_config_folder(path: Path, info: ValidationInfo) -> Path:
    return Path((info.context or {}).get("folder", "."), path.expanduser()).absolute()


def _keyword_in_any_case(value: object) -> object:
    lowered = str(value).lower()
    return lowered if lowered in ("public", "sample", "corpus", "shipped", "open") else value


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


Location = Annotated[Path, AfterValidator(_from_config_folder)]
Keyword = Field(union_mode="left_to_right")
AnyCase = BeforeValidator(_keyword_in_any_case)
Share = Annotated[float, Field(gt=0, lt=1)]
Spelling = str | int | float


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @field_validator("*", mode="before")
    @classmethod
    def _heading_alone(cls, value: object, info: ValidationInfo) -> object:
        """YAML reads a heading with nothing under it as null."""
        default = cls.model_fields[str(info.field_name)].default
        return default if value is None and isinstance(default, Section | list) else value


class Split(Section):
    seed: int = 100
    train: Share = 0.6
    validation: Share = 0.2

    @model_validator(mode="after")
    def _leaves_a_test_part(self) -> Self:
        if self.train + self.validation >= 1:
            raise ValueError("train and validation must add up to less than 1")
        return self


class Spellings(Section):
    negative: list[Spelling] | Spelling = []
    neutral: list[Spelling] | Spelling = []
    positive: list[Spelling] | Spelling = []


class Data(Section):
    source: Annotated[Literal["public", "sample", "corpus", "-"] | Location, Keyword, AnyCase] = (
        "public"
    )
    text_column: str | None = None
    sheet: str | None = None
    label_column: str | None = None
    reason_column: str | None = None
    airline_column: str | None = None
    encoding: str | None = None
    labels: Spellings = Spellings()
    learn: Annotated[list[str], BeforeValidator(_as_list)] = []
    licence: str | None = None
    split: Split = Split()
