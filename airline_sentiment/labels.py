"""The classes, the reasons, and the ways that people spell them."""

SENTIMENTS = ("negative", "neutral", "positive")
NEGATIVE = SENTIMENTS.index("negative")

# The public data's ten names, each with the wording that pages show.
READABLE_REASONS = {
    "Bad Flight": "Bad flight experience",
    "Can't Tell": "No clear reason",
    "Cancelled Flight": "Cancelled flight",
    "Customer Service Issue": "Customer service",
    "Damaged Luggage": "Damaged luggage",
    "Flight Attendant Complaints": "Cabin crew",
    "Flight Booking Problems": "Booking problem",
    "Late Flight": "Late flight",
    "Lost Luggage": "Lost luggage",
    "longlines": "Long lines",
}

_SPELLINGS = {spelling: name for name in SENTIMENTS for spelling in (name, name[:3])}


def sentiment_of(spelling: str) -> str | None:
    """The class that a label such as `Negative` or ` neg` means, if it means one."""
    return _SPELLINGS.get(spelling.strip().casefold())
