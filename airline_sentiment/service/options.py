"""The query of a file's request as a job's settings, and the job's refusal as a question."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from airline_sentiment.service.schemas import Refusal
from airline_sentiment.tables import FORMATS

Setting = Annotated[str, Field(max_length=1000, pattern=r"^[^\x00]*$")]


class Options(BaseModel):
    """Each but `name` means what the command's flag of that name does."""

    model_config = ConfigDict(extra="forbid")
    name: str = Field("tweets", description="The file's name, for messages and titles")
    text_column: Setting | None = None
    encoding: Setting | None = None

    def settings(self) -> dict[str, str]:
        return self.model_dump(exclude={"name", "format"}, exclude_none=True)

    def file_name(self) -> str:
        """The name without any folder, and fit for every file system. Its suffixes stay."""
        plain = re.sub(r"[^\w .,()+&@#-]", "_", re.split(r"[/\\]", self.name)[-1])
        return plain[-60:].strip(". ") or "tweets"


class PredictOptions(Options):
    format: Literal[FORMATS] = "csv"  # type: ignore[valid-type]


class SummarizeOptions(Options):
    time_column: Setting | None = None
    airline_column: Setting | None = None
    date_order: Setting | None = None
    time_zone: Setting | None = None


class Question(Refusal):
    option: str | None = Field(None, description="The query parameter that would settle it")
    choices: list[str] = Field([], description="Its likely values")


_OPTIONS = [name for name in SummarizeOptions.model_fields if name != "name"]


def question(message: str, flag: str = "", choices: Sequence[str] = ()) -> Question:
    option = next((name for name in _OPTIONS if _flag(name) == flag), None)
    return Question(detail=reworded(message), option=option, choices=list(choices))


def reworded(message: str) -> str:
    """A command's message, with a query parameter in the place of each flag."""
    for option in _OPTIONS:
        message = message.replace(_flag(option), f"`{option}`")
    return message


def _flag(option: str) -> str:
    return "--" + option.replace("_", "-")
