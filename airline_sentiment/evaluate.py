"""Report on a model with any labelled file, less the rows that it was trained on."""

from pathlib import Path

from airline_sentiment import load
from airline_sentiment.command import add_label_flags, add_model_flag, data_flags, parser_for, run


def main() -> None:
    parser = parser_for("evaluate", __doc__)
    parser.add_argument("data", type=Path, metavar="FILE", help="tweets with their true labels")
    parser.add_argument("--output", type=Path, required=True, metavar="DIR", help="for the report")
    add_model_flag(parser)
    add_label_flags(parser)
    args = parser.parse_args()

    from airline_sentiment.training.config import Data
    from airline_sentiment.training.results import evaluate_file, summary_of

    metrics = evaluate_file(Data.model_validate(data_flags(args)), load(args.model), args.output)
    print(summary_of(metrics, args.output))


if __name__ == "__main__":
    run(main)
