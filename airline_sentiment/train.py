"""Train a model from a config, and write it beside its report."""

from pathlib import Path

from airline_sentiment.command import add_config_flags, data_flags, parser_for, run


def main() -> None:
    parser = parser_for("train", __doc__)
    add_config_flags(parser)
    parser.add_argument(
        "--output", type=Path, metavar="DIR", help="default: runs/ and the config's name"
    )
    args = parser.parse_args()

    from airline_sentiment.training.config_file import read_config
    from airline_sentiment.training.results import summary_of
    from airline_sentiment.training.run import train

    config = read_config(args.config, **data_flags(args))
    output = args.output or Path("runs", config.name)
    print(summary_of(train(config, output), output))
    print(f"Model: {output / 'model'}")


if __name__ == "__main__":
    run(main)
