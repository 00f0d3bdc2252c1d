from datetime import datetime, timedelta, timezone

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from airline_sentiment import UserError
from airline_sentiment.reports.dashboard import render_dashboard, warnings_about
from airline_sentiment.summary.times import NO_TIME, moment


def complaints_at(times, column="created_at", **others):
    texts = [f"tweet {number}" for number in range(len(times))]
    return {"text": texts, column: times, "pred_sentiment": "negative", **others}


def times_in(summary):
    minutes = [tweet[summary.dating.order] for tweet in summary.complaints]
    return [None if minute == NO_TIME else f"{moment(minute):%Y-%m-%d %H:%M}" for minute in minutes]


@pytest.mark.parametrize(
    "written",
    [
        "Wed Jan 15 21:30:00 +0000 2020",
        "2020-01-15T21:30:59.000Z",
        "2020-01-15 13:30:00 -0800",
        "2020-01-16T03:00:00+05:30",
        "2020-01-15 22:30:00 CET",
        "2020/1/15 21:30",
        "15.01.2020 21:30",
        "1/15/20 9:30 PM",
        "15-Jan-2020 09:30PM",
        "9:30 p.m. · January 15th, 2020",
        "Wed Jan 15 2020 16:30:00 GMT-0500 (Eastern Standard Time)",
        "1579123800",
        "1579123800000",
        "43845,8958333333",
    ],
)
def test_spellings_of_one_moment(summarize, written):
    summary = summarize(complaints_at([written]))
    assert times_in(summary) == ["2020-01-15 21:30"]
    assert not warnings_about(summary)


@settings(max_examples=25)
@given(
    st.lists(st.datetimes(datetime(2006, 1, 1), datetime(2037, 1, 1)), min_size=1, max_size=8),
    st.sampled_from(["%a %b %d %H:%M:%S %z %Y", "%d-%b-%Y %I:%M%p %z", "%d/%m/%y %H:%M:%S.%f%z"]),
    st.integers(-48, 56),
)
def test_any_moment_in_any_zone_comes_back(summarize, moments, layout, quarters):
    zone = timezone(timedelta(minutes=15 * quarters))
    written = [f"{(it + zone.utcoffset(None)).replace(tzinfo=zone):{layout}}" for it in moments]
    summary = summarize(complaints_at(written), date_order="day-first")
    assert times_in(summary) == [f"{it:%Y-%m-%d %H:%M}" for it in moments]


@settings(max_examples=25)
@given(st.lists(st.text("0123456789:-/.+ TZeapm٣é", max_size=25), min_size=1, max_size=12))
def test_every_row_is_accounted_for_whatever_its_time(summarize, written):
    summary = summarize(complaints_at(written))
    dating, charted = summary.dating, summary.tallies.timeline.sum()
    assert charted + dating.blank + dating.unreadable + dating.stray == len(written)
    assert render_dashboard(summary)


def test_date_clock_and_zone_in_three_columns(summarize):
    table = complaints_at(["2020-01-15"], "date", time="09:30:00", timezone="+0100")
    assert times_in(summarize(table)) == ["2020-01-15 08:30"]


@pytest.mark.parametrize("save", ["to_parquet", "to_excel"])
def test_typed_dates(summarize, tmp_path, save):
    path = tmp_path / ("tweets.xlsx" if save == "to_excel" else "tweets.parquet")
    times = ["2020-01-15 09:30", "2020-01-16 00:00"]
    getattr(pd.DataFrame(complaints_at(pd.to_datetime(times))), save)(path, index=False)
    assert times_in(summarize(path)) == times


def test_time_zone_moves_only_times_that_name_a_zone(summarize):
    written = ["2026-01-10T12:00Z", "2026-07-10T12:00Z", "2026-07-10 12:00"]
    summary = summarize(complaints_at(written), time_zone="America/New_York")
    assert times_in(summary) == ["2026-01-10 07:00", "2026-07-10 08:00", "2026-07-10 12:00"]
    page = render_dashboard(summary)
    assert "Times are in America/New_York" in page
    assert "In 1 row the time names no zone" in page


def test_ambiguous_dates_name_the_flag_that_settles_them(summarize):
    table = complaints_at(["03/04/2026", "03/05/2026"])
    guessed, told = summarize(table), summarize(table, date_order="day-first")
    assert times_in(guessed) == ["2026-03-04 00:00", "2026-03-05 00:00"]
    assert "use --date-order day-first" in render_dashboard(guessed)
    assert times_in(told) == ["2026-04-03 00:00", "2026-05-03 00:00"]
    assert not warnings_about(told)


def test_the_last_row_of_a_long_file_can_settle_the_order(summarize):
    summary = summarize(complaints_at(["03/04/2026"] * 40_000 + ["03/13/2026"]))
    assert times_in(summary)[0] == "2026-03-04 00:00"
    assert not warnings_about(summary)


def test_unusable_times_are_reported_and_still_counted(summarize):
    good = [f"2026-03-{day:02} {day:02}:00" for day in range(1, 21)]
    bad = ["2026-02-30", "soon", "9999-12-31", "1970-01-01", "1.57908E+12", "", "2001-01-01"]
    summary = summarize(complaints_at(good + bad))
    unreadable, blank, stray = warnings_about(summary)
    assert "5 rows" in unreadable and "'2026-02-30', in row 21" in unreadable
    assert "blank in 1 row" in blank and "far from all others in 1 row" in stray
    assert summary.tallies.sentiments.sum() == 27
    assert "from 1 Mar 2026 to 20 Mar 2026" in render_dashboard(summary)


@pytest.mark.parametrize("flag", ["time_column", "airline_column", "date_order", "time_zone"])
def test_a_wrong_option_names_its_flag(summarize, flag):
    with pytest.raises(UserError, match=f"--{flag.replace('_', '-')}"):
        summarize(complaints_at(["2026-03-01"]), **{flag: "Atlantis"})
