"""The model that scores a workspace's posts, and those that did before it."""

import time
from pathlib import Path

from airline_sentiment.errors import UserError
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.folder import (
    NOTICE,
    PRETRAINED,
    locate,
    read_model,
    write_model,
)
from airline_sentiment.workspace.folder import Workspace, is_workspace
from airline_sentiment.workspace.record import Scorer
from airline_sentiment.workspace.segments import segments_of

MODELS = "models"


def adoptions(workspace: Workspace) -> list[Path]:
    """The models' folders, the one in use last."""
    names = workspace.ask("SELECT model FROM adoptions ORDER BY rowid")
    return [workspace.path / it if "/" in it else PRETRAINED / it for (it,) in names]


def model_for(source: str | Path, given: Path | None) -> Path:
    """The model that the user named, or else that of the workspace at `source`, or the default."""
    if given is None and is_workspace(source):
        return next(reversed(adoptions(Workspace.open(source))), locate(None))
    return locate(given)


def keep_to(workspace: Workspace, folder: Path) -> None:
    """A workspace takes any model until it has posts, since a first add may have failed."""
    earlier = adoptions(workspace)
    if earlier[-1:] == [folder]:
        return
    if not (earlier and segments_of(workspace)):
        adopt(workspace, folder)
        workspace.ask("DELETE FROM adoptions WHERE rowid < (SELECT max(rowid) FROM adoptions)")
        return
    in_use, named = (Scorer(Classifier(read_model(it))) for it in (earlier[-1], folder))
    if in_use.checksum != named.checksum:
        raise UserError(
            f"This workspace keeps to the model {in_use.classifier.manifest.name}. Leave out "
            "--model, or change it first: add --workspace DIR --rescore --model MODEL"
        )


def adopt(workspace: Workspace, folder: Path) -> None:
    """A shipped model goes by its name. Any other is copied in, since its folder may change."""
    name = folder.name
    if folder.parent != PRETRAINED:
        model = read_model(folder)
        name = f"{MODELS}/{Scorer(Classifier(model)).checksum}"
        with workspace.scratch() as scratch, workspace.locked(MODELS):
            if not (workspace.path / name).exists():
                write_model(model, scratch / "model")
                if (folder / NOTICE).is_file():
                    (scratch / "model" / NOTICE).write_bytes((folder / NOTICE).read_bytes())
                (workspace.path / MODELS).mkdir(exist_ok=True)
                (scratch / "model").rename(workspace.path / name)
    workspace.ask(
        """INSERT INTO adoptions SELECT ?1, ?2
        WHERE ?1 IS NOT (SELECT model FROM adoptions ORDER BY rowid DESC LIMIT 1)""",
        [name, time.time()],
    )


def go_back(workspace: Workspace) -> None:
    workspace.ask(
        """DELETE FROM adoptions WHERE rowid = (SELECT max(rowid) FROM adoptions)
        AND rowid > (SELECT min(rowid) FROM adoptions)"""
    )
