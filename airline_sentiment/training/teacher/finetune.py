"""Fine-tuning the teacher on the training part."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from airline_sentiment.support.console import track
from airline_sentiment.training.examples import Examples
from airline_sentiment.training.teacher.transformer import Teacher, torch, transformers

BATCH_SIZE = 32
LAYER_DECAY = 0.9
_NEW_LAYER_RATE = 10
_OTHER_HEADS_WEIGHT = 0.35


def finetune(
    teacher: Teacher, epochs: Sequence[Examples], *, learning_rate: float, seed: int
) -> None:
    everything = sum(epochs[1:], epochs[0])
    pieces = teacher.pieces(everything.texts)
    first, *others = everything.targets
    targets = torch.tensor(np.hstack([first, *(it * _OTHER_HEADS_WEIGHT for it in others)]))
    rng, ends = np.random.default_rng(seed), np.cumsum([0, *(len(it.texts) for it in epochs)])
    plan = [_shuffled_batches(pieces, range(*span), rng) for span in pairwise(ends)]
    steps = sum(map(len, plan))
    optimizer = torch.optim.AdamW(_layer_rates(teacher, learning_rate), fused=True)
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, steps // 12, steps)
    teacher.network.train()
    for epoch, batches in enumerate(plan, 1):
        for rows in track(batches, f"Teacher epoch {epoch}/{len(plan)}"):
            scores = teacher.run([pieces[row] for row in rows]).logits.float().cpu()
            loss = (
                -(targets[rows] * torch.cat(teacher.log_probabilities(scores), 1)).sum()
                / BATCH_SIZE
            )
            loss.backward()
            torch.nn.utils.clip_grad_norm_(teacher.network.parameters(), 1.0, foreach=True)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
    teacher.network.eval()


def _shuffled_batches(
    pieces: Sequence[list[int]], rows: range, rng: np.random.Generator
) -> list[list[int]]:
    # Noise on the lengths varies the batches from epoch to epoch, at the cost of a little padding.
    order = sorted(rows, key=lambda row: len(pieces[row]) + rng.uniform(0, 4))
    batches = [order[start : start + BATCH_SIZE] for start in range(0, len(order), BATCH_SIZE)]
    return [batches[index] for index in rng.permutation(len(batches))]


def _layer_rates(teacher: Teacher, learning_rate: float) -> list[dict[str, object]]:
    """Lower layers learn more slowly, and the embeddings, which generalise, not at all."""
    layers = teacher.network.config.num_hidden_layers
    groups: list[dict[str, object]] = []
    for name, weights in teacher.network.named_parameters():
        if "embeddings" in name:
            weights.requires_grad = False
            continue
        depth = next((int(part) for part in name.split(".") if part.isdigit()), layers)
        scale = (
            _NEW_LAYER_RATE if name.startswith("classifier") else LAYER_DECAY ** (layers - depth)
        )
        groups.append({"params": [weights], "lr": learning_rate * scale})
    return groups
