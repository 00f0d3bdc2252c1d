"""All but the text and the time of a post: which it is, who wrote it, and to whom."""

from collections.abc import Sequence

import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.posts.fields import Fields
from airline_sentiment.posts.labels import FALSE_SPELLINGS, TRUE_SPELLINGS
from airline_sentiment.posts.platforms import HANDLE, X_MARKS, paths
from airline_sentiment.posts.roles import named, with_role
from airline_sentiment.support.arrays import from_numpy, string, strings, to_numpy
from airline_sentiment.text.patterns import matching, replace
from airline_sentiment.text.words import rewrite_where

_OPENING_HANDLE = rf"^\W?{HANDLE}"
_RETWEETED_HANDLE = rf"^(?i:RT) {HANDLE}"
_BLUESKY_POST = r"^at://([^/]+)/app\.bsky\.feed\.post/([^/]+)$"


def details_of(fields: Fields, text_column: str) -> dict[str, pa.Array]:
    """A value that the file lacks is null. A retweet's `reply_to_author` is whom it repeats."""
    ids = _plain_ids(_cells(fields, "id"))
    texts = pc.coalesce(fields.at(text_column), string(""))
    is_repost = fields.has([*paths("original"), *paths("repost")])
    is_repost = is_repost | to_numpy(_is_spelt(fields, "repost", TRUE_SPELLINGS))
    is_repost |= to_numpy(matching(texts, "^(?i:RT) @"))
    (opening,) = pc.extract_regex(texts, _OPENING_HANDLE).flatten()
    addressee = pc.coalesce(pc.utf8_ltrim(_cells(fields, "reply_to_author"), "@"), opening)
    if is_repost.any():
        (repeated,) = pc.extract_regex(texts, _RETWEETED_HANDLE).flatten()
        addressee = pc.if_else(from_numpy(is_repost), repeated, addressee)
    return {
        "id": ids,
        "author": pc.utf8_ltrim(_cells(fields, "author"), "@"),
        "link": _links(fields, ids),
        "reply_to": _plain_ids(_cells(fields, "reply_to")),
        "reply_to_author": addressee,
        "is_repost": from_numpy(is_repost),
        "is_outbound": _is_spelt(fields, "inbound", FALSE_SPELLINGS),
    }


def _is_spelt(fields: Fields, role: str, spellings: Sequence[str]) -> pa.BooleanArray:
    flags = pc.ascii_lower(fields.short(*with_role(fields.rows.schema.names, role)))
    return pc.is_in(flags, strings(spellings))


def _cells(fields: Fields, role: str) -> pa.StringArray:
    """A column such as `user` may hold a name, or else an object that a path reaches into."""
    places = [*paths(role), *with_role(fields.rows.schema.names, role)]
    plain = [_where(fields.first([it]), r"^[^{\[].{0,500}$") for it in places if fields.at(it)]
    return pc.utf8_trim_whitespace(pc.coalesce(*plain, fields.first([])))


def _plain_ids(ids: pa.StringArray) -> pa.StringArray:
    """pandas writes 3 as 3.0 in a column with gaps, and Reddit puts a parent's kind before it."""
    is_dressed = pc.and_kleene(ids.is_valid(), matching(ids, r"^t\d_|\.0$|\dE\+"))
    return rewrite_where(ids, is_dressed, _undressed)


def _undressed(ids: pa.StringArray) -> pa.StringArray:
    """A spreadsheet leaves 1.58E+18 of a long id, which tells no post from another."""
    return pc.if_else(
        matching(ids, r"^[\d.,]+E\+\d+$"), string(None), replace(ids, r"^t\d_|\.0$", "")
    )


def _links(fields: Fields, ids: pa.StringArray) -> pa.StringArray:
    given = replace(_cells(fields, "link"), "^/r/", "https://www.reddit.com/r/")
    made = [
        replace(_where(ids, _BLUESKY_POST), _BLUESKY_POST, r"https://bsky.app/profile/\1/post/\2")
    ]
    if named(fields.rows.schema.names, X_MARKS):
        start, numbers = string("https://x.com/i/status/"), _where(ids, r"^\d{15,19}$")
        made.append(pc.binary_join_element_wise(start, numbers, string("")))
    return pc.coalesce(_where(given, "^https?://"), *made)


def _where(values: pa.StringArray, pattern: str) -> pa.StringArray:
    return pc.if_else(matching(values, pattern), values, string(None))
