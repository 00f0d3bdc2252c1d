"""Summaries of files and of workspaces. Files pass through a workspace that is then thrown away."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from pathlib import Path

import pyarrow as pa

from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.posts.airlines import Airlines, read_airlines
from airline_sentiment.posts.times import moment_named, zone_named
from airline_sentiment.summary.build import Scope, Summary, summarize_workspace
from airline_sentiment.support.notices import Notice, Question
from airline_sentiment.tables import TableFile
from airline_sentiment.workspace.adding import Intake
from airline_sentiment.workspace.files import Opener, files_among
from airline_sentiment.workspace.folder import Workspace, is_workspace
from airline_sentiment.workspace.record import Scorer
from airline_sentiment.workspace.staging import Reading


def scope_of(
    time_zone: str | None, since: str | None, until: str | None, airline: str | None
) -> Scope:
    zone = zone_named(time_zone)
    start, end = moment_named(since, zone, "since"), moment_named(until, zone, "until")
    if start and end and start >= end:
        raise Question(
            Notice("date", "The dates end before they start.", "until", "Give {} a later one")
        )
    return Scope(zone, start, end, airline or None)


def summarize_table(
    file: TableFile,
    classifier: Classifier,
    *,
    name: str,
    airline: str | None = None,
    since: str | None = None,
    until: str | None = None,
    **reading: str | None,
) -> Summary:
    """Rows without a prediction are scored. The keywords are `summarize`'s flags."""
    scope = scope_of(reading.get("time_zone"), since, until, airline)
    return _of_files([file], classifier, Reading(**reading), scope, Airlines(), name)


def summarize_sources(
    sources: Sequence[str | Path],
    classifier: Classifier,
    reading: Reading,
    scope: Scope,
    airlines: Path | None = None,
    name: str | None = None,
    answers: pa.Table | None = None,
) -> Summary:
    """Files and folders, or one workspace. `name` and `answers` are for a single file."""
    names = ["Standard input" if str(it) == "-" else Path(it).absolute().name for it in sources]
    title = name or (
        ", ".join(names) if len(names) <= 3 else f"{names[0]} and {len(names) - 1} more"
    )
    if len(sources) == 1 and is_workspace(sources[0]):
        options = asdict(reading) | {"time_zone": None, "airlines": airlines}
        if option := next(filter(options.get, options), None):
            statement = "A workspace's posts have been read already."
            raise Question(Notice(option, statement, option, "Give {} to `add` instead"))
        workspace = Workspace.open(sources[0])
        return summarize_workspace(workspace, workspace.airlines(), scope, classifier.known, title)
    paths, notices = files_among(sources)
    table = Airlines(read_airlines(airlines) if airlines else ())
    with Opener(paths, reading.encoding, name) as files:
        summary = _of_files(files, classifier, reading, scope, table, title, answers)
    return replace(summary, notices=[*notices, *summary.notices])


def _of_files(
    files: Iterable[TableFile],
    classifier: Classifier,
    reading: Reading,
    scope: Scope,
    airlines: Airlines,
    name: str,
    answers: pa.Table | None = None,
) -> Summary:
    airlines = airlines.with_names(filter(None, [scope.us and scope.us.lstrip("@")]))
    with Workspace.temporary() as workspace:
        added = Intake(workspace, Scorer(classifier), airlines, reading, False, answers).add(files)
        summary = summarize_workspace(workspace, airlines, scope, classifier.known, name)
    set_aside = summary.set_aside | {"duplicates": added.duplicates}
    return replace(summary, notices=[*added.notices, *summary.notices], set_aside=set_aside)
