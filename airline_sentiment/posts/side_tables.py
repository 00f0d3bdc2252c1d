"""The parts of a post that X keeps apart from it: in a page's includes, or an archive's notes."""

import html
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from airline_sentiment.posts.fields import value_at
from airline_sentiment.tables import open_table
from airline_sentiment.tables.reader import naming
from airline_sentiment.tables.table import Record

_ARCHIVED_POSTS = re.compile(r"tweets?(?:-part\d+)?\.js")
_COMPARED_CHARACTERS = 100


def with_includes(posts: list[Record], includes: Any) -> list[Record]:
    """Posts of API v2, with the handles that they name by id, and the text of what they repost."""
    originals = _by_id(includes, "tweets") | _by_id(includes, "posts")
    users = _by_id(includes, "users")
    return [_completed(post, originals, users) for post in posts]


def _completed(post: Record, originals: dict[str, Any], users: dict[str, Any]) -> Record:
    added = {"author_username": value_at(users.get(str(post.get("author_id"))), "username")}
    addressee = users.get(str(post.get("in_reply_to_user_id")))
    added["in_reply_to_username"] = value_at(addressee, "username")
    references = post.get("referenced_tweets") or post.get("referenced_posts")
    if reference := value_at(references, "retweeted") or value_at(references, "reposted"):
        original = originals.get(str(value_at(reference, "id")), reference)
        note = value_at(original, "note_tweet") or value_at(original, "note_post")
        added["retweet_text"] = value_at(note, "text") or value_at(original, "text")
    return {**post, **{key: value for key, value in added.items() if value}}


def _by_id(includes: Any, key: str) -> dict[str, Any]:
    items = value_at(includes, key)
    return {str(value_at(it, "id")): it for it in items} if type(items) is list else {}


def archived_notes(path: Path) -> dict[str, str]:
    """The long posts that lie beside an archive's tweets.js, by how they open. They share no id."""
    texts = []
    for beside in (
        path.parent.glob("note-tweet*.js") if _ARCHIVED_POSTS.fullmatch(path.name) else ()
    ):
        with open_table(beside) as file, naming(file.name):
            texts += [value_at(it, "noteTweet", "core", "text") for it in file.json_values()]
    return {_opening(text): text for text in texts if type(text) is str}


def with_notes(posts: Iterable[Record], notes: dict[str, str]) -> Iterator[Record]:
    for post in posts:
        text = str(post.get("full_text"))
        is_cut = "…" in text[-30:] or len(text) > 2 * _COMPARED_CHARACTERS
        note = notes.get(_opening(text)) if is_cut else None
        yield {**post, "note_tweet": {"text": note}} if note else post


def _opening(text: str) -> str:
    return re.sub(r"https?://\S+|@\w+|\W", "", html.unescape(text))[:_COMPARED_CHARACTERS]
