"""The text that a row stands for, which an export often keeps outside its text column."""

import html
import re
from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.posts.fields import Fields
from airline_sentiment.posts.mending import mended
from airline_sentiment.posts.platforms import paths
from airline_sentiment.posts.roles import named, with_role
from airline_sentiment.support.arrays import from_numpy, string, strings, to_numpy

_TWEET_COLUMNS = ("text", "full_text", "rawContent", "content", *paths("text"))
_STAND_INS = ("text", "content")
_REDDIT = ("title", "selftext", "body")
_CUT, _ORIGINAL_CUT = "truncated", "retweeted_status.truncated"
_ENDS_IN_ELLIPSIS = r"…\s*(?:https?://t\.co/\w+)?$"
_CUT_BY_X = re.compile(r"(?s)RT @.*…|.{100,}… ?https?://t\.co/\w+$")
_UNCOUNTED = re.compile(r"^(?:@\w+\s+)+|(?:\s*https://t\.co/\w+)+$")
# X cuts a long post at the last word that fits 280, and counts an emoji or an Asian sign as two.
_CUT_LENGTHS = range(264, 282)
_FIRST_ID_OF_LONG_POSTS = 1_620_000_000_000_000_000  # February 2023.


def whole_texts(fields: Fields, text_column: str) -> tuple[pa.StringArray, np.ndarray]:
    """The text to classify for each row, and whether the source has cut it short."""
    texts, is_whole = fields.at(text_column), np.zeros(len(fields.rows), bool)
    is_cut = is_whole.copy()
    if text_column == "selftext":
        texts = _of_reddit(fields)
    elif named([text_column], _TWEET_COLUMNS):
        others = context_columns(fields.rows.schema.names, text_column)
        if set(others) - set(with_role(others, "id")):
            texts, is_cut, is_whole = _completed(fields, text_column)
    texts = mended(texts)
    return texts, is_cut | (_looks_cut(texts, fields) & ~is_whole)


def context_columns(columns: Sequence[str], text_column: str) -> list[str]:
    """The columns beside the text's that `whole_texts` needs: the rest cannot change its answer."""
    wanted = {*paths("whole"), *paths("original"), *_STAND_INS, *_REDDIT, _CUT, _ORIGINAL_CUT}
    wanted |= {path.partition(".")[0] for path in wanted} | set(with_role(columns, "id")[:1])
    return [column for column in columns if column in wanted and column != text_column]


def _of_reddit(fields: Fields) -> pa.StringArray:
    title, text, comment = (pc.coalesce(fields.first([it]), string("")) for it in _REDDIT)
    post = pc.utf8_trim_whitespace(pc.binary_join_element_wise(title, text, string("\n\n")))
    return pc.if_else(from_numpy(fields.has(["body"])), comment, post)


def _completed(fields: Fields, text_column: str) -> tuple[pa.StringArray, np.ndarray, np.ndarray]:
    """The texts, which of them the source says it cut, and which are known to be whole."""
    *whole_originals, cut_original = (it for it in paths("original") if "retweeted_status." in it)
    longer = sorted(paths("whole"), key=lambda path: "note" not in path)
    is_repost, is_long = fields.has(paths("original")), fields.has(it for it in longer if "." in it)
    stand_ins = _STAND_INS if text_column not in _STAND_INS else ()
    best = fields.first([*paths("original"), *longer, text_column, *stand_ins])
    is_cut = _is_true(fields, _CUT) & ~fields.has(longer) & ~is_repost
    is_cut |= (
        _is_true(fields, _ORIGINAL_CUT) & fields.has([cut_original]) & ~fields.has(whole_originals)
    )
    # A browser is sent the note of every long post, so where some have one, the others are whole.
    has_notes = "legacy" in fields.rows.schema.names and "note_tweet" in fields.rows.schema.names
    return pc.coalesce(best, fields.at(text_column)), is_cut, (is_long & ~is_repost) | has_notes


def _is_true(fields: Fields, path: str) -> np.ndarray:
    return to_numpy(pc.is_in(pc.ascii_lower(fields.short(path)), strings(["true", "1"])))


def _looks_cut(texts: pa.StringArray, fields: Fields) -> np.ndarray:
    texts = pc.coalesce(texts, string(""))
    is_cut = to_numpy(pc.match_substring_regex(texts, _ENDS_IN_ELLIPSIS)).copy()
    is_cut |= to_numpy(pc.binary_length(texts)) >= _CUT_LENGTHS.start
    suspects = from_numpy(is_cut)
    if not suspects.true_count:
        return is_cut
    ids = fields.first([*paths("id"), *with_role(fields.rows.schema.names, "id")[:1]])
    pairs = zip(texts.filter(suspects).to_pylist(), ids.filter(suspects).to_pylist(), strict=True)
    is_cut[is_cut] = [_is_cut(text, post_id) for text, post_id in pairs]
    return is_cut


def _is_cut(text: str, post_id: str | None) -> bool:
    """X marks the end of a retweet, but leaves a long post with no sign but its length."""
    if len(text) > 1000:
        return False
    if "…" in text[-30:] and _CUT_BY_X.match(text):
        return True
    shown = html.unescape(_UNCOUNTED.sub("", text))
    if shown.endswith("…"):
        return len(text) >= 240
    is_of_x = bool(post_id and len(post_id) >= 17 and post_id.isdecimal())
    may_be_long = int(post_id or 0) > _FIRST_ID_OF_LONG_POSTS if is_of_x else len(shown) < len(text)
    if not may_be_long or not re.search(r"(?:^|\s)[^#\s]*[\w,;:-]$", shown[-40:]):
        return False
    length = len(shown) + (0 if shown.isascii() else sum(it > "\u2037" for it in shown))
    return length in _CUT_LENGTHS or length + text.find(shown[:10]) in _CUT_LENGTHS
