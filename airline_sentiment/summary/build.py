"""From a workspace's posts to everything that a dashboard shows."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import UTC, datetime, tzinfo

from airline_sentiment.posts.airlines import Airlines
from airline_sentiment.posts.time_notices import LEFT_OUT
from airline_sentiment.summary.counts import MOST_AIRLINES, UNREAD, Counts, count
from airline_sentiment.summary.events import Spike
from airline_sentiment.summary.gaps import Gap, find_gaps
from airline_sentiment.summary.quotes import QUOTED, SAMPLED_ROWS, Quotes, quote
from airline_sentiment.summary.sample import Measure, draw, measure, sample_labels
from airline_sentiment.summary.spikes import find_spikes
from airline_sentiment.summary.standings import Focus, Standing, focus_of, standings_of
from airline_sentiment.support.notices import Choice, Notice, Question, plural
from airline_sentiment.workspace.folder import Workspace
from airline_sentiment.workspace.sql import Database, Row, reading, rows_of
from airline_sentiment.workspace.views import define_posts

_AIRLINES = """
    SELECT airline AS name, count(*) AS tweets, count(*) FILTER (is_readable) AS readable,
        count(*) FILTER (is_readable AND pred_sentiment = 'negative') AS complaints
    FROM customers WHERE airline IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 1000"""
_FACTS = f"""
    SELECT epoch(min(time)) AS first, epoch(max(time)) AS last, count(time) AS dated,
        count(*) FILTER (is_hard) AS for_review,
        count(*) FILTER (is_urgent AND sentiment != {UNREAD}) AS urgent
    FROM facts"""


@dataclass(frozen=True)
class Scope:
    """Which posts to summarize, in which zone, and which airline is `us`. `until` is left out."""

    zone: tzinfo = UTC
    since: datetime | None = None
    until: datetime | None = None
    us: str | None = None

    @property
    def condition(self) -> str:
        ends = ((">=", self.since), ("<", self.until))
        parts = [f"epoch(time) {sign} {moment.timestamp()}" for sign, moment in ends if moment]
        return f"coalesce({' AND '.join(['true', *parts])}, false)"


@dataclass(frozen=True)
class Summary:
    name: str
    scope: Scope
    notices: list[Notice]
    models: list[str | None]  # None stands for a file's own prediction columns.
    set_aside: dict[str, int]
    first: datetime | None
    last: datetime | None
    for_review: int
    urgent: int
    airlines: list[Row]  # More of them than `counts` lists.
    us: int | None
    counts: Counts
    measure: Measure
    standings: list[Standing]
    gaps: list[Gap]
    spikes: list[Spike]
    rushes: list[Spike]
    focus: Focus
    quotes: Quotes

    @property
    def tweets(self) -> int:
        return int(self.counts.posts.sum())

    @property
    def unreadable(self) -> int:
        return self.standings[0].sentiments[-1]

    @property
    def has_verdict(self) -> bool:
        return self.tweets > 0 and 2 * self.unreadable <= self.tweets

    def __str__(self) -> str:
        totals = {"tweets": self.tweets, "complaints": self.standings[0].complaints.part}
        totals |= {"spikes": len(self.spikes)} | {k: n for k, n in self.set_aside.items() if n}
        return ", ".join(f"{name.replace('_', ' ')}: {count:,}" for name, count in totals.items())


def summarize_workspace(
    workspace: Workspace, airlines: Airlines, scope: Scope, known: Collection[str], name: str
) -> Summary:
    """`known` has the fingerprints of the texts that the model was trained on."""

    def summarize(database: Database) -> Summary:
        define_posts(database, airlines)
        inside = scope.condition
        database.execute(f"CREATE VIEW customers AS FROM posts WHERE is_customers AND {inside}")
        listed = rows_of(database, _AIRLINES)
        names, us = _with_us([row["name"] for row in listed], scope.us, airlines)
        counts = count(database, scope.zone, names)
        [facts] = rows_of(database, _FACTS)
        gaps, is_covered = find_gaps(counts)
        spikes, rushes = find_spikes(counts, is_covered)
        spikes.sort(key=lambda it: us is not None and it.airline != us)
        standings = standings_of(database, counts, is_covered)
        drawn = draw(database, SAMPLED_ROWS + 2 * len(sample_labels(workspace)), known, QUOTED)
        models, set_aside = _set_aside(database, scope)
        first, last = (
            facts[it] and datetime.fromtimestamp(facts[it], scope.zone) for it in ("first", "last")
        )
        summary = Summary(
            name=name,
            scope=scope,
            notices=[],
            models=models,
            set_aside=set_aside,
            first=first,
            last=last,
            for_review=facts["for_review"],
            urgent=facts["urgent"],
            airlines=listed,
            us=us,
            counts=counts,
            measure=measure(database, workspace, [row["key"] for row in drawn], known),
            standings=standings,
            gaps=gaps,
            spikes=spikes,
            rushes=rushes,
            focus=focus_of(counts, standings, spikes, us),
            quotes=quote(database, counts, spikes, drawn, us),
        )
        return replace(summary, notices=_notices(summary, facts["dated"]))

    return reading(workspace, summarize)


def _with_us(names: list[str], us: str | None, airlines: Airlines) -> tuple[list[str], int | None]:
    """The largest airlines, with ours among them however small it is, and its place."""
    if us is None:
        return names[:MOST_AIRLINES], None
    for place, name in enumerate(names):
        if airlines.identity(name) == airlines.identity(us):
            listed = list(dict.fromkeys([*names[: MOST_AIRLINES - (place >= MOST_AIRLINES)], name]))
            return listed, listed.index(name)
    remedy = "For a workspace, `add --airlines` names new handles. Or give {} one that has posts"
    statement = f"No customer's post is known to be to {us!r}."
    raise Question(Notice("airline", statement, "airline", remedy, tuple(map(Choice, names))))


def _set_aside(database: Database, scope: Scope) -> tuple[list[str | None], dict[str, int]]:
    """The models that scored the posts, and how many posts are no customer's, by cause."""
    cause = f"""CASE WHEN NOT {scope.condition} THEN 'outside_dates' WHEN is_own THEN 'own'
        WHEN is_repost THEN 'retweets' END"""
    query = f"SELECT {cause}, model, count(*) FROM stored GROUP BY ALL ORDER BY model"
    rows = database.sql(query).fetchall()
    causes = [
        "duplicates",
        "own",
        "retweets",
        *["outside_dates"] * bool(scope.since or scope.until),
    ]
    counts = {name: sum(posts for it, _, posts in rows if it == name) for name in causes}
    return list(dict.fromkeys(model for _, model, _ in rows)), counts


def _notices(summary: Summary, dated: int) -> list[Notice]:
    notices = []
    if summary.unreadable:
        statement = (
            f"The model cannot read {summary.unreadable:,} of {plural(summary.tweets, 'post')}: "
            "they are blank, broken or in other languages, and stay out of the shares."
        )
        ending = "" if summary.has_verdict else " They are most of them, so there is no verdict."
        notices.append(Notice("unreadable_posts", statement + ending))
    if stray := dated - int(summary.counts.posts[:-1].sum()):
        statement = f"The time lies far from all others in {plural(stray, 'row')} ({LEFT_OUT})."
        notices.append(Notice("stray_time", statement))
    return notices
