"""What a training config may say. docs/config.md describes each key."""

from typing import Annotated, Generic, Literal, Self, TypeVar

from pydantic import (
    Field,
    model_validator,
)

from airline_sentiment.datasets.settings import AnyCase, Data, Keyword, Location, Section, Share
from airline_sentiment.inference.heads import BUILT_IN, Head
from airline_sentiment.inference.manifest import Architecture
from airline_sentiment.text.cleaner import STEPS

Rate = Annotated[float, Field(ge=0, lt=1)]
Seed = Annotated[int, Field(ge=0, lt=2**31)]
Count = Annotated[int, Field(ge=1)]
Step = Literal[STEPS]  # type: ignore[valid-type]
_OPTIONAL_HEADS = tuple(BUILT_IN)[1:]
HeadName = Literal[_OPTIONAL_HEADS]  # type: ignore[valid-type]
WordCount = Annotated[int, Field(ge=3, le=1_000_000)]
Width = Annotated[int, Field(ge=1, le=2048)]
LearningRate = Annotated[float, Field(gt=0, le=1)]
Value = TypeVar("Value", bound=float)


class Tokenizer(Section):
    num_words: WordCount | None = 1024
    min_count: Count = 1
    unknown_id: bool = False
    length: Annotated[int, Field(ge=1, le=10_000)] | None = None


class Network(Section):
    cell: Literal["lstm", "gru", "rnn"] = "lstm"
    embedding: Width = 32
    units: Width = 256
    bidirectional: bool = False
    pooling: Literal["last", "max_sum"] = "last"
    hidden: Annotated[int, Field(ge=0, le=2048)] = 0
    dropout: Rate = 0.3

    @property
    def architecture(self) -> Architecture:
        return Architecture(**self.model_dump(exclude={"dropout"}))


class Fitting(Section):
    epochs: Count = 10
    batch_size: Count = 128
    learning_rate: LearningRate = 0.001
    decay: bool = False
    patience: Count | None = None
    class_weights: bool = False
    clip_norm: Annotated[float, Field(gt=0)] | None = None
    word_dropout: Rate = 0.0
    like_lengths: bool = False


class Teacher(Section):
    model: str = "FacebookAI/roberta-base"
    folder: Location | None = None
    unlabelled: Annotated[Literal["public"] | Location | None, Keyword, AnyCase] = "public"
    licence: str = "not stated"
    languages: list[str] = []
    own_rows_only: bool = False
    epochs: Count = 3
    learning_rate: LearningRate = 6e-5
    altered_copies: Annotated[int, Field(ge=0, le=2_000_000)] = 0


class Corpus(Section):
    """Our own corpus, beside the data."""

    weight: Annotated[float, Field(gt=0, le=10)] = 1.0
    taught_by: str | None = None


class Range(Section, Generic[Value]):
    low: Value
    high: Value
    log: bool = False

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.low > self.high or (self.log and self.low <= 0):
            raise ValueError("low must not pass high, and on a log scale must be above 0")
        return self


class Search(Section):
    """What `tune` may vary: a list to choose from, or a range. The rest stays as configured."""

    num_words: list[WordCount] | Range[WordCount] = []
    embedding: list[Width] | Range[Width] = []
    units: list[Width] | Range[Width] = []
    dropout: list[Rate] | Range[Rate] = []
    learning_rate: list[LearningRate] | Range[LearningRate] = []
    cleaning: list[Step] = []


class Config(Section):
    version: Literal[2] = 2
    name: Annotated[str, Field(pattern=r"^\w[\w .-]*$")] = "model"
    seed: Seed = 1
    data: Data = Data()
    start_from: Annotated[Literal["shipped", "open"] | Location | None, Keyword, AnyCase] = None
    heads: list[HeadName] = ["reason"]
    cleaning: list[Step] = []
    tokenizer: Tokenizer = Tokenizer()
    network: Network = Network()
    fitting: Fitting = Fitting()
    teacher: Teacher | None = None
    second_teacher: Teacher | None = None
    corpus: Corpus | None = None
    turns: bool = False
    lessons: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    target_accuracy: Share = 0.95
    search: Search = Search()

    @property
    def asked(self) -> list[Head]:
        return [head for name, head in BUILT_IN.items() if name in ("sentiment", *self.heads)]

    @property
    def teachers(self) -> dict[str, Teacher]:
        """By their keys, which also name their folders."""
        both = {"teacher": self.teacher, "second_teacher": self.second_teacher}
        return {key: it for key, it in both.items() if it}
