"""The classes, the reasons, and the ways that people spell them."""

import re
import unicodedata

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

USUAL_SPELLINGS = {spelling: name for name in SENTIMENTS for spelling in (name, name[:3])}
# Spreadsheets write true in their user's language.
TRUE_SPELLINGS = ("true", "yes", "1", "wahr", "vrai", "verdadero", "vero", "waar", "verdadeiro")
MISSING_SPELLINGS = ("", "na", "n/a", "nan", "null", "none")


def plain_spelling(label: object) -> str:
    """A label less what does not count: case, spaces, and what editors and spreadsheets add."""
    typed = unicodedata.normalize("NFKC", str(label)).casefold().replace("’", "'")
    return re.sub(r"^\+?(-?\d+)(?:[.,]0+)?$", r"\1", " ".join(typed.split()).rstrip("."))
