"""Answer over HTTP, and offer a page on which to try a tweet or score a file."""

from airline_sentiment import load
from airline_sentiment.command import add_model_flag, parser_for, run
from airline_sentiment.errors import needs_extra


def main() -> None:
    parser = parser_for("serve", __doc__)
    add_model_flag(parser)
    parser.add_argument(
        "--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)"
    )
    parser.add_argument(
        "--port", type=int, default=8000, help="the port, or 0 for any free one (default: 8000)"
    )
    args = parser.parse_args()
    with needs_extra("serve"):
        from airline_sentiment.service.server import serve
    serve(load(args.model), args.host, args.port)


if __name__ == "__main__":
    run(main)
