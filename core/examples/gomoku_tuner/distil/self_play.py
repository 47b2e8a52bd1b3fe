"""Runs many `gomoku_tuner guided` processes, and answers them from a network."""

import os
import random
import subprocess
from collections.abc import Callable, Iterator

import torch
from torch import Tensor
from torch.nn import functional

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
ON_GPU = DEVICE == "cuda"
SIZE = 15
POINTS = SIZE * SIZE
POSITION_BYTES = 2 * POINTS + 3
OPINION_BYTES = 2 * (POINTS + 1)
UNIT = 256
CANDIDATE = 128
# While the network judges one group's positions, the other groups search.
GROUPS = 3
PROCESSES = os.cpu_count() or 1
GAMES, OPENINGS = (192, 300) if ON_GPU else (16, 12)

# From positions to opinions: a rank for each point, and the mover's log-odds of winning.
Judge = Callable[[Tensor], Tensor]


def unpack(positions: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Gives the stones, the cues, the head and the last two moves."""
    stones, cues, head, recent = positions.long().split([POINTS, POINTS, 1, 2], 1)
    return stones, cues, head[:, 0], recent


def losses(opinions: Tensor, wanted: Tensor, positions: Tensor) -> Tensor:
    """Gives how far the chances and the ranks are from those wanted, as KL divergences."""
    idle = positions[:, POINTS : 2 * POINTS] < CANDIDATE

    def divergence(got: Tensor, true: Tensor) -> Tensor:
        got, true = got.log_softmax(1), true.log_softmax(1)
        return functional.kl_div(got, true, reduction="batchmean", log_target=True)

    pair = (opinions.float(), wanted.float())
    value = divergence(*(functional.pad(one[:, POINTS:], (0, 1)) for one in pair))
    policy = divergence(*(one[:, :POINTS].masked_fill(idle, -200) for one in pair))
    return torch.stack([value, policy])


class Store:
    """The latest positions, each with the opinion to learn."""

    def __init__(self, room: int) -> None:
        self.positions = torch.empty(room, POSITION_BYTES, dtype=torch.uint8, device=DEVICE)
        self.opinions = torch.empty(room, POINTS + 1, dtype=torch.int16, device=DEVICE)
        self.room, self.added = room, 0

    def add(self, positions: Tensor, opinions: Tensor) -> None:
        places = (torch.arange(len(positions), device=DEVICE) + self.added) % self.room
        self.positions[places], self.opinions[places] = positions, opinions
        self.added += len(positions)

    def sample(self, count: int, latest: int) -> tuple[Tensor, Tensor]:
        ages = torch.randint(min(latest, self.added, self.room), (count,), device=DEVICE)
        places = (self.added - 1 - ages) % self.room
        return self.positions[places], self.opinions[places] / UNIT


class Group:
    """Processes whose positions are judged in one batch."""

    def __init__(self, tuner: str) -> None:
        pipe = subprocess.PIPE
        seeds = [random.getrandbits(60) for _ in range(PROCESSES)]
        commands = [[tuner, "guided", str(seed), str(GAMES), str(OPENINGS)] for seed in seeds]
        self.processes = [
            subprocess.Popen(command, stdin=pipe, stdout=pipe, pipesize=1 << 19)
            for command in commands
        ]
        shape = (PROCESSES, GAMES)
        self.positions = torch.empty(*shape, POSITION_BYTES, dtype=torch.uint8, pin_memory=ON_GPU)
        self.opinions = torch.empty(*shape, POINTS + 1, dtype=torch.int16, pin_memory=ON_GPU)
        self.judged = torch.cuda.Event() if ON_GPU else None

    def ask(self, judge: Judge, lessons: bytearray) -> tuple[Tensor, Tensor]:
        for process, positions in zip(self.processes, self.positions.numpy()):
            assert process.stdout
            positions.data.cast("B")[:] = process.stdout.read(positions.size)
            count = int.from_bytes(process.stdout.read(4), "little")
            lessons += process.stdout.read(count * (POSITION_BYTES + OPINION_BYTES))
        batch = self.positions.flatten(0, 1).to(DEVICE, non_blocking=True)
        with torch.no_grad():
            opinions = (judge(batch).float().clamp(-100, 100) * UNIT).short()
        self.opinions.flatten(0, 1).copy_(opinions, non_blocking=True)
        if self.judged:
            self.judged.record()
        return batch, opinions

    def answer(self) -> None:
        if self.judged:
            self.judged.synchronize()
        for process, opinions in zip(self.processes, self.opinions.numpy()):
            assert process.stdin
            process.stdin.write(opinions.data)
            process.stdin.flush()


def play(tuner: str, judge: Judge, lessons: Store) -> Iterator[tuple[Tensor, Tensor]]:
    """Adds the games' lessons to `lessons`, and yields every batch that was judged on the way."""
    groups = [Group(tuner) for _ in range(GROUPS)]
    waiting: Group | None = None
    finished = bytearray()
    while True:
        for group in groups:
            judged = group.ask(judge, finished)
            if waiting:
                waiting.answer()
            waiting = group
            yield judged
        if len(finished) > 10_000 * GAMES:
            rows = torch.frombuffer(finished, dtype=torch.uint8).to(DEVICE)
            rows = rows.view(-1, POSITION_BYTES + OPINION_BYTES)
            opinions = rows[:, POSITION_BYTES:].contiguous().view(torch.int16)
            lessons.add(rows[:, :POSITION_BYTES], opinions)
            finished = bytearray()
