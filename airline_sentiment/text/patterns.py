"""The cleaning steps that are regular expressions (RE2), each over a whole column.

Pieces arrive with their ASCII letters in lower case.
"""

import html
import re
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.support.arrays import to_numpy
from airline_sentiment.text.words import each, rewrite_where

# Ranges, because RE2 takes milliseconds to compile \pL, and Arrow compiles on every call.
LETTER = r"a-z\x{c0}-\x{d6}\x{d8}-\x{f6}\x{f8}-\x{1fff}\x{3041}-\x{d7ff}"
# Punctuation, and the marks that stand for a handle, a number or a link.
SAYS_NOTHING = r"^(?:[!-@\[-`{-~…]|0+|weblink)$"
SCORE_MARKS = ("lowscore", "midscore", "highscore")

_URL = r"(?:https?://|\bwww\.|\bpic\.twitter\.com/)[!#-;=?-~]+"  # Not quotes, brackets or emoji.
_TAG = r"(?i)</?(?:[a-z][a-z0-9]?|div|span|img|font|strong|body|html)(?:\s+[\w-]+=[^<>]*)?\s*/?>"
_APOSTROPHES = "[’‘ʼ´`′＇]"
# Skin tones, variation selectors, joiners and direction marks change how text looks, not its sense.
_INVISIBLE = (
    r"[\x{1f3fb}-\x{1f3ff}\x{fe00}-\x{fe0f}\x{200c}-\x{200f}\x{202a}-\x{202e}\x{2060}-\x{2069}"
    r"\x{feff}\x{ad}\x{20e3}\x{e0020}-\x{e007f}]"
)
_SPACES = r"[\x00-\x1f\x7f-\x{a0}\x{1680}\x{2000}-\x{200b}\x{2028}\x{2029}]"
_BLANK = r"^[\s\x{a0}\x{2000}-\x{200f}\x{2028}\x{2029}\x{202f}\x{3000}\x{feff}\v]*$"
_TOKEN = "|".join(
    [
        r"[a-z](?:\.[a-z])+\b\.?",  # u.s., whose u is not slang
        rf"#?[{LETTER}0-9]+(?:'[a-z]+)*",
        r"[\x{1f1e6}-\x{1f1ff}]{2}",  # a flag
        r"\S",
    ]
)
_NUMBER = r"#?[0-9]+(?:[.,:][0-9]+)*"
_SCORE = re.compile(r"(?<![0-9/.,])(-?[0-9]{1,6}(?:[.,][0-9])?)/(5|10|100)(?![0-9/])")
_ELISION = r"^([cdjlmnst]|[a-z]*qu|[a-z]*ll|un|quest|com|dov|cos|anch)'([aeiouhy][a-z']*)$"
# Eyes that follow a digit tell the time, and a mouth that runs into a word is no mouth.
_EMOTICONS = {
    "heartbreak": r"</3+",
    "heart": r"<3+",
    "smiley": r"[:=][-o]?[)\]]+|^\(+-?:$|\^_*\^",
    "grin": r"[:=;]-?[dp]+\b|^xd+\b",
    "wink": r";-?\)+",
    "frown": r">?[:=;]['-]?[(\[]+|^\)+-?:$",
    "unimpressed": r"[:=]-?[/\\|]+|-_+-",
}
_EMOTICON = "(?:{})".format("|".join(f"(?P<{n}>{p})" for n, p in _EMOTICONS.items()))
_EMOTICON_ALONE = re.compile(rf"{_EMOTICON}(?![a-z0-9/\\])")


def replace(column: pa.StringArray, pattern: str, replacement: str) -> pa.StringArray:
    return pc.replace_substring_regex(column, pattern, replacement)


def matching(column: pa.StringArray, pattern: str) -> pa.BooleanArray:
    return pc.match_substring_regex(column, pattern)


def blanks(texts: pa.StringArray) -> np.ndarray:
    """Whether each text has nothing to see."""
    return to_numpy(matching(texts, _BLANK))


def remove_urls(pieces: pa.StringArray) -> pa.StringArray:
    return replace(pieces, _URL, " ")


def mark_urls(pieces: pa.StringArray) -> pa.StringArray:
    return replace(pieces, _URL, " weblink ")


def remove_tags(texts: pa.StringArray) -> pa.StringArray:
    has_tag = pc.match_substring_regex(texts, "<")
    return rewrite_where(texts, has_tag, lambda tagged: replace(tagged, _TAG, " "))


def decode_entities(pieces: pa.StringArray) -> pa.StringArray:
    """An entity becomes its character, which then fares as if it had been typed."""

    def decode(piece: str) -> str:
        return re.sub(r"&(?:amp;)*(#?\w{1,10};)", lambda m: html.unescape(f"&{m[1]}"), piece)

    return rewrite_where(pieces, matching(pieces, r"&#?\w+;"), each(decode))


def normalise(pieces: pa.StringArray) -> pa.StringArray:
    """One spelling for what reads the same: case, apostrophes, fancy letters, odd spaces."""

    def plain(odd: pa.StringArray) -> pa.StringArray:
        odd = pc.utf8_normalize(replace(odd, _APOSTROPHES, "'"), "NFKC")
        return replace(replace(odd, _INVISIBLE, ""), _SPACES, " ")

    pieces = rewrite_where(pieces, matching(pieces, "[^ -_a-~]"), plain)
    return replace(pc.utf8_lower(pieces), r"\.\.+", " … ")


def remove_usernames(pieces: pa.StringArray) -> pa.StringArray:
    return replace(pieces, r"@\w+", " ")


def mark_usernames(pieces: pa.StringArray) -> pa.StringArray:
    return replace(pieces, r"@\w+", " @ ")


def remove_hashtags(pieces: pa.StringArray) -> pa.StringArray:
    return replace(pieces, rf"#[{LETTER}\w]+", " ")


def name_emoticons(pieces: pa.StringArray) -> pa.StringArray:
    def name(piece: str) -> str:
        return _EMOTICON_ALONE.sub(lambda face: f" {face.lastgroup} ", piece)

    return rewrite_where(pieces, matching(pieces, _EMOTICON), each(name))


def name_punctuation(pieces: pa.StringArray) -> pa.StringArray:
    return replace(replace(pieces, r"\?+", " questionmark "), "!+", " exclamationmark ")


def name_scores(pieces: pa.StringArray) -> pa.StringArray:
    """`0/10` and `10/10` must not read alike. A date such as 3/10/26 is no score."""

    def name(score: re.Match[str]) -> str:
        share = float(score[1].replace(",", ".")) / int(score[2])
        return f" {SCORE_MARKS[(share > 0.4) + (share >= 0.7)]} "

    scored = each(lambda piece: _SCORE.sub(name, piece))
    return rewrite_where(pieces, matching(pieces, "[0-9]/[15]"), scored)


def merge_large_numbers(pieces: pa.StringArray) -> pa.StringArray:
    """Numbers up to 10 stay, as in "2 stars" or "9 out of 10". Others keep just their size."""
    sized = each(partial(re.compile(_NUMBER).sub, _size))
    return rewrite_where(pieces, matching(pieces, "[0-9]"), sized)


def _size(number: re.Match[str]) -> str:
    if ":" in number[0]:
        return " 0000 "
    whole = number[0].lstrip("#").replace(",", ".").partition(".")[0][:4]
    return f" {int(whole) if int(whole) <= 10 else '0' * len(whole)} "


def remove_accents(pieces: pa.StringArray) -> pa.StringArray:
    """From Latin letters, since people so often leave them out."""

    def plain(accented: pa.StringArray) -> pa.StringArray:
        bare = replace(pc.utf8_normalize(accented, "NFD"), r"([a-z])[\x{300}-\x{36f}]+", r"\1")
        return pc.replace_substring(pc.replace_substring(bare, "ß", "ss"), "œ", "oe")

    return rewrite_where(pieces, matching(pieces, r"[\x{df}-\x{17f}]"), plain)


def split_elisions(words: pa.StringArray) -> pa.StringArray:
    return replace(words, _ELISION, r"\1 \2")


def merge_numbers(pieces: pa.StringArray) -> pa.StringArray:
    return replace(pieces, _NUMBER, " 0 ")


def separate(pieces: pa.StringArray) -> pa.StringArray:
    """Set words, symbols and emoji apart with spaces."""
    return replace(pieces, _TOKEN, r"\0 ")


def remove_symbols(words: pa.StringArray) -> pa.StringArray:
    return replace(words, f"[^{LETTER}]+", "")
