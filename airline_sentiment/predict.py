"""`airline-sentiment predict`."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from airline_sentiment import UserError, load
from airline_sentiment.command import (
    Encoding,
    Model,
    Sheet,
    TextColumn,
    name_model,
    run,
    text_option,
)
from airline_sentiment.support.console import printable, say, tell

if TYPE_CHECKING:
    from airline_sentiment.inference.classifier import Classifier

_FILE = (
    "CSV, TSV, JSON, JSON lines, Parquet, xlsx or plain lines, or a workspace. - is standard input."
)


def main(
    file: Annotated[str | None, Argument(metavar="[FILE]", help=_FILE)] = None,
    text: Annotated[list[str] | None, text_option("TEXT...", "Texts, instead of a file.")] = None,
    output: Annotated[
        str, text_option("FILE", ".csv, .jsonl, .parquet or .xlsx. By default, standard output.")
    ] = "-",
    format: Annotated[str | None, text_option("NAME", "The format, if no suffix tells it.")] = None,
    verbatim: Annotated[
        bool, Option("--verbatim", help="Do not guard CSV cells that look like formulas.")
    ] = False,
    model: Model = None,
    text_column: TextColumn = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
) -> None:
    """Score a file of tweets, or texts on the command line."""
    if (file is None) == (not text):
        raise UserError("Give either a FILE, or --text and some texts.")
    with ExitStack() as stack:
        if file is not None and Path(file).is_dir():
            from airline_sentiment.workspace.export import as_file
            from airline_sentiment.workspace.models import model_for

            model, file = model_for(file, model), str(stack.enter_context(as_file(file)))
        classifier = load(model)
        if file is None:
            _predict_texts(text or [], classifier, output, format, verbatim)
        else:
            from airline_sentiment.inference.scoring import predict_file

            reading: dict[str, Any] = {
                "text_column": text_column,
                "sheet": sheet,
                "encoding": encoding,
            }
            tell(
                predict_file(file, output, classifier, format=format, verbatim=verbatim, **reading)
            )
    name_model(classifier)
    if output != "-":
        say(f"Written to {output}")


def _predict_texts(
    texts: list[str], classifier: "Classifier", output: str, format: str | None, verbatim: bool
) -> None:
    import pyarrow as pa

    from airline_sentiment.inference.columns import with_predictions
    from airline_sentiment.support.arrays import strings

    column = strings(texts)
    scored = with_predictions(pa.record_batch([column], ["text"]), classifier.score(column))
    if output == "-" and not format:
        print("\n\n".join(map(_for_terminal, scored.to_pylist())))
        return
    from airline_sentiment.tables import write_table

    with write_table(output, verbatim=verbatim, format=format) as writer:
        writer.write(scored)
    tell(writer.notices())


def _for_terminal(row: dict[str, object]) -> str:
    shown = {
        name: f"{v:.3f}" if isinstance(v, float) else v for name, v in row.items() if v is not None
    }
    return "\n".join(f"{name:<16} {printable(str(value))}" for name, value in shown.items())


if __name__ == "__main__":
    run(main)
