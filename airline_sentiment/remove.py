"""`airline-sentiment remove`."""

from typing import Annotated

from airline_sentiment.command import TimeZone, WorkspaceFolder, run, text_option
from airline_sentiment.errors import UserError
from airline_sentiment.support.console import say


def main(
    workspace: WorkspaceFolder,
    author: Annotated[
        list[str] | None, text_option("HANDLE", "This author's posts. May be repeated.")
    ] = None,
    before: Annotated[str | None, text_option("DATE", "All posts before this day.")] = None,
    time_zone: TimeZone = None,
) -> None:
    """Remove posts from a workspace, for good."""
    if (not author) == (before is None) or not all(it.strip("@ ") for it in author or []):
        raise UserError("Give either --author and a handle, or --before and a date.")
    from airline_sentiment.posts.times import moment_named, zone_named
    from airline_sentiment.workspace.folder import Workspace
    from airline_sentiment.workspace.rewriting import remove

    end = moment_named(before, zone_named(time_zone), "before")
    say(f"Posts removed: {remove(Workspace.open(workspace), author or [], end):,}.")


if __name__ == "__main__":
    run(main)
