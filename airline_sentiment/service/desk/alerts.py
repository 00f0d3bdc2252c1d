"""A message to a Slack-compatible webhook for each new spike and each fresh urgent post.

Each is noted in the workspace before it is sent, and ticked off after, so a restart loses none.
"""

import html
import json
import re
import time
import urllib.request
from datetime import datetime, timedelta
from http.client import HTTPException
from typing import Any

from airline_sentiment.errors import UserError
from airline_sentiment.reports.dashboard import wording
from airline_sentiment.reports.page import readable_topic
from airline_sentiment.service.desk.overview import summary_of
from airline_sentiment.service.desk.state import Desk
from airline_sentiment.summary.build import Scope
from airline_sentiment.support.console import say
from airline_sentiment.workspace.sql import rows_of

FRESH = timedelta(hours=24)
_COMPARED = timedelta(days=16)
_TIMEOUT_SECONDS, _LONGEST_WAIT_SECONDS = 10, 900
_URGENT = """SELECT key FROM inbox WHERE is_customers AND is_urgent AND NOT is_answered
    AND epoch(time) >= ? ORDER BY time"""


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """A redirected message would arrive without its body, and count as sent."""

    def redirect_request(self, *_: Any) -> None:
        return None


class Alerts:
    def __init__(self, desk: Desk, url: str) -> None:
        self._desk, self._url = desk, url
        self._opener = urllib.request.build_opener(_NoRedirects)
        self._searched: object = None
        if not re.fullmatch(r"https?://[\w.\[][!-~]*", url):
            raise UserError("Give --webhook an address that starts with https:// or http://.")

    def look(self) -> None:
        self._note_new()
        workspace = self._desk.workspace
        due = "SELECT rowid, post, spike, tries FROM alerts WHERE due <= ? ORDER BY rowid"
        for row, post, spike, tries in workspace.ask(due, [time.time()]):
            # Putting it off first keeps a second desk on this workspace from sending it too.
            claim = "UPDATE alerts SET due = ?1 + ?2 WHERE rowid = ?3 AND due <= ?1 RETURNING 1"
            if self._desk.stopping.is_set() or not workspace.ask(
                claim, [time.time(), 2 * _TIMEOUT_SECONDS, row]
            ):
                continue
            wait = self._send(
                self._about_spike(json.loads(spike)) if spike else self._about_post(post), tries
            )
            done = "UPDATE alerts SET due = ?, tries = tries + 1 WHERE rowid = ?"
            workspace.ask(done, [wait and time.time() + wait, row])
            if wait:
                return

    def _note_new(self) -> None:
        desk, now = self._desk, datetime.now(self._desk.zone)
        with desk.holdings.current() as database:
            if (state := desk.holdings.segments) == self._searched:
                return
            urgent = database.execute(_URGENT, [(now - FRESH).timestamp()]).fetchall()
        with desk.workspace.decisions() as decisions:
            decisions.executemany("INSERT OR IGNORE INTO alerts (post, due) VALUES (?, 0)", urgent)
        for spike in self._fresh_spikes(now):
            with desk.workspace.decisions() as decisions:
                decisions.execute("BEGIN IMMEDIATE")
                told = decisions.execute(
                    "SELECT spike FROM alerts WHERE spike IS NOT NULL"
                ).fetchall()
                if not any(_is_same(spike, json.loads(it)) for (it,) in told):
                    decisions.execute(
                        "INSERT INTO alerts (spike, due) VALUES (?, 0)", [json.dumps(spike)]
                    )
        self._searched = state

    def _fresh_spikes(self, now: datetime) -> list[dict[str, Any]]:
        summary = summary_of(self._desk, Scope(self._desk.zone, now - _COMPARED))
        counts = summary.counts
        return [
            {
                "airline": counts.airline(it.airline),
                "topic": counts.topic(it.topic),
                "start": counts.period.start_of(it.start).isoformat(),
                "end": counts.period.start_of(it.end).isoformat(),
                "complaints": it.complaints,
                "usual": round(it.usual),
            }
            for it in summary.spikes
            if counts.period.start_of(it.end) >= (now - FRESH).replace(tzinfo=None)
        ]

    def _about_spike(self, spike: dict[str, Any]) -> str:
        when = wording.stretch(*map(datetime.fromisoformat, (spike["start"], spike["end"])))
        return (
            f"Spike at {spike['airline'] or 'all airlines'}: {readable_topic(spike['topic'])}. "
            f"{spike['complaints']:,} complaints against a usual {spike['usual']:,}, "
            f"{when} ({self._desk.zone})."
        )

    def _about_post(self, key: int) -> str | None:
        with self._desk.holdings.current() as database:
            found = rows_of(
                database, f"SELECT author, airline, text, link FROM posts WHERE key = {key}"
            )
        for post in found:
            about = [
                post["airline"] and f"to {post['airline']}",
                post["author"] and f"from @{post['author']}",
            ]
            text = wording.excerpt(wording.as_posted(post["text"] or ""))
            heading = " ".join(["Urgent post", *filter(None, about)])
            return f"{heading}: {text}\n{post['link'] or ''}".strip()
        return None

    def _send(self, text: str | None, tries: int) -> float | None:
        """Returns the seconds until the next try, if one is needed."""
        if text is None:  # Its post has been removed.
            return None
        # Some chat servers take a bare @channel for a call to everyone.
        quiet = re.sub(
            r"(?i)@(?=all|channel|everyone|here)", "@\u200b", html.escape(text, quote=False)
        )
        message = {"text": quiet, "mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
        headers = {"Content-Type": "application/json"}
        try:
            request = urllib.request.Request(self._url, json.dumps(message).encode(), headers)
            self._opener.open(request, timeout=_TIMEOUT_SECONDS).close()
        except (OSError, HTTPException, ValueError) as error:
            asked = str(getattr(error, "headers", {}).get("Retry-After", ""))
            wait = min(
                max(2 ** min(tries, 10), int(asked) if asked.isdecimal() else 0),
                _LONGEST_WAIT_SECONDS,
            )
            cause = getattr(error, "code", type(error).__name__)
            # The address is a secret, and so is not logged.
            say(f"The webhook failed ({cause}). Next try in {wait} s.")
            return wait
        return None


def _is_same(one: dict[str, Any], other: dict[str, Any]) -> bool:
    """A spike's ends, and whether it is one airline's or topic's, shift as its posts arrive."""
    is_alike = all(
        one[it] == other[it] or None in (one[it], other[it]) for it in ("airline", "topic")
    )
    return is_alike and one["start"] <= other["end"] and other["start"] <= one["end"]
