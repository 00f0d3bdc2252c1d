"""The process that works on one file: a job comes in as JSON, and its outcome goes out."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pyarrow as pa

from airline_sentiment import load
from airline_sentiment.errors import UserError
from airline_sentiment.inference.scoring import predict_file
from airline_sentiment.service.wording import NAMINGS, as_question
from airline_sentiment.support.notices import Naming, Notice, Question

_READING = ("text_column", "sheet", "encoding")


def outcome_of(
    command: str, source: str, output: str, wording: str, **options: Any
) -> dict[str, Any]:
    """The `messages`, whose last has the totals, and any open `question`. Or else the `refusal`.

    The `statements` are the messages without their remedies and examples.
    """
    naming = NAMINGS[wording]
    try:
        notices = _COMMANDS[command](Path(source), Path(output), naming, **options)
    except Question as question:
        return {"refusal": as_question(question.notice, naming)}
    except UserError as error:
        return {"refusal": {"detail": str(error).replace(output, Path(output).name)}}
    doubts = (as_question(notice, naming) for notice in notices if notice.choices)
    return {
        "messages": [it.worded(naming) for it in notices],
        "statements": [it.statement for it in notices],
        "question": next(doubts, None),
    }


def _predict(source: Path, output: Path, _: Naming, model: str, **options: Any) -> list[Notice]:
    classifier = load(model)
    *notices, totals = predict_file(source, output, classifier, name=source.name, **options)
    return [*notices, Notice("model", f"Model: {classifier.manifest.credit}"), totals]


def _summarize(
    source: Path,
    output: Path,
    naming: Naming,
    model: str,
    answers: pa.Table | None = None,
    **options: Any,
) -> list[Notice]:
    from airline_sentiment.reports.summary_file import write_summary
    from airline_sentiment.summary.sources import scope_of, summarize_sources
    from airline_sentiment.workspace.staging import Reading

    about = (options.pop(name, None) for name in ("since", "until", "airline"))
    scope, reading = scope_of(options.get("time_zone"), *about), Reading(**options)
    summary = summarize_sources([source], load(model), reading, scope, None, source.name, answers)
    return write_summary(summary, output, naming)


def _both(
    source: Path,
    output: Path,
    naming: Naming,
    model: str,
    format: str,
    verbatim: bool,
    **options: Any,
) -> list[Notice]:
    """The scored file, and `dashboard.html` beside it, from one scoring."""
    classifier, kept = load(model), output.with_name("answers")
    reading = {name: options.get(name) for name in _READING}
    with pa.ipc.new_file(str(kept), classifier.schema) as answers:
        *notices, totals = predict_file(
            source,
            output,
            classifier,
            format=format,
            verbatim=verbatim,
            bom=True,
            also=answers.write_batch,
            name=source.name,
            **reading,
        )
    table, page = (
        pa.ipc.open_file(pa.memory_map(str(kept))).read_all(),
        output.with_name("dashboard.html"),
    )
    try:
        notices += _summarize(source, page, naming, model, table, **options)[:-1]
    except Question as question:  # The scored file needs no times, so it stands.
        notices.append(question.notice)
    return [*dict.fromkeys(notices), totals]


def _add(source: Path, _: Path, __: Naming, workspace: str, **options: Any) -> list[Notice]:
    from airline_sentiment.workspace.files import add_files
    from airline_sentiment.workspace.staging import Reading

    return add_files([source], Path(workspace), Reading(**options), name=source.name)


def _rescore(workspace: Path, _: Path, __: Naming) -> list[Notice]:
    from airline_sentiment.workspace.files import add_files
    from airline_sentiment.workspace.staging import Reading

    return add_files([], workspace, Reading(), rescore=True)


_COMMANDS: dict[str, Callable[..., list[Notice]]] = {
    "predict": _predict,
    "summarize": _summarize,
    "both": _both,
    "add": _add,
    "rescore": _rescore,
}

if __name__ == "__main__":
    json.dump(outcome_of(**json.loads(sys.argv[1])), sys.stdout)
