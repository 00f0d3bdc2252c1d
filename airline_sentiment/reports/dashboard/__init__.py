"""The dashboard of a file of tweets: one page that can be mailed."""

from airline_sentiment.reports.dashboard import charts, standings, tweets, wording
from airline_sentiment.reports.dashboard.notes import missing_sections, warnings_about
from airline_sentiment.reports.page import render
from airline_sentiment.summary import Summary
from airline_sentiment.summary.spikes import follows_daily_rhythm
from airline_sentiment.support.notices import Naming, as_flag


def render_dashboard(summary: Summary, naming: Naming = as_flag) -> str:
    """`naming` gives the options the names that the page's reader knows them by."""
    period, missing = summary.axes.period, missing_sections(summary, naming)
    airlines = standings.airline_rows(summary)
    return render(
        "dashboard/page.html",
        summary=summary,
        wording=wording,
        missing=missing,
        warnings=[notice.worded(naming) for notice in warnings_about(summary)],
        naming=naming,
        overall=standings.overall_row(summary),
        airlines=airlines,
        worst=standings.worst_airline(airlines),
        reasons=standings.reason_rows(summary),
        chart=None if "time" in missing else charts.time_chart(summary),
        has_rhythm=follows_daily_rhythm(period.length, period.step_hours),
        lists=tweets.lists_for_script(summary),
    )
