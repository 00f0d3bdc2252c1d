"""The dashboard of many posts: one page that can be mailed, or the desk's overview."""

from collections.abc import Collection

from airline_sentiment.reports.dashboard import charts, posts, wording
from airline_sentiment.reports.dashboard.notes import ROUTINE, SECTIONS, missing_sections
from airline_sentiment.reports.page import render
from airline_sentiment.summary import Summary
from airline_sentiment.summary.series import follows_daily_rhythm
from airline_sentiment.summary.standings import by_topic
from airline_sentiment.support.notices import Naming, as_flag


def render_dashboard(summary: Summary, naming: Naming = as_flag) -> str:
    """`naming` gives the options the names that the page's reader knows them by."""
    lists = posts.lists_for_script(summary)
    return render("dashboard/page.html", **context_of(summary, naming), link=None, lists=lists)


def context_of(
    summary: Summary, naming: Naming, without: Collection[str] = ()
) -> dict[str, object]:
    counts, missing = summary.counts, missing_sections(summary, naming)
    without = [*without, *["us"] * (summary.us is None)]
    overall, *named, others = summary.standings
    ranked = [*sorted(named, key=lambda it: -it.complaints.value), others]
    return {
        "summary": summary,
        "counts": counts,
        "period": counts.period,
        "wording": wording,
        "naming": naming,
        "missing": missing,
        "sections": {key: it for key, it in SECTIONS.items() if key not in without},
        "warnings": [it.worded(naming) for it in summary.notices if it.kind not in ROUTINE],
        "footnotes": [it.worded(naming) for it in summary.notices if it.kind in ROUTINE],
        "overall": overall,
        "subject": overall if summary.us is None else named[summary.us],
        "airlines": [it for it in ranked if it.complaints.whole],
        "us": [] if summary.us is None else by_topic(counts, summary.us),
        "chart": None if "time" in missing else charts.time_chart(summary),
        "has_rhythm": follows_daily_rhythm(counts.period.length, counts.period.step_hours),
        "shown": lambda post: posts.entry(post, summary),
    }
