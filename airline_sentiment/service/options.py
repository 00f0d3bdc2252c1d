"""The query of a file's request as a job's settings, and the shape of the job's questions."""

import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from airline_sentiment.service.schemas import Refusal
from airline_sentiment.tables import FORMATS

Setting = Annotated[str, Field(max_length=1000, pattern=r"^[^\x00]*$")]


class Options(BaseModel):
    """Each but `name` and `wording` means what the command's flag of that name does."""

    model_config = ConfigDict(extra="forbid")
    name: str = Field("tweets", description="The file's name, for messages and titles")
    wording: Literal["api", "page"] = Field(
        "api", description="Whether messages name an option as a parameter, or as the page does"
    )
    text_column: Setting | None = None
    sheet: Setting | None = None
    encoding: Setting | None = None

    def settings(self) -> dict[str, Any]:
        return self.model_dump(exclude={"name"}, exclude_none=True)

    def file_name(self) -> str:
        """The name without any folder, and fit for every file system. Its suffixes stay."""
        plain = re.sub(r"[^\w .,()+&@#-]", "_", re.split(r"[/\\]", self.name)[-1])
        return plain[-60:].strip(". ") or "tweets"


class PredictOptions(Options):
    format: Literal[FORMATS] = "csv"  # type: ignore[valid-type]
    verbatim: bool = False


class PostOptions(Options):
    time_column: Setting | None = None
    airline_column: Setting | None = None
    date_order: Setting | None = None
    time_zone: Setting | None = None
    label_column: Setting | None = None


class SummarizeOptions(PostOptions):
    airline: Setting | None = None
    since: Setting | None = None
    until: Setting | None = None


class PageOptions(PredictOptions, SummarizeOptions):
    """The page asks for the scored file and the dashboard at once."""


class Question(Refusal):
    kind: str | None = Field(None, description="The kind of doubt")
    statement: str | None = Field(None, description="The cause alone, without the remedy")
    option: str | None = Field(None, description="The query parameter that would settle it")
    choices: list[str] = Field([], description="Its likely values")
    examples: list[str] = Field([], description="For each choice, its sheets and first values")
