"""The process that works on one uploaded file: a job comes in as JSON, and its outcome goes out."""

import json
import sys
from pathlib import Path
from typing import Any

from airline_sentiment import load
from airline_sentiment.errors import NeedsFlag, UserError
from airline_sentiment.inference.scoring import score_file
from airline_sentiment.tables import open_table, write_table


def outcome_of(command: str, **job: Any) -> dict[str, Any]:
    """The `messages`, whose last has the totals, or else the `refusal`."""
    try:
        return {"messages": {"predict": _predict, "summarize": _summarize}[command](**job)}
    except NeedsFlag as error:
        return {"refusal": {"message": str(error), "flag": error.flag, "choices": error.choices}}
    except UserError as error:
        return {"refusal": {"message": str(error)}}


def _predict(model: str, source: str, output: str, **reading: str) -> list[str]:
    with open_table(source, **reading) as reader, write_table(output) as writer:
        tally = score_file(load(model), reader, writer)
    return [*reader.problems, f"Scored {tally}"]


def _summarize(model: str, source: str, output: str, **options: str) -> list[str]:
    from airline_sentiment.reports.dashboard import render_dashboard, warnings_about
    from airline_sentiment.summary import summarize_table

    reading = {name: options.pop(name, None) for name in ("text_column", "encoding")}
    with open_table(source, **reading) as reader:
        summary = summarize_table(reader, load(model), name=Path(source).name, **options)
    Path(output).write_text(render_dashboard(summary), encoding="utf-8", errors="replace")
    return [*warnings_about(summary), f"Summarized {summary}."]


if __name__ == "__main__":
    json.dump(outcome_of(**json.loads(sys.argv[1])), sys.stdout)
