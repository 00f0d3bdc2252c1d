"""The whole job of `add`, from the names that a user gives to what is said at the end."""

import re
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from airline_sentiment.errors import UserError
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.folder import read_model
from airline_sentiment.posts.airlines import read_airlines, write_airlines
from airline_sentiment.support.atomic import replacing_file
from airline_sentiment.support.notices import Notice, Question
from airline_sentiment.tables import TableFile, open_table
from airline_sentiment.workspace.adding import Intake
from airline_sentiment.workspace.folder import AIRLINES, Workspace, is_workspace
from airline_sentiment.workspace.models import adopt, keep_to, model_for
from airline_sentiment.workspace.record import Scorer
from airline_sentiment.workspace.rewriting import refresh
from airline_sentiment.workspace.staging import Reading

# Not .txt: each line of a stray note would become a post.
_EXPORT = re.compile(
    r"(?i)(?![.~]).*\.(?:(?:csv|tsv|json|jsonl|ndjson)(?:\.(?:gz|bz2|xz|zst))?"
    r"|parquet|xls[xmb]?|ods|zip)|tweets(?:-part\d+)?\.js"
)


def add_files(
    sources: Sequence[str | Path],
    folder: Path,
    reading: Reading,
    *,
    model: Path | None = None,
    airlines: Path | None = None,
    rescore: bool = False,
    name: str | None = None,
) -> list[Notice]:
    """`name` is what to call a single file. The last notice has the totals."""
    paths, notices = files_among(sources)
    model_folder, own = model_for(folder, model), read_airlines(airlines) if airlines else []
    scorer = Scorer(Classifier(read_model(model_folder)))
    workspace = Workspace.open(folder, create=bool(paths or own))
    (adopt if rescore else keep_to)(workspace, model_folder)
    if own:
        with replacing_file(workspace.path / AIRLINES) as draft:
            write_airlines(dict.fromkeys([*workspace.airlines().own, *own]), draft)
    notices.append(Notice("model", f"Model: {scorer.classifier.manifest.credit}"))
    if rescore or own:
        posts, verb = (
            refresh(workspace, scorer if rescore else None),
            "Scored" if rescore else "Sorted by airline",
        )
        notices.append(Notice("totals", f"{verb} again: {posts:,} posts."))
    if paths:
        intake = Intake(workspace, scorer, workspace.airlines(), reading)
        with Opener(paths, reading.encoding, name) as files:
            added = intake.add(files)
        if reading.date_order:
            workspace.remember("date_order", reading.date_order)
        notices = [*added.notices, *notices, Notice("totals", str(added))]
    return notices


def files_among(sources: Sequence[str | Path]) -> tuple[list[str | Path], list[Notice]]:
    """The files, with each folder's exports in its place, and a notice of what else it holds."""
    paths: list[str | Path] = []
    notices = []
    for source in sources:
        if is_workspace(source):
            raise UserError(f"{source} is a workspace. Name it alone, or after --workspace.")
        if not Path(source).is_dir():
            paths.append(source)
            continue
        found = files_in(Path(source))
        if not (exports := [it for it in found if is_export(it) and it.stat().st_size]):
            raise UserError(f"The folder {source} holds no CSV, JSON, Parquet or Excel file.")
        paths += exports
        if others := [it.name for it in sorted(set(found) - set(exports))]:
            listed = ", ".join(others[:5]) + ", ..." * (len(others) > 5)
            notices.append(
                Notice("skipped", f"Passed over in {source}, as empty or no export: {listed}")
            )
    return paths, notices


def files_in(folder: Path) -> list[Path]:
    """At any depth, but for hidden files, workspaces and linked folders."""
    found = []
    for path in sorted(folder.glob("[!.]*")):
        if path.is_file():
            found.append(path)
        elif path.is_dir() and not (path.is_symlink() or is_workspace(path)):
            found += files_in(path)
    return found


def is_export(path: Path) -> bool:
    return bool(_EXPORT.fullmatch(path.name))


class Opener:
    """Opens files in turn. As a context, it puts the open one's name before a question."""

    def __init__(self, paths: Sequence[str | Path], encoding: str | None, name: str | None) -> None:
        self._paths, self._encoding, self._name = paths, encoding, name
        self._current = ""

    def __enter__(self) -> Iterator[TableFile]:
        self._files = self._opened()
        return self._files

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        self._files.close()
        if isinstance(error, Question) and len(self._paths) > 1:
            statement = f"{self._current}: {error.notice.statement}"
            raise Question(replace(error.notice, statement=statement)) from error

    def _opened(self) -> Generator[TableFile, None, None]:
        for path in self._paths:
            self._current = str(path)
            with open_table(path, encoding=self._encoding, name=self._name) as file:
                yield file
