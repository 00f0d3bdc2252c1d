"""`airline-sentiment serve`."""

import os
from pathlib import Path
from typing import Annotated

from typer import Option

from airline_sentiment import load
from airline_sentiment.command import Model, TimeZone, run, text_option
from airline_sentiment.errors import UserError, needs_extra


def main(
    model: Model = None,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(help="The port, or 0 for any free one.")] = 8000,
    workspace: Annotated[
        Path | None, text_option("DIR", "Open the desk, on this workspace.")
    ] = None,
    watch: Annotated[
        Path | None, text_option("FOLDER", "Add each export that appears here.")
    ] = None,
    webhook: Annotated[
        str | None,
        text_option("URL", "Tell of spikes and urgent posts."),
    ] = None,
    time_zone: TimeZone = None,
    allow_host: Annotated[
        list[str] | None, text_option("NAME", "A further name of the desk. May be repeated.")
    ] = None,
) -> None:
    """Answer over HTTP, and in a browser."""
    if workspace is None and (watch or webhook or time_zone or allow_host):
        raise UserError("--watch, --webhook, --time-zone and --allow-host need --workspace DIR.")
    with needs_extra("serve"):
        from airline_sentiment.service.server import serve, serve_desk
    if workspace is None:
        serve(load(model), host, port)
    else:
        from airline_sentiment.service.desk.state import Settings

        webhook = webhook or os.environ.get("AIRLINE_SENTIMENT_WEBHOOK")
        serve_desk(
            Settings(workspace, model, watch, webhook, time_zone, allow_host or []), host, port
        )


if __name__ == "__main__":
    run(main)
