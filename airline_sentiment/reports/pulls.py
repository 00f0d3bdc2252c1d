"""How an explanation is worded and scaled, and its table for the terminal."""

from airline_sentiment.inference.explanation import Explanation, Word
from airline_sentiment.posts.labels import READABLE_REASONS
from airline_sentiment.support.console import printable

# Purple and green stay apart under colour blindness, and neither is the colour of a class.
TOWARD, AGAINST = "#8a4fb0", "#2e9e6b"
# The same two hues among a terminal's 256 colours, from faint to strong, behind black text.
_TOWARD_SHADES, _AGAINST_SHADES = (189, 183, 141), (193, 150, 113)
_BAR = 12
_FAINTEST = 0.05

_WHY_REVIEW = {
    "truncated": "the text is longer than the model reads",
    "unknown_words": "the model knows too few of the words",
    "low_confidence": "the model is not sure enough",
}


def full_scale(explanation: Explanation) -> float:
    """The weight that fills a bar. It is at least 1, so that weak pulls look weak."""
    return max([1.0, *(abs(word.weight) for word in explanation.words)])


def verdict(explanation: Explanation) -> str:
    columns = explanation.prediction
    sure = min(columns["pred_confidence"], 0.999)  # Rounding must not claim certainty.
    sentences = [f"{columns['pred_sentiment'].capitalize()}, {sure:.1%} sure."]
    if reason := columns["pred_reason"]:
        sentences.append(f"Reason: {printable(READABLE_REASONS.get(reason, reason))}.")
    if note := columns["pred_note"]:
        sentences.append(f"A person should look: {_WHY_REVIEW[note]}.")
    return " ".join(sentences)


def for_terminal(explanation: Explanation, in_colour: bool) -> str:
    if explanation.sentiment is None:
        return "The text is blank, so there is no result to explain."
    lines = [verdict(explanation), ""]
    if explanation.words_cut:
        lines += [f"The words before number {explanation.words_cut + 1:,} are not read.", ""]
    lines.append(f"weight {'against':>{_BAR}} | {'toward':<{_BAR}} word")
    scale = full_scale(explanation)
    lines += [_row(word, scale, in_colour) for word in explanation.words[explanation.words_cut :]]
    return "\n".join(lines)


def _row(word: Word, scale: float, in_colour: bool) -> str:
    """The word comes last, where its width and its direction of writing can disturb nothing."""
    share = word.weight / scale
    marks = round(share * _BAR)
    shown = _painted(printable(word.word), share) if in_colour else printable(word.word)
    weight = f"{word.weight:+.2f}" if word.weight else "0"
    return f"{weight:>6} {'-' * -marks:>{_BAR}} | {'+' * marks:<{_BAR}} {shown}"


def _painted(text: str, share: float) -> str:
    if abs(share) < _FAINTEST:
        return text
    shades = _TOWARD_SHADES if share > 0 else _AGAINST_SHADES
    shade = shades[min(int(abs(share) * len(shades)), len(shades) - 1)]
    return f"\x1b[38;5;16;48;5;{shade}m{text}\x1b[0m"
