"""Trains a large convolutional network on its own games, going on from its file if there is one."""

import argparse
import copy
import time
from pathlib import Path

import torch
from self_play import CANDIDATE, DEVICE, ON_GPU, POINTS, SIZE, Judge, Store, losses, play, unpack
from small_network import HEADS, SmallNetwork
from torch import Tensor, nn
from torch.nn import functional

CHANNELS, BLOCKS = (96, 6) if ON_GPU else (16, 2)
BATCH = 2048 if ON_GPU else 32
# How often each lesson is learnt, and the batches' worth that are gathered before learning starts.
REUSE, FIRST_BATCHES = 4, 40
# The steps for which a new teacher learns from games that the small network guides.
GUIDED_STEPS = 600
VALUE_WEIGHT = 4.0
PLANES, THREATS = 32, 8


def convolution(inputs: int, side: int) -> nn.Module:
    layer = nn.Conv2d(inputs, CHANNELS, side, padding=side // 2, bias=False)
    return nn.Sequential(layer, nn.BatchNorm2d(CHANNELS))


class Block(nn.Module):
    """A residual block that also hears of the whole board, since a threat anywhere matters."""

    def __init__(self) -> None:
        super().__init__()
        self.first, self.second = convolution(CHANNELS, 3), convolution(CHANNELS, 3)
        self.whole = nn.Linear(CHANNELS, CHANNELS)

    def forward(self, planes: Tensor) -> Tensor:
        inner = self.first(planes) + self.whole(planes.mean((2, 3)))[:, :, None, None]
        return (planes + self.second(inner.relu())).relu()


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        blocks = [Block() for _ in range(BLOCKS)]
        self.trunk = nn.Sequential(convolution(PLANES, 5), nn.ReLU(), *blocks)
        self.rank = nn.Parameter(torch.zeros(CHANNELS, 1, 1))
        self.value = nn.Sequential(nn.Linear(CHANNELS, 128), nn.ReLU(), nn.Linear(128, 1))
        self.to(DEVICE, memory_format=torch.channels_last)

    def forward(self, positions: Tensor) -> Tensor:
        stones, cues, head, _ = unpack(positions)
        kinds = [
            (stones, 3),
            (cues % THREATS, THREATS),
            (cues // THREATS % THREATS, THREATS),
            (cues // THREATS**2, 2 * CANDIDATE // THREATS**2),
            (head[:, None].expand(-1, POINTS), HEADS),
        ]
        ones = [kind[..., None] == torch.arange(count, device=DEVICE) for kind, count in kinds]
        planes = torch.cat(ones, 2).to(self.rank.dtype)
        planes = functional.pad(planes, (0, PLANES - planes.shape[2]))
        planes = self.trunk(planes.view(-1, SIZE, SIZE, PLANES).permute(0, 3, 1, 2))
        ranks = (planes.float() * self.rank).sum(1).flatten(1)
        return torch.cat([ranks, self.value(planes.mean((2, 3))).float()], 1)


def compiled(judge: Judge) -> Judge:
    quick: Judge = torch.compile(judge, dynamic=False) if ON_GPU else judge
    return quick


def player(teacher: Teacher) -> Teacher:
    """Gives a copy that only judges."""
    frozen: Teacher = copy.deepcopy(teacher).eval().requires_grad_(False)
    return frozen.half() if ON_GPU else frozen


def turned(positions: Tensor, opinions: Tensor) -> tuple[Tensor, Tensor]:
    """Turns and mirrors each lesson at random. The teacher never reads the last moves."""
    board = torch.arange(POINTS, device=DEVICE).view(SIZE, SIZE)
    orders = torch.stack([one.rot90(turns) for one in (board, board.T) for turns in range(4)])
    order = orders.flatten(1)[torch.randint(8, (len(positions),), device=DEVICE)]
    for plane in (positions[:, :POINTS], positions[:, POINTS:][:, :POINTS], opinions[:, :POINTS]):
        plane.copy_(plane.gather(1, order))
    return positions, opinions


def train(tuner: str, small: Path, file: Path, seconds: float, rates: list[float]) -> None:
    teacher, guide, is_new = Teacher(), SmallNetwork.read(small), not file.exists()
    if not is_new:
        teacher.load_state_dict(torch.load(file))
    # The games are played by an average of the last steps, which is steadier than any one.
    average = copy.deepcopy(teacher)
    playing = player(teacher)
    optimiser = torch.optim.AdamW(teacher.parameters(), betas=(0.9, 0.99), weight_decay=0.05)
    learn, judge = compiled(teacher), compiled(playing)
    lessons, step, errors = Store(1500 * BATCH), 0, torch.zeros(2, device=DEVICE)
    games = play(tuner, lambda at: (guide if is_new and step < GUIDED_STEPS else judge)(at), lessons)
    start = time.monotonic()
    while (done := (time.monotonic() - start) / seconds) < 1:
        next(games)
        if lessons.added < max(FIRST_BATCHES * BATCH, step * BATCH // REUSE):
            continue
        step += 1
        rate = (rates[0] + done * (rates[1] - rates[0])) * min(1, step / 100)
        optimiser.param_groups[0]["lr"] = rate
        positions, wanted = turned(*lessons.sample(BATCH, 200 * BATCH + lessons.added // 3))
        with torch.autocast(DEVICE, torch.bfloat16, enabled=ON_GPU):
            opinions = learn(positions)
        value, policy = both = losses(opinions, wanted, positions)
        (VALUE_WEIGHT * value + policy).backward()
        nn.utils.clip_grad_norm_(teacher.parameters(), 3)
        optimiser.step()
        optimiser.zero_grad()
        errors += both.detach()
        if step % 20 == 0:
            for mean, latest in zip(average.state_dict().values(), teacher.state_dict().values()):
                if mean.is_floating_point():
                    mean.lerp_(latest, 0.25)
            playing.load_state_dict(average.state_dict())
        if step % 500 == 0:
            print(f"{done:.0%}: {lessons.added} lessons, errors {(errors / 500).tolist()}")
            errors.zero_()
            torch.save(average.state_dict(), file)
    torch.save(average.state_dict(), file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tuner", help="the gomoku_tuner program")
    parser.add_argument("small", type=Path, help="the engine's weights, for the first games")
    parser.add_argument("file", type=Path, help="the teacher's weights")
    parser.add_argument("seconds", type=float)
    parser.add_argument("rates", type=float, nargs=2, help="the first and last learning rates")
    torch.backends.cudnn.benchmark = True
    train(**vars(parser.parse_args()))
