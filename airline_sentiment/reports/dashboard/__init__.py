"""The dashboard of a file of tweets: one page that can be mailed."""

from airline_sentiment.reports.dashboard import charts, standings, tweets, wording
from airline_sentiment.reports.dashboard.notes import missing_sections, warnings_about
from airline_sentiment.reports.page import render
from airline_sentiment.summary import Summary
from airline_sentiment.summary.spikes import follows_daily_rhythm

__all__ = ["render_dashboard", "warnings_about"]


def render_dashboard(summary: Summary) -> str:
    period, missing = summary.axes.period, missing_sections(summary)
    airlines = standings.airline_rows(summary)
    return render(
        "dashboard/page.html",
        summary=summary,
        wording=wording,
        missing=missing,
        warnings=warnings_about(summary),
        overall=standings.overall_row(summary),
        airlines=airlines,
        worst=standings.worst_airline(airlines),
        reasons=standings.reason_rows(summary),
        chart=None if "time" in missing else charts.time_chart(summary),
        has_rhythm=follows_daily_rhythm(period.length, period.step_hours),
        lists=tweets.lists_for_script(summary),
    )
