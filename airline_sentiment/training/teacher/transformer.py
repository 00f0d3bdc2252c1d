"""The teacher itself: a Hugging Face encoder with an output for each label of each head."""

import html
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from airline_sentiment.errors import UserError, needs_extra
from airline_sentiment.inference.heads import Head
from airline_sentiment.support.console import track
from airline_sentiment.text.word_tables import emoji_table

with needs_extra("teacher"):
    import torch
    import transformers

_emoji_names = cache(emoji_table)
MAX_PIECES = 128
TOKENS_PER_BATCH = 1024
_MOST_WORDS = 30_000


@dataclass(frozen=True)
class Teacher:
    """One linear layer scores the labels of all heads, one head after another."""

    network: Any
    tokenizer: Any

    @classmethod
    def open(cls, name: str | Path, heads: Sequence[Head] | None = None) -> "Teacher":
        """Open a saved teacher or, given its heads, put a new layer on a pretrained encoder."""
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        layer: dict[str, Any] = {}
        if heads is not None:
            layer = {
                "num_labels": sum(len(it.labels) for it in heads),
                "ignore_mismatched_sizes": True,
            }
        try:
            network = transformers.AutoModelForSequenceClassification.from_pretrained(name, **layer)
            if heads is not None:
                network.config.heads = [asdict(head) for head in heads]
            return cls(
                network.to(_device()).eval(), transformers.AutoTokenizer.from_pretrained(name)
            )
        except (OSError, ValueError) as error:
            raise UserError(
                f"Cannot load the teacher '{name}': {str(error).splitlines()[0]} "
                "Set teacher.model to a model on the Hugging Face hub, or to a folder."
            ) from error

    def save(self, folder: Path) -> None:
        self.network.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)

    @property
    def heads(self) -> list[Head]:
        return [Head.from_json(fields) for fields in self.network.config.heads]

    def log_probabilities(self, scores: Any) -> list[Any]:
        """For each head, laid out as its targets are."""
        split = scores.split([len(head.labels) for head in self.heads], 1)
        return [
            it.log_softmax(1)
            if head.kind == "one_of"
            else torch.nn.functional.logsigmoid(torch.cat([it, -it], 1))
            for head, it in zip(self.heads, split, strict=True)
        ]

    def whole_words(self) -> list[str]:
        """The words that the teacher reads as one piece, the commonest first."""
        pieces = self.tokenizer.convert_ids_to_tokens(range(len(self.tokenizer)))
        # These mark the start of a word, in tokenizers that have such a mark.
        starts = [piece for piece in pieces if piece.startswith(("Ġ", "▁"))] or pieces
        words = (self.tokenizer.convert_tokens_to_string([piece]).strip() for piece in starts)
        return [word for word in words if re.fullmatch("[A-Za-zà-ü][a-zß-ü]{3,}", word)][
            :_MOST_WORDS
        ]

    def pieces(self, texts: Sequence[str]) -> list[list[int]]:
        plain = [_spelt_out(_without_names(text)) for text in texts]
        return self.tokenizer(plain, truncation=True, max_length=MAX_PIECES)["input_ids"]

    def run(self, pieces: Sequence[list[int]], **options: bool) -> Any:
        batch = self.tokenizer.pad({"input_ids": list(pieces)}, return_tensors="pt").to(_device())
        # Without the instructions for it, bfloat16 is slower than float32.
        with torch.autocast(_device(), torch.bfloat16, enabled=_has_bfloat16()):
            return self.network(**batch, **options)

    def freeze(self) -> None:
        """Cast the weights once, for a teacher that will only answer from now on."""
        if _has_bfloat16():
            self.network.to(torch.bfloat16)

    @torch.inference_mode()
    def probabilities(self, texts: Sequence[str]) -> list[np.ndarray]:
        """Each text's probabilities, in an array for each head."""
        pieces = self.pieces(texts)
        scores = torch.empty(len(texts), self.network.config.num_labels)
        for rows in track(like_lengths(pieces), "Labelling"):
            scores[rows] = self.run([pieces[row] for row in rows]).logits.float().cpu()
        pairs = zip(self.heads, self.log_probabilities(scores), strict=True)
        return [logs[:, : len(head.labels)].exp().numpy() for head, logs in pairs]

    @torch.inference_mode()
    def word_features(self, words: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """What each word means (its pieces' mean vector), and what the teacher makes of it."""
        table = self.network.get_input_embeddings().weight.cpu()
        pieces = self.tokenizer(
            [f" {word}" for word in words], truncation=True, max_length=MAX_PIECES
        )["input_ids"]
        meaning = torch.stack([table[ids[1:-1] or ids].float().mean(0) for ids in pieces])
        verdict = torch.empty(len(words), self.network.config.hidden_size)
        for rows in track(like_lengths(pieces), "Reading words"):
            states = self.run([pieces[row] for row in rows], output_hidden_states=True)
            verdict[rows] = states.hidden_states[-1][:, 0].float().cpu()
        return meaning.numpy(), verdict.numpy()


def like_lengths(pieces: Sequence[list[int]]) -> list[list[int]]:
    """Batches of rows that are equally long, so that no work is spent on padding."""
    batches: list[list[int]] = []
    lengths = np.array([len(ids) for ids in pieces])
    for length in np.unique(lengths):
        rows = np.flatnonzero(lengths == length).tolist()
        size = max(1, TOKENS_PER_BATCH // int(length))
        batches += [rows[start : start + size] for start in range(0, len(rows), size)]
    return batches


def _without_names(text: str) -> str:
    """Handles and links are masked, so that no airline's reputation colours a label."""
    text = re.sub(r"https?://\S+", "http", html.unescape(text))
    return " ".join(re.sub(r"@\w+", "@user", text).split())


def _spelt_out(text: str) -> str:
    """An encoder knows an emoji's name far better than its bytes. A flood counts as two."""
    names = _emoji_names()
    text = re.sub(r"([^\w\s.!?])\1\1+", r"\1\1", re.sub("[\ufe0f\U0001f3fb-\U0001f3ff]", "", text))
    return (
        text if text.isascii() else "".join(f" ({names[it]})" if it in names else it for it in text)
    )


def _device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


@cache
def _has_bfloat16() -> bool:
    if _device() == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported()
