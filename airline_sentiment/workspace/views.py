"""What only all the posts together can say: one name for each airline, and who answered whom."""

from collections import defaultdict

import pyarrow as pa

from airline_sentiment.posts.airlines import Airlines
from airline_sentiment.support.arrays import strings
from airline_sentiment.workspace.sql import Database, keep

_MOST_SPELLINGS = 20_000
# Two files may number different posts alike, so a short id from another file needs more proof.
IS_PARENT = """
    child.reply_to = parent.id AND child.key != parent.key AND (
        (child.added = parent.added AND child.source = parent.source) OR length(parent.id) >= 12
        OR (coalesce(parent.time <= child.time, true)
            AND coalesce(parent.airline = child.airline, true))
    )"""
# A reply that names no post answers what its addressee wrote to the airline in the week before.
IS_UNLINKED_REPLY = """
    child.is_own AND child.reply_to IS NULL AND child.airline = parent.airline
    AND lower(child.reply_to_author) = lower(parent.author)
    AND epoch(child.time) - epoch(parent.time) BETWEEN 0 AND 7 * 86400"""
_LIKELIEST = """
    coalesce(epoch(parent.time), 0)
    + 1e10 * (child.added = parent.added AND child.source = parent.source)::INT"""
# A reply to an airline is that airline's, whomever it mentions. So is a post that names no airline,
# once one has answered it.
_THREADED = f"""
    CREATE OR REPLACE TABLE threaded AS
    WITH own AS NOT MATERIALIZED (FROM spelt WHERE is_own AND airline IS NOT NULL),
    open AS NOT MATERIALIZED (FROM spelt WHERE named_airline IS NULL AND NOT is_own)
    SELECT key, arg_max(airline, rank) AS airline FROM (
        SELECT child.key, parent.airline, 1e11 + {_LIKELIEST} AS rank
        FROM open child JOIN own parent ON {IS_PARENT}
        UNION ALL
        SELECT parent.key, child.airline, {_LIKELIEST}
        FROM own child JOIN (FROM open WHERE airline IS NULL) parent ON {IS_PARENT}
    ) GROUP BY key"""
_POSTS = """
    CREATE OR REPLACE VIEW posts AS
    SELECT spelt.* REPLACE (coalesce(threaded.airline, spelt.airline) AS airline),
        NOT is_own AND NOT is_repost AS is_customers
    FROM spelt LEFT JOIN threaded USING (key)"""
_ANSWERS = f"""
    CREATE OR REPLACE TABLE answers AS
    WITH replies AS NOT MATERIALIZED (FROM posts WHERE is_own AND NOT is_repost),
    asked AS NOT MATERIALIZED (FROM posts WHERE is_customers),
    pairs AS (
        SELECT arg_max(parent.key, {_LIKELIEST}) AS key, min(child.time) AS time
        FROM replies child JOIN asked parent ON {IS_PARENT} GROUP BY child.key
        UNION ALL
        SELECT parent.key, child.time
        FROM replies child JOIN asked parent ON {IS_UNLINKED_REPLY}
    )
    SELECT key, min(time) AS answered_at FROM pairs GROUP BY key"""


def define_posts(database: Database, airlines: Airlines) -> None:
    """From `stored`, the view `posts`, and the table `answers` of those that got a reply."""
    keep(database, "spellings", _spellings(database, airlines))
    database.execute(
        """CREATE OR REPLACE VIEW spelt AS
        SELECT stored.* REPLACE (coalesce(shown, airline) AS airline)
        FROM stored LEFT JOIN spellings USING (airline)"""
    )
    for statement in (_THREADED, _POSTS, _ANSWERS):
        database.execute(statement)


def _spellings(database: Database, airlines: Airlines) -> pa.Table:
    """Each airline is shown as the files most often name it, and else as the table does."""
    found = database.execute(
        """SELECT airline FROM stored WHERE airline IS NOT NULL GROUP BY airline
        ORDER BY count(named_airline) DESC, count(*) DESC, airline LIMIT ?""",
        [_MOST_SPELLINGS],
    ).fetchall()
    alike = defaultdict(list)
    for (name,) in found:
        alike[airlines.identity(name) or name].append(name)
    shown = {name: names[0] for names in alike.values() for name in names[1:]}
    return pa.table({"airline": strings(list(shown)), "shown": strings(list(shown.values()))})
