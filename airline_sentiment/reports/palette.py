"""The colours of every page and plot."""

# From Okabe and Ito's palette: vermilion and blue stay apart under each kind of colour blindness.
CLASS_COLOURS = {"negative": "#d55e00", "neutral": "#8792a2", "positive": "#0072b2"}

INK = "#16202e"
MUTED = "#586577"
LINE = "#e2e7ee"
ACCENT = "#23408e"
