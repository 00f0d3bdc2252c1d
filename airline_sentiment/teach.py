"""Run a config's teacher alone. `train` runs whichever of its stages are missing."""

from pathlib import Path

from airline_sentiment.command import add_config_flags, data_flags, parser_for, run


def main() -> None:
    parser = parser_for("teach", __doc__)
    add_config_flags(parser)
    parser.add_argument("--output", type=Path, metavar="DIR", help="the run's folder, as for train")
    parser.add_argument(
        "--stage",
        choices=("finetune", "label", "vectors"),
        help="run this stage, even if it is done",
    )
    args = parser.parse_args()

    from airline_sentiment.training.config_file import read_config
    from airline_sentiment.training.dataset import split_dataset
    from airline_sentiment.training.teacher.stages import teach

    config = read_config(args.config, **data_flags(args))
    output = args.output or Path("runs", config.name)
    print(f"Teacher: {teach(config, split_dataset(config.data), output, args.stage)}")


if __name__ == "__main__":
    run(main)
