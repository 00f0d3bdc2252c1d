"""The process that works on one uploaded file: a job comes in as JSON, and its outcome goes out."""

import json
import sys
from pathlib import Path
from typing import Any

from airline_sentiment import load
from airline_sentiment.errors import UserError
from airline_sentiment.service.wording import NAMINGS, as_question
from airline_sentiment.support.notices import Question


def outcome_of(
    command: str, model: str, source: str, output: str, wording: str, **options: Any
) -> dict[str, Any]:
    """The `messages`, whose last has the totals, and any open `question`. Or else the `refusal`."""
    naming, name = NAMINGS[wording], Path(source).name
    try:
        if command == "predict":
            from airline_sentiment.inference.scoring import predict_file

            notices = predict_file(source, output, load(model), name=name, **options)
        else:
            from airline_sentiment.reports.summary_file import summarize_file

            notices = summarize_file(
                source, Path(output), load(model), naming, name=name, **options
            )
    except Question as question:
        return {"refusal": as_question(question.notice, naming)}
    except UserError as error:
        return {"refusal": {"detail": str(error).replace(output, Path(output).name)}}
    doubts = (as_question(notice, naming) for notice in notices if notice.choices)
    return {"messages": [it.worded(naming) for it in notices], "question": next(doubts, None)}


if __name__ == "__main__":
    json.dump(outcome_of(**json.loads(sys.argv[1])), sys.stdout)
