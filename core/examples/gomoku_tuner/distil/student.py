"""Fits the engine's network to the teacher's opinions of the positions that its searches meet."""

import argparse
import itertools
import time
from pathlib import Path

import torch
from self_play import DEVICE, ON_GPU, Store, losses, play
from small_network import HAS_STONES, HEAD_PARTS, HEADS, LINES, UNIT, VIEW, SmallNetwork
from teacher import Teacher, compiled, player
from torch import Tensor, nn
from torch.nn import functional

BATCH = 8192 if ON_GPU else 128
RATE = 0.004
# How much ranking moves counts beside judging positions.
POLICY_SHARE = 0.2
# The share of the time in which positions are gathered.
GATHERING = 0.3


class Student(nn.Module):
    """Most rows are too rare to be learnt alone, so a network makes them all from their stones."""

    def __init__(self) -> None:
        super().__init__()
        lines = functional.one_hot(torch.stack([LINES, LINES.flip(1)])).flatten(2).float()
        self.lines, widths = lines, [lines.shape[2], 256, 256, 256]
        layers = [(nn.Linear(*pair), nn.SiLU()) for pair in itertools.pairwise(widths)]
        self.to_view = nn.Sequential(*itertools.chain(*layers), nn.Linear(widths[-1], VIEW))
        self.own_views = nn.Parameter(torch.zeros(len(LINES), VIEW))
        self.bias = nn.Parameter(torch.zeros(VIEW))
        self.shared_head = nn.Parameter(0.05 * torch.randn(sum(HEAD_PARTS)))
        self.own_heads = nn.Parameter(torch.zeros(HEADS, sum(HEAD_PARTS)))
        self.to(DEVICE)

    def forward(self) -> SmallNetwork:
        views = 0.3 * self.to_view(self.lines).sum(0) + 0.1 * self.own_views
        # The bias is never positive, so far points add nothing and any size of board will do.
        views = torch.where(HAS_STONES[:, None], views + 0.03, 0) - (self.bias + 0.01).abs()
        # It learns with the rounding that the file will have.
        views = views + ((views * UNIT).round() / UNIT - views).detach()
        return SmallNetwork(views, self.shared_head + 0.3 * self.own_heads)


def gather(tuner: str, file: Path, seconds: float) -> Store:
    teacher, store = Teacher(), Store(6000 * BATCH)
    teacher.load_state_dict(torch.load(file))
    games = play(tuner, compiled(player(teacher)), Store(10 * BATCH))
    next(games)
    end = time.monotonic() + seconds
    while time.monotonic() < end and store.added < store.room:
        store.add(*next(games))
    return store


def train(tuner: str, small: Path, teacher: Path, file: Path, seconds: float) -> None:
    store, student = gather(tuner, teacher, GATHERING * seconds), Student()
    # The latest positions are kept back, to show how well it does on those it has not seen.
    unseen = store.sample(2 * BATCH, 20 * BATCH)
    store.added -= 20 * BATCH

    def errors(network: SmallNetwork, positions: Tensor, wanted: Tensor) -> Tensor:
        return losses(network(positions), wanted, positions)

    print(f"{store.added} positions, old errors {errors(SmallNetwork.read(small), *unseen).tolist()}")
    optimiser = torch.optim.AdamW(student.parameters(), betas=(0.9, 0.99), weight_decay=0.01)
    start, step = time.monotonic(), 0
    while (done := (time.monotonic() - start) / (seconds - GATHERING * seconds)) < 1:
        step += 1
        optimiser.param_groups[0]["lr"] = RATE * min(1 - done, step / 200)
        value, policy = errors(student(), *store.sample(BATCH, store.room - 30 * BATCH))
        (value + POLICY_SHARE * policy).backward()
        nn.utils.clip_grad_norm_(student.parameters(), 1)
        optimiser.step()
        optimiser.zero_grad()
        if step % 2000 == 0:
            print(f"{done:.0%}: errors {errors(student(), *unseen).tolist()}")
    print(f"{step} steps, new errors {errors(student(), *unseen).tolist()}")
    student().write(file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tuner", help="the gomoku_tuner program")
    parser.add_argument("small", type=Path, help="the engine's weights, to compare with")
    parser.add_argument("teacher", type=Path, help="the teacher's weights")
    parser.add_argument("file", type=Path, help="where the new weights go")
    parser.add_argument("seconds", type=float)
    torch.backends.cudnn.benchmark = True
    torch.set_float32_matmul_precision("high")
    train(**vars(parser.parse_args()))
