"""The shapes of requests and answers, and the refusal of a request that does not fit."""

import json
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar

from fastapi import HTTPException
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, create_model

from airline_sentiment.inference.columns import NOTES
from airline_sentiment.inference.heads import Head
from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.service.limits import MAX_CHARACTERS, MAX_TEXTS


def _without_lone_surrogates(value: object) -> object:
    """Cutting a JavaScript string can leave half an emoji, which should not cost the batch."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


Text = Annotated[str, Field(max_length=MAX_CHARACTERS), BeforeValidator(_without_lone_surrogates)]


class Texts(BaseModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"texts": ["My bag is lost"]}]})
    texts: list[Text | None] = Field(max_length=MAX_TEXTS, fail_fast=True)


class OneText(BaseModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"text": "My bag is lost"}]})
    text: Text


class Prediction(BaseModel):
    """Only a blank text goes without a sentiment and probabilities."""

    pred_sentiment: Literal[SENTIMENTS] | None  # type: ignore[valid-type]
    pred_confidence: float | None
    pred_negative: float | None
    pred_neutral: float | None
    pred_positive: float | None
    pred_reason: str | None = Field(description="What a complaint is about")
    pred_review: bool = Field(description="Whether a person should look")
    pred_note: Literal[NOTES] | None = Field(description="Why")  # type: ignore[valid-type]


class Word(BaseModel):
    word: str
    weight: float = Field(description="Its share of the predicted class's log-odds")


def answer_shapes(heads: Sequence[Head]) -> tuple[type[BaseModel], type[BaseModel]]:
    """The answers of /predict and /explain, with a field for each of the model's further heads."""
    more: dict[str, Any] = {
        head.layer: (bool if head.kind == "yes_no" else str | None, _described(head))
        for head in heads
        if head.column not in Prediction.model_fields
    }
    one = create_model("Prediction", __base__=Prediction, __doc__=Prediction.__doc__, **more)
    each: Any = list[one]  # type: ignore[valid-type]
    many = create_model("Predictions", predictions=(each, Field(description="In the texts' order")))
    return many, create_model("Explanation", __base__=one, text=(str, ...), words=(list[Word], ...))


def _described(head: Head) -> Any:
    labels = ", ".join(head.labels)
    kinds = {"one_of": f"One of {labels}", "any_of": f"Any of {labels}, joined by ;"}
    return Field(alias=head.column, description=kinds.get(head.kind))


class Health(BaseModel):
    status: Literal["ok"] = "ok"
    model: str = Field(description="The name in the model's manifest")
    checksum: str = Field(description="The SHA-256 of model.onnx, which tells namesakes apart")


class Refusal(BaseModel):
    detail: str = Field(description="The cause and the remedy")


Body = TypeVar("Body", Texts, OneText)


def parse(body: bytes, shape: type[Body]) -> Body:
    try:
        return shape.model_validate(json.loads(body))
    except ValidationError as error:
        cause = first_fault(error.errors(include_input=False))
    except (ValueError, RecursionError):
        cause = "The body is not valid JSON in UTF-8."
    example = json.dumps(shape.model_json_schema()["examples"][0])
    raise HTTPException(422, f"{cause} Send JSON such as {example}.")


def first_fault(faults: Sequence[Mapping[str, Any]]) -> str:
    """Where and what, and never the value, which the caller's logs would keep."""
    return f"{'.'.join(map(str, faults[0]['loc'])) or 'body'}: {faults[0]['msg']}."


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Refusal} for status in statuses}


def described_body(media_type: str, schema: dict[str, Any]) -> dict[str, Any]:
    """OpenAPI for a body that the route reads itself, within a limit and off the event loop."""
    return {"requestBody": {"required": True, "content": {media_type: {"schema": schema}}}}
