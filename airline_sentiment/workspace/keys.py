"""What makes two rows the same post. People's decisions go by these keys, so they never change."""

import re

from airline_sentiment.posts.times import NO_TIME
from airline_sentiment.workspace.sql import Database, view_files
from airline_sentiment.workspace.staging import Staged

# A letter first, since a spreadsheet would round a number.
SPELT_KEY = "printf('p%016x', key)"
_MACRO = "CREATE OR REPLACE MACRO key_of(it) AS (md5_number_lower(it) >> 1)::BIGINT"
# A time without a zone counts as written, so that --time-zone makes no second post of it.
_KEYS = """
    CREATE OR REPLACE TABLE keyed AS
    SELECT row, 4 * (post_key IS NOT NULL)::TINYINT + 2 * (author IS NULL)::TINYINT
            + (second IS NULL)::TINYINT AS lacks,
        post_key IS NULL AND id IS NULL AND (author IS NULL) != (second IS NULL) AS is_vague,
        CASE WHEN post_key IS NOT NULL THEN post_key
            WHEN id IS NOT NULL THEN
                key_of(concat(if(is_repost, 'repost ', 'id '), id, chr(31), text))
            WHEN author IS NULL AND second IS NULL THEN key_of(concat('row ', $digest, ' ', row))
            ELSE key_of(concat('by ', lower(author), chr(31), second, chr(31), text)) END AS key
    FROM (SELECT row, id, author, is_repost,
            nullif("{order}", {no_time}) + "{order} offset" AS second,
            replace(text, chr(13), '') AS text,
            CASE WHEN post_key SIMILAR TO 'p[0-7][0-9a-f]{{15}}'
                THEN try_cast('0x' || post_key[2:] AS BIGINT) END AS post_key
        FROM staged)"""
# With an author or a time but not both, a file's like rows are all kept, and another's match them.
_NUMBERED = """
    INSERT INTO incoming
    SELECT $file, row, lacks, key FROM keyed WHERE NOT is_vague
    UNION ALL
    SELECT $file, row, lacks,
        key_of(concat(key, ' ', row_number() OVER (PARTITION BY key ORDER BY row)))
    FROM keyed WHERE is_vague"""


def list_incoming(database: Database, files: list[Staged]) -> None:
    """Make the table `incoming`, of each `file`'s number, `row` and `key`."""
    database.execute(_MACRO)
    database.execute("CREATE TABLE incoming (file INTEGER, row INTEGER, lacks TINYINT, key BIGINT)")
    for number, file in enumerate(files):
        view_files(database, "staged", [file.path])
        keys = _KEYS.format(order=file.date_order, no_time=NO_TIME)
        database.execute(keys, {"digest": file.digest})
        database.execute(_NUMBERED, {"file": number})
    database.execute("DROP TABLE IF EXISTS keyed")


def spelt(key: int) -> str:
    return f"p{key:016x}"


def key_spelt(spelling: str) -> int | None:
    return int(spelling[1:], 16) if re.fullmatch("p[0-7][0-9a-f]{15}", spelling) else None
