"""The classes, reasons, topics and languages, and the ways that people spell them."""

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

READABLE_TOPICS = {
    "delay": "Delays",
    "cancellation": "Cancellations",
    "connection": "Connections",
    "booking": "Booking",
    "refund": "Refunds",
    "fees": "Fees",
    "check_in": "Check-in",
    "airport": "Airport",
    "lost_bag": "Lost bags",
    "damaged_bag": "Damaged bags",
    "bag_rules": "Bag rules",
    "seat": "Seats",
    "onboard": "On board",
    "staff": "Staff",
    "support": "Reaching support",
    "loyalty": "Loyalty",
    "website": "Website and app",
    "accessibility": "Accessibility",
    "safety": "Safety",
}
TOPICS = tuple(READABLE_TOPICS)
# For a complaint that has a reason and no topic.
TOPICS_OF_REASONS = {
    "Bad Flight": "onboard",
    "Can't Tell": None,
    "Cancelled Flight": "cancellation",
    "Customer Service Issue": "support",
    "Damaged Luggage": "damaged_bag",
    "Flight Attendant Complaints": "staff",
    "Flight Booking Problems": "booking",
    "Late Flight": "delay",
    "Lost Luggage": "lost_bag",
    "longlines": "airport",
}
# By ISO 639-1 code, with the names that a labelled file may have instead.
LANGUAGES = {
    "en": ("english",),
    "es": ("spanish", "español"),
    "fr": ("french", "français"),
    "de": ("german", "deutsch"),
    "it": ("italian", "italiano"),
    "pt": ("portuguese", "português"),
    "nl": ("dutch", "nederlands"),
}
OTHER_LANGUAGE = "other"

USUAL_SPELLINGS = {spelling: name for name in SENTIMENTS for spelling in (name, name[:3])}
# Spreadsheets write true in their user's language.
TRUE_SPELLINGS = (
    *("true", "wahr", "vrai", "verdadero", "vero", "waar", "verdadeiro"),
    *("1", "yes", "y", "x", "ja", "oui", "sí", "sì", "si", "sim"),
)
FALSE_SPELLINGS = (
    "false",
    "no",
    "n",
    "0",
    "falsch",
    "faux",
    "falso",
    "onwaar",
    "nein",
    "non",
    "nee",
)
MISSING_SPELLINGS = ("", "na", "n/a", "nan", "null", "none")


def plain_spelling(label: object) -> str:
    """A label less what does not count: case, spaces, and what editors and spreadsheets add."""
    typed = unicodedata.normalize("NFKC", str(label)).casefold().replace("’", "'")
    return re.sub(r"^\+?(-?\d+)(?:[.,]0+)?$", r"\1", " ".join(typed.split()).rstrip("."))
