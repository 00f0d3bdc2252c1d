"""The tables behind the word-level steps. A model keeps its own copy of those that it uses."""

import re
from collections.abc import Callable

# Ours, beside the slang that the contractions package lists.
_SLANG = {
    "pls": "please",
    "plz": "please",
    "thnx": "thanks",
    "thanx": "thanks",
    "ty": "thank you",
    "tysm": "thank you so much",
    "gr8": "great",
    "l8": "late",
    "2day": "today",
    "2nite": "tonight",
    "cuz": "because",
    "luv": "love",
    "sux": "sucks",
    "imo": "in my opinion",
    "fyi": "for your information",
    "smh": "shaking my head",
    "omg": "oh my god",
}
_NEGATION = re.compile(r"no(t|r|ne|one|body|thing|where)?|never|neither|without|cannot|\w+[adns]nt")
# Left without its apostrophe, such a contraction is still no other word (unlike we'll or I'd).
_SAFE_WITHOUT_APOSTROPHE = re.compile(
    r"\w+n't|\w+'ve|i'm|y'all|(you|they)'(re|ll|d)|(that|what|t?here|where|who|s?he)'s"
)


def apostrophe_table() -> dict[str, str]:
    """Without its apostrophe, a contraction may be a word of another language: im, dont."""
    import contractions

    return {
        short.lower(): long.lower().replace("cannot", "can not")
        for short, long in contractions.contractions_dict.items()
        if re.fullmatch(r"\w+('\w+)+", short)
    }


def contraction_table() -> dict[str, str]:
    table = apostrophe_table()
    bare = {
        short.replace("'", ""): long
        for short, long in table.items()
        if _SAFE_WITHOUT_APOSTROPHE.fullmatch(short)
    }
    return table | bare | {"cannot": "can not"}


def slang_table() -> dict[str, str]:
    import contractions

    # The package mixes in every contraction less its apostrophe, `shed` and `cause` among them.
    bare = {
        short.lower().replace("'", "") for short in contractions.contractions_dict if "'" in short
    }
    listed = {
        short: long.lower()
        for short, long in contractions.slang_dict.items()
        if short.isalnum() and short.lower() not in bare
    }
    return listed | _SLANG


def emoji_table() -> dict[str, str]:
    import emoji

    single = {
        symbol.replace("\ufe0f", ""): facts["en"]
        for symbol, facts in emoji.EMOJI_DATA.items()
        if re.fullmatch("[^#*0-9]\ufe0f?|[\U0001f1e6-\U0001f1ff]{2}", symbol)
    }
    return {
        symbol: " ".join(re.findall(r"[^\W_]+", name.lower())) for symbol, name in single.items()
    }


def stop_word_table() -> dict[str, str]:
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    return {word: "" for word in sorted(ENGLISH_STOP_WORDS) if not _NEGATION.fullmatch(word)}


BUILDERS: dict[str, Callable[[], dict[str, str]]] = {
    "emoji": emoji_table,
    "apostrophes": apostrophe_table,
    "contractions": contraction_table,
    "slang": slang_table,
    "stop_words": stop_word_table,
}
