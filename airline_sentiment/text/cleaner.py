"""The named cleaning steps, in their one order. Training and prediction both come through here.

A text is cut at white space into pieces, and pieces into words. Patterns run once per distinct
piece and word-level steps once per distinct word, so most of a large column is never touched.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.support.arrays import strings
from airline_sentiment.text import patterns
from airline_sentiment.text.lexicon import CORRECTABLE, HAS_KIN, STRETCHED, Lexicon
from airline_sentiment.text.word_tables import BUILDERS
from airline_sentiment.text.words import Words, each, rewrite_where

Step = Callable[[pa.StringArray], pa.StringArray]

# Steps without a name always run.
_PIECE_STEPS: list[tuple[str | None, Step]] = [
    ("url_marks", patterns.mark_urls),
    ("urls", patterns.remove_urls),
    ("html", patterns.decode_entities),
    (None, patterns.normalise),
    ("accents", patterns.remove_accents),
    ("username_marks", patterns.mark_usernames),
    ("usernames", patterns.remove_usernames),
    ("hashtags", patterns.remove_hashtags),
    ("emoticons", patterns.name_emoticons),
    ("punctuation", patterns.name_punctuation),
    ("scores", patterns.name_scores),
    ("large_numbers", patterns.merge_large_numbers),
    ("numbers", patterns.merge_numbers),
    (None, patterns.separate),
]
_WORD_STEPS = (
    "hashtag_words",
    "emoji",
    "elisions",
    "apostrophes",
    "contractions",
    "elongations",
    "slang",
    "spelling",
    "kin",
    "symbols",
    "stop_words",
    "stem",
)
STEPS = (*(name for name, _ in _PIECE_STEPS if name), *_WORD_STEPS)
_MENDING = ("spelling", "kin")
_NEED_LEXICON = {"hashtag_words", "elongations", *_MENDING}
_ENDINGS = {"'ll": " will", "'re": " are", "'ve": " have", "'d": " would", "n't": " not", "'s": ""}


class Cleaner:
    def __init__(
        self,
        steps: Iterable[str],
        tables: Mapping[str, dict[str, str]],
        word_counts: dict[str, int],
    ) -> None:
        self.steps = sorted(set(steps), key=STEPS.index)
        self.tables = tables
        self.lexicon = Lexicon(word_counts)
        self._piece_steps = [step for name, step in _PIECE_STEPS if name in (None, *self.steps)]
        # The steps that mend unknown words run as one, which looks each word up once.
        named = ("mending" if it in _MENDING else it for it in self.steps if it in _WORD_STEPS)
        self._word_steps = [self._word_step(name) for name in dict.fromkeys(named)]

    @classmethod
    def fit(
        cls, steps: Sequence[str], texts: Sequence[str], more_words: Iterable[str] = ()
    ) -> "Cleaner":
        """Copy the libraries' word tables, and count the words of the training texts."""
        tables = {name: build() for name, build in BUILDERS.items() if name in steps}
        return cls(steps, tables, {}).with_words_of(texts, more_words)

    def with_words_of(self, texts: Sequence[str], more_words: Iterable[str] = ()) -> "Cleaner":
        """A cleaner whose lexicon also holds the words that recur in `texts`, and `more_words`."""
        if not _NEED_LEXICON.intersection(self.steps):
            return self
        plain = [
            s for s in self.steps if s not in {*_NEED_LEXICON, "symbols", "stop_words", "stem"}
        ]
        counts = dict.fromkeys(more_words, 1) | self.lexicon.counts
        for word, count in Cleaner(plain, self.tables, {})(strings(texts)).counts().items():
            if word.isalpha() and (count > 1 or word in counts):
                counts[word] = counts.get(word, 0) + count
        ranked = sorted(counts.items(), key=lambda entry: -entry[1])
        real = {word: count for word, count in ranked if not re.search(STRETCHED, word)}
        return Cleaner(self.steps, self.tables, real)

    def __call__(self, texts: pa.StringArray) -> Words:
        """Clean a column that holds no null."""
        if "html" in self.steps:
            texts = patterns.remove_tags(texts)
        pieces = Words.split(texts)
        # Most pieces are letters alone, and all that the patterns would do is lower their case.
        has_work = patterns.matching(pieces.distinct, "[^a-zA-Z]|^[xX][dD]")
        spaced = rewrite_where(pc.ascii_lower(pieces.distinct), has_work, self._clean_pieces)
        words = Words.split(spaced)
        cleaned = Words.split(words.distinct)
        for step in self._word_steps:
            cleaned = cleaned.rewrite(step)
        return pieces.expand(words.expand(cleaned))

    def _clean_pieces(self, pieces: pa.StringArray) -> pa.StringArray:
        for step in self._piece_steps:
            pieces = step(pieces)
        return pieces

    def _mend(self, words: pa.StringArray) -> pa.StringArray:
        if "spelling" in self.steps:
            words = _where(CORRECTABLE, self.lexicon.correct)(words)
        return _where(HAS_KIN, self.lexicon.kin)(words) if "kin" in self.steps else words

    def _word_step(self, name: str) -> Step:
        match name:
            case "hashtag_words":
                return _where("^#.", each(self.lexicon.split_hashtag))
            case "elongations":
                return _where(STRETCHED, each(self.lexicon.shorten))
            case "mending":
                return _where(
                    "^[a-z]{4,}$", lambda it: rewrite_where(it, self.lexicon.lacks(it), self._mend)
                )
            case "elisions":
                return _where("'.", patterns.split_elisions)
            case "symbols":
                return patterns.remove_symbols
            case "stem":
                from nltk.stem.snowball import EnglishStemmer

                return each(EnglishStemmer().stem)
            case "contractions" | "apostrophes":
                listed, endings = _look_up(self.tables[name]), _where("'.", each(_expand_ending))
                return lambda words: endings(listed(words))
        return _look_up(self.tables[name])


def _where(pattern: str, change: Step) -> Step:
    return lambda words: rewrite_where(words, patterns.matching(words, pattern), change)


def _look_up(table: dict[str, str]) -> Step:
    is_listed = partial(pc.is_in, value_set=strings(list(table)))
    return lambda words: rewrite_where(words, is_listed(words), each(table.__getitem__))


def _expand_ending(word: str) -> str:
    """For contractions that no table lists. A final 's may mean is, has or of, so it goes."""
    ending = next((ending for ending in _ENDINGS if word.endswith(ending)), "")
    return word.removesuffix(ending) + _ENDINGS.get(ending, "")
