"""Which post to label next, so that two people are not given the same one."""

import time

from airline_sentiment.service.desk.state import Desk
from airline_sentiment.summary.sample import draw, sample_labels
from airline_sentiment.workspace.labels import Kind
from airline_sentiment.workspace.sql import Database

# For this long, a post that one person has been offered is offered to nobody else.
_HELD_SECONDS = 600
_DRAWN_AHEAD = 1000
_HARDEST = """SELECT key FROM inbox WHERE is_customers AND is_readable AND pred_review
    AND label_0 IS NULL ORDER BY pred_confidence, key LIMIT ?"""


class Offers:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._held: dict[int, float] = {}
        self._drawn_for: object = None
        self.drawn: list[int] = []

    def draw(self, database: Database) -> list[int]:
        desk = self._desk
        size = _DRAWN_AHEAD * (2 + len(sample_labels(desk.workspace)) // _DRAWN_AHEAD)
        if (state := (desk.holdings.segments, desk.scorer.checksum, size)) != self._drawn_for:
            self.drawn = [row["key"] for row in draw(database, size, desk.classifier.known)]
            self._drawn_for = state
        return self.drawn

    def next(self, kind: Kind) -> int | None:
        """One that is held comes up again only when there is no other."""
        with self._desk.holdings.current() as database:
            now = time.monotonic()
            self._held = {key: until for key, until in self._held.items() if until > now}
            if kind == "sample":
                labelled = sample_labels(self._desk.workspace)
                keys = [key for key in self.draw(database) if key not in labelled]
            else:
                keys = [
                    it for (it,) in database.execute(_HARDEST, [len(self._held) + 1]).fetchall()
                ]
            if (key := min(keys, key=lambda it: self._held.get(it, 0), default=None)) is not None:
                self._held[key] = now + _HELD_SECONDS
            return key
