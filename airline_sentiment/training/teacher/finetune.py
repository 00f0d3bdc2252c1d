"""Fine-tuning the teacher on the training part."""

from collections.abc import Sequence

import numpy as np

from airline_sentiment.support.console import track
from airline_sentiment.training.examples import Examples
from airline_sentiment.training.teacher.transformer import Teacher, torch, transformers

BATCH_SIZE = 32
LAYER_DECAY = 0.9
_OTHER_HEADS_WEIGHT = 0.5


def finetune(
    teacher: Teacher,
    examples: Examples,
    *,
    epochs: int,
    learning_rate: float,
    seed: int,
) -> None:
    pieces, weights = (
        teacher.pieces(examples.texts),
        [1, *[_OTHER_HEADS_WEIGHT] * len(teacher.heads)],
    )
    weighted = [
        targets * weight for targets, weight in zip(examples.targets, weights, strict=False)
    ]
    targets = torch.tensor(np.hstack(weighted), dtype=torch.float32)
    rng = np.random.default_rng(seed)
    plan = [_shuffled_batches(pieces, rng) for _ in range(epochs)]
    steps = sum(map(len, plan))
    optimizer = torch.optim.AdamW(_layer_rates(teacher, learning_rate), fused=True)
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, steps // 12, steps)
    teacher.network.train()
    for epoch, batches in enumerate(plan, 1):
        for rows in track(batches, f"Teacher epoch {epoch}/{epochs}"):
            scores = teacher.run([pieces[row] for row in rows]).logits.float()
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


def _shuffled_batches(pieces: Sequence[list[int]], rng: np.random.Generator) -> list[list[int]]:
    # Noise on the lengths varies the batches from epoch to epoch, at the cost of a little padding.
    order = np.argsort([len(ids) + rng.uniform(0, 4) for ids in pieces]).tolist()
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
        groups.append({"params": [weights], "lr": learning_rate * LAYER_DECAY ** (layers - depth)})
    return groups
