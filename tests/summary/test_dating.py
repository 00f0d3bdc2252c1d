import re
from datetime import datetime, timedelta, timezone

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from airline_sentiment import UserError
from airline_sentiment.reports.dashboard import notes, render_dashboard


def warnings_about(summary):
    return [it.worded() for it in summary.notices if it.kind not in notes.ROUTINE]


def complaints_at(times, column="created_at", **others):
    texts = [f"tweet {number}" for number in range(len(times))]
    return {"text": texts, column: times, "pred_sentiment": "negative", **others}


def times_in(summary):
    seconds = [it["second"] for it in sorted(summary.quotes.first, key=lambda it: it["row"])]
    return [
        it and f"{datetime.fromtimestamp(it, summary.scope.zone):%Y-%m-%d %H:%M}" for it in seconds
    ]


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
        "202001152130",
        "20200115T213000Z",
        "2020-01-15 오후 9:30",
        "2020年1月15日 下午9:30",
        "15/01/2020 9:30 p. m.",
        "15 de enero de 2020, 21:30",
        "15. Januar 2020 um 21:30 Uhr",
        "15 janv. 2020 à 21h30",
        "15.1.2020 21.30",
        "Wed, 15 Jan 2020 21:30:00 GMT",
        "2020-01-15 22:30 UTC+1",
        "2020-01-15 16:30 \N{MINUS SIGN}05:00",
    ],
)
def test_spellings_of_one_moment(summarize, written):
    summary = summarize(complaints_at([written]))
    assert times_in(summary) == ["2020-01-15 21:30"]
    assert not warnings_about(summary)


@settings(max_examples=15)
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


@settings(max_examples=15)
@given(st.lists(st.text("0123456789:-/.+ TZeapm٣é", max_size=25), min_size=1, max_size=12))
def test_every_row_is_accounted_for_whatever_its_time(summarize, written):
    summary = summarize(complaints_at(written))
    told = re.findall(r"in (\d+) rows? \(counted", " ".join(warnings_about(summary)))
    assert summary.counts.posts[:-1].sum() + sum(map(int, told)) == len(written)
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
    assert "choose with --date-order" in render_dashboard(guessed)
    assert times_in(told) == ["2026-04-03 00:00", "2026-05-03 00:00"]
    assert not warnings_about(told)


def test_the_last_row_of_a_long_file_can_settle_the_order(summarize):
    summary = summarize(complaints_at(["03/12/2026"] * 40_000 + ["03/13/2026"]))
    assert f"{summary.first:%Y-%m-%d}" == "2026-03-12"
    assert not warnings_about(summary)


def test_unusable_times_are_reported_and_still_counted(summarize):
    good = [f"2026-03-{day:02} {day:02}:00" for day in range(1, 21)]
    bad = ["2026-02-30", "soon", "9999-12-31", "1970-01-01", "1.57908E+12", "", "2001-01-01"]
    summary = summarize(complaints_at(good + bad))
    unreadable, blank, stray = warnings_about(summary)
    assert "5 rows" in unreadable and "'2026-02-30', in row 21" in unreadable
    assert "blank in 1 row" in blank and "far from all others in 1 row" in stray
    assert summary.tweets == 27
    assert "from 1 Mar 2026 to 20 Mar 2026" in render_dashboard(summary)


@pytest.mark.parametrize("flag", ["time_column", "airline_column", "date_order", "time_zone"])
def test_a_wrong_option_names_its_flag(summarize, flag):
    with pytest.raises(UserError, match=f"`{flag}`"):
        summarize(complaints_at(["2026-03-01"]), **{flag: "Atlantis"})


def test_a_short_year_may_be_of_the_last_century(summarize):
    assert times_in(summarize(complaints_at(["1/15/99"]))) == ["1999-01-15 00:00"]


@pytest.mark.parametrize(
    "written",
    [
        "2026-03-10 3:30 ÖS",
        "10/03/2026 3:30 CH",
        "2026-03-10 3:30 م",
        "March 10",
        "10:30",
        "100320260930",
        "2h",
    ],
)
def test_a_time_that_is_not_wholly_understood_is_left_out_and_told(summarize, written):
    summary = summarize(complaints_at([written]))
    assert times_in(summary) == [None]
    assert "could not be read" in warnings_about(summary)[0]


def test_a_file_that_mixes_the_orders_is_refused(summarize):
    table = complaints_at(["25/03/2026", "03/04/2026", "03/26/2026"])
    with pytest.raises(UserError, match=r"'25/03/2026' has the day first.*`date_order`"):
        summarize(table)
    assert times_in(summarize(table, date_order="day-first"))[1:] == ["2026-04-03 00:00", None]


def test_a_short_year_first_is_a_guess_and_a_short_year_last_is_not(summarize):
    first = summarize(complaints_at(["26/03/13", "26/03/14", "26/03/15"]))
    assert times_in(first)[0] == "2026-03-13 00:00"
    assert "25 April 2003" in warnings_about(first)[0]
    last = summarize(complaints_at(["13/03/26", "14/03/26", "15/03/26"]))
    assert (times_in(last)[0], warnings_about(last)) == ("2026-03-13 00:00", [])


@pytest.mark.parametrize(
    "columns",
    [
        {"account_created_at": "2011-05-01 08:00", "sent": "2026-03-10 15:30"},
        {"flight_date": "2026-04-01", "Zeitstempel": "10.03.2026 15:30:00"},
        {"Date": "2026-03-10", "Time": "3:30", "AM/PM": "PM"},
        {"tweet_date": "2026-03-10", "tweet_time": "3:30 PM"},
        {"time": "2h", "timestamp": "2026-03-10T15:30Z"},
        {"Date (EST)": "2026-03-10 10:30"},
    ],
)
def test_the_posts_own_time_is_found_among_others(summarize, columns):
    table = {"text": ["late"], "pred_sentiment": "negative", **columns}
    assert times_in(summarize(table, date_order="day-first")) == ["2026-03-10 15:30"]


def test_a_usual_name_may_date_the_account(summarize):
    table = complaints_at(["2011-05-01 08:00"], posted_when="2026-03-10 15:30")
    with pytest.raises(UserError, match=r"`time_column`: 'created_at' .*'posted_when'"):
        summarize(table)
    assert times_in(summarize(complaints_at(["2011-05-01"], "user_created"))) == [None]


def test_a_zone_that_several_places_share_is_told(summarize):
    summary = summarize(complaints_at(["2026-03-10 15:30 IST"]), time_zone="Asia/Kolkata")
    assert summary.first.isoformat() == "2026-03-10T15:30:00+05:30"
    assert "zone's name is not clear" in warnings_about(summary)[0]


@pytest.mark.parametrize(
    ("name", "clock"),
    [("Time (CET)", "22:00"), ("Local Time", "21:00"), ("Time of day", "9:00 PM"), ("hour", "21")],
)
def test_a_clock_under_any_usual_name(summarize, name, clock):
    summary = summarize(complaints_at(["2020-01-15"], "Date", **{name: [clock]}))
    assert times_in(summary) == ["2020-01-15 21:00"]


@pytest.mark.parametrize("name", ["Date Flown", "Downloaded", "Konto erstellt"])
def test_another_events_date_is_not_the_posts(summarize, name):
    assert times_in(summarize(complaints_at(["2020-01-15 21:30"], name))) == [None]


def test_the_exports_own_moment_is_not_the_posts(summarize):
    times = [f"2020-01-1{day} 21:30" for day in (3, 4, 5)]
    summary = summarize(complaints_at(times, "published_at", timestamp="2020-02-01 01:00"))
    assert sorted(times_in(summary)) == times


@pytest.mark.parametrize("name", ["Created (Europe/Berlin)", "Date (Pacific Time)"])
def test_a_zone_in_the_header_is_not_passed_over(summarize, name):
    assert "zone" in " ".join(warnings_about(summarize(complaints_at(["2020-01-15 21:30"], name))))


@pytest.mark.parametrize(("first", "is_doubted"), [("03/10/2026", True), ("3.10.2026", False)])
def test_dates_of_another_spelling_settle_no_order(summarize, first, is_doubted):
    summary = summarize(complaints_at([first, "13.10.2026", "14.10.2026"]))
    assert ("ambiguous" in " ".join(warnings_about(summary))) == is_doubted
