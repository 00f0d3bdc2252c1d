"""Every stretch of a few hours or days, set against the same stretch on the days around it."""

from dataclasses import dataclass

import numpy as np
from scipy.special import betaln

DAYS_EACH_WAY = 14


@dataclass(frozen=True)
class Windows:
    """Counts, and the same around them. `complaints` has a row for each kind, by start."""

    complaints: np.ndarray
    posts: np.ndarray
    complaints_around: np.ndarray
    posts_around: np.ndarray
    usual: np.ndarray  # The complaints around, scaled to the window's length.

    def at(self, kinds: np.ndarray | int, starts: np.ndarray | int) -> "Windows":
        return Windows(
            self.complaints[kinds, starts],
            self.posts[starts],
            self.complaints_around[kinds, starts],
            self.posts_around[starts],
            self.usual[kinds, starts],
        )

    def table(self) -> list[np.ndarray]:
        """Complaints and other posts in each window, then the same around it."""
        others, others_around = (
            self.posts - self.complaints,
            self.posts_around - self.complaints_around,
        )
        return [self.complaints, others.clip(0), self.complaints_around, others_around]


class Timeline:
    """Counts by step. With `has_rhythm`, only the same hours of other days are around an hour."""

    def __init__(
        self,
        complaints: np.ndarray,
        posts: np.ndarray,
        is_covered: np.ndarray,
        per_day: int,
        has_rhythm: bool,
    ) -> None:
        counts = np.vstack([complaints, posts, is_covered]).astype(float) * is_covered
        self._sums, self._reach = _running(counts), DAYS_EACH_WAY * per_day
        self._around = _running(_on_other_days(counts)) if has_rhythm else None

    def windows(self, width: int) -> Windows:
        inside = self._sums[:, width:] - self._sums[:, :-width]
        if self._around is None:
            around = _within(self._sums, width, self._reach) - inside
        else:
            around = self._around[:, width:] - self._around[:, :-width]
        usual = around[:-2] * (inside[-1] / around[-1].clip(1))
        return Windows(inside[:-2], inside[-2], around[:-2], around[-2], usual)


def log_fisher_p(a: np.ndarray, b: np.ndarray, c: np.ndarray, d: np.ndarray) -> np.ndarray:
    """Fisher's one-sided test of tables with `a * d > b * c`, a little on the safe side.

    The tail's terms fall ever faster, so a geometric series bounds them. Summing them instead
    takes minutes on a large file.
    """
    first_term = _log_choose(a, b) + _log_choose(c, d) - _log_choose(a + c, b + d)
    return first_term - np.log1p(-b * c / ((a + 1) * (d + 1)))


def _log_choose(taken: np.ndarray, left: np.ndarray) -> np.ndarray:
    return -np.log(taken + left + 1) - betaln(taken + 1, left + 1)


def _running(counts: np.ndarray) -> np.ndarray:
    return np.insert(counts.cumsum(1), 0, 0, axis=1)


def _within(sums: np.ndarray, width: int, reach: int) -> np.ndarray:
    """From running sums, those of each window and `reach` steps on either side."""
    steps = sums.shape[1] - 1
    starts = np.arange(steps - width + 1)
    return sums[:, (starts + width + reach).clip(max=steps)] - sums[:, (starts - reach).clip(0)]


def _on_other_days(counts: np.ndarray) -> np.ndarray:
    rows, steps = counts.shape
    days = np.pad(counts, ((0, 0), (0, -steps % 24))).reshape(rows, -1, 24)
    return (_within(_running(days), 1, DAYS_EACH_WAY) - days).reshape(rows, -1)[:, :steps]
