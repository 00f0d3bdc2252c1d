"""Search the config's `search` section for better settings. Run it again to go on."""

from pathlib import Path

from airline_sentiment.command import add_config_flags, data_flags, parser_for, run
from airline_sentiment.errors import needs_extra


def main() -> None:
    parser = parser_for("tune", __doc__)
    add_config_flags(parser)
    parser.add_argument(
        "--trials", type=int, default=20, metavar="N", help="in all, earlier ones too (default: 20)"
    )
    parser.add_argument("--output", type=Path, required=True, metavar="DIR", help="for the search")
    args = parser.parse_args()
    if args.trials < 1:
        parser.error("--trials must be 1 or more")

    from airline_sentiment.training.config_file import read_config
    from airline_sentiment.training.output import BEST_CONFIG, REPORT

    config = read_config(args.config, **data_flags(args))
    with needs_extra("tune"):
        from airline_sentiment.training.tuning.search import tune

    best = tune(config, args.trials, args.output)
    print(f"Best accuracy on the validation part: {best.value:.4f}")
    print(f"Report: {args.output / REPORT}")
    print(f"Train it with: airline-sentiment train --config {args.output / BEST_CONFIG}")


if __name__ == "__main__":
    run(main)
