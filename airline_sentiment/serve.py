"""`airline-sentiment serve`."""

from typing import Annotated

from typer import Option

from airline_sentiment import load
from airline_sentiment.command import Model, run
from airline_sentiment.errors import needs_extra


def main(
    model: Model = None,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(help="The port, or 0 for any free one.")] = 8000,
) -> None:
    """Answer over HTTP, and in a browser."""
    with needs_extra("serve"):
        from airline_sentiment.service.server import serve
    serve(load(model), host, port)


if __name__ == "__main__":
    run(main)
