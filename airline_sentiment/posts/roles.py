"""What a column means, by the names that people and tools give it."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from airline_sentiment.support.notices import Choice, Notice, Question
from airline_sentiment.tables.table import Sheet

# A name in a later group counts only where the file has none from an earlier one.
_TEXT_NAMES = (
    "full text, raw content, hit sentence, selftext",
    "text, tweet, tweet text, tweet content, post text, content, message, body",
    "texts, tweets, comment, comments, review, feedback, post, sentence, snippet, texto, texte, "
    "testo, tekst, mensaje, mensagem, messaggio, nachricht, bericht",
)
_ENDS_LIKE_TEXT = re.compile(r"^\S*(?:(?i:[\W_](?:text|tweet))|[a-z](?:Text|Tweet))\s*$")
# The likeliest name of each role comes first.
_NAMES = {
    "id": "id str, tweet id, status id, post id, message id, id, item id",
    "time": "tweet created, tweet created at, tweet date, tweeted at, tweeted on, tweet time, "
    "post date, created at, created utc, created, created time, created date, date time, "
    "timestamp, date, date (UTC), published at, published, posted at, posted, time, datum, fecha, "
    "data",
    "clock": "time, hour, uhrzeit, zeit, hora, heure, ora, tijd",
    "half_day": "am pm, meridiem",
    "zone": "time zone",
    "author": "screen name, user screen name, author handle, author username, username, handle, "
    "author, user, author id, user id, name",
    "link": "permalink, tweet url, status url, post url, twitter url, link, url",
    "reply_to": "in reply to status id str, in reply to status id, in reply to tweet id, "
    "in response to tweet id, reply to status id, reply to sid, in reply to id, reply to",
    "reply_to_author": "in reply to screen name, in reply to username, reply to screen name, "
    "reply to sn, reply to username",
    "inbound": "inbound",
    "post_key": "post key",
    "repost": "is retweet, is repost",
    "airline": "airline, airline name, carrier, brand, company",
    "sentiment": "sentiment, airline sentiment, label, sentiment label, class, polarity",
    "reason": "reason, negative reason, complaint reason",
    "topics": "topics, topic",
    "urgent": "urgent, is urgent",
    "language": "language",
    "agreement": "airline sentiment confidence, agreement",
    "sampled": "review sample",
}
ROLES = {role: names.split(", ") for role, names in _NAMES.items()}
_SAMPLES_SHOWN, _CHARACTERS_SHOWN = 2, 40


def with_role(columns: Iterable[str], role: str) -> list[str]:
    return named(columns, ROLES[role])


def named(columns: Iterable[str], names: Iterable[str]) -> list[str]:
    """The columns with these names, in their order. Case, spaces and punctuation do not count."""
    keys = [(_key(column), column) for column in columns]
    wanted = dict.fromkeys(map(_key, names))
    return [column for name in wanted for key, column in keys if key == name and key]


@lru_cache(maxsize=4096)
def text_rank(name: str) -> int:
    """How plainly a name is the text's: from 4 down to 1, or 0 if it is not."""
    ranks = (4 - at for at, names in enumerate(_TEXT_NAMES) if named([name], names.split(", ")))
    is_ours = name.startswith(("pred_", "outer_"))
    return next(ranks, int(bool(_ENDS_LIKE_TEXT.search(name)) and not is_ours))


@lru_cache(maxsize=4096)
def role_of(name: str) -> str | None:
    return next((role for role in ROLES if with_role([name], role)), None)


def name_weight(cell: str, text_column: str | None) -> int:
    """2 for a plain name of the text's column, 1 for any other usual name, and else 0."""
    if len(cell) > 200:
        return 0
    if text_rank(cell) > 2 or named([cell], [text_column or ""]):
        return 2
    return int(bool(text_rank(cell) or role_of(cell)))


def find_column(
    sheet: Sheet, role: str, given: str | None, option: str, *, required: bool = False
) -> str | None:
    """The column that the user named with `option`, or else the one with a usual name.

    If several have usual names, a required column is ambiguous, and an optional one is the first.
    """
    found = (
        with_role(sheet.sample, role) if given is None else given_columns([sheet], given, option)
    )
    if required and not found:
        raise column_question(f"No column is named {role!r} or the like.", [sheet], option)
    if required and len(found) > 1:
        raise column_question("More than one column fits.", [sheet], option, found)
    return next(iter(found), None)


def given_columns(sheets: Sequence[Sheet], given: str, option: str) -> list[str]:
    columns = list(dict.fromkeys(name for sheet in sheets for name in sheet.sample))
    if not (found := [given] if given in columns else named(columns, [given])):
        raise column_question(f"There is no column {given!r}.", sheets, option)
    return found


def column_question(
    doubt: str, sheets: Sequence[Sheet], option: str, names: Iterable[str] | None = None
) -> Question:
    return Question(Notice("column", doubt, option, choices=choices_of(sheets, names)))


def choices_of(sheets: Sequence[Sheet], names: Iterable[str] | None = None) -> tuple[Choice, ...]:
    """The named columns or else all of them, each with its sheets and its first values."""
    choices = []
    for name in dict.fromkeys(names or (name for sheet in sheets for name in sheet.sample)):
        homes = [sheet for sheet in sheets if name in sheet.sample]
        cells = dict.fromkeys(
            _shortened(cell) for sheet in homes for cell in sheet.sample[name][:20]
        )
        titles = tuple(sheet.name for sheet in homes if sheet.name)
        choices.append(Choice(name, titles, tuple(cells)[:_SAMPLES_SHOWN]))
    return tuple(choices)


def _shortened(cell: str) -> str:
    return cell if len(cell) <= _CHARACTERS_SHOWN else f"{cell[:_CHARACTERS_SHOWN]}…"


@lru_cache(maxsize=8192)
def _key(name: str) -> str:
    # A mention or a hashtag, as in "@text", is a tweet's word and no column's name.
    return re.sub(r"[^\w@#]|_", "", name.casefold())
