"""The engine's network, as `core/src/gomoku/engine/network.rs` runs and stores it."""

from dataclasses import dataclass
from pathlib import Path

import torch
from self_play import CANDIDATE, DEVICE, POINTS, SIZE, unpack
from torch import Tensor
from torch.nn import functional

VIEW, WIDTH, HIDDEN, HEADS, SIGHT = 32, 64, 32, 4, 4
UNIT, CEILING, POOLING, OFFSETS = 128, 511, 0.125, 36
HEAD_PARTS = [(WIDTH + 1) * HIDDEN, (HIDDEN + 1) * WIDTH, HIDDEN + 1, CANDIDATE + 2 * OFFSETS]
UNITS = 3 ** torch.arange(SIGHT, device=DEVICE)


def row_of(one: Tensor, other: Tensor) -> Tensor:
    high = torch.maximum(one, other)
    return high * (high + 1) // 2 + torch.minimum(one, other)


def all_lines() -> Tensor:
    """Gives each row's two halves: 0 past the edge, 1 if empty, 2 for the mover, 3 for the other."""

    def digits(half: int) -> list[int]:
        return [(half - 1) % 3 + 1, *digits((half - 1) // 3)] if half else []

    halves = [(digits(half) + [0] * SIGHT)[:SIGHT] for half in range(3 ** (SIGHT + 1) // 2)]
    lines = [[high, low] for at, high in enumerate(halves) for low in halves[: at + 1]]
    return torch.tensor(lines, device=DEVICE)


def all_offsets() -> Tensor:
    """Gives the kind of offset from each point, or from no move, to each point."""
    points = torch.arange(POINTS, device=DEVICE)
    rows, columns = ((one[:, None] - one).abs() for one in (points // SIZE, points % SIZE))
    long, short = torch.maximum(rows, columns), torch.minimum(rows, columns)
    return functional.pad(torch.where(long > 4, 30, 6 * long + short), (0, 0, 0, 256 - POINTS))


LINES, OFFSET_KINDS = all_lines(), all_offsets()
HAS_STONES = (LINES > 1).flatten(1).any(1)
SWAPPED = row_of(*(torch.where(LINES > 1, 5 - LINES, LINES) * UNITS).sum(2).unbind(1))


def rows_of(stones: Tensor) -> Tensor:
    """Gives the four rows of each point."""
    board = functional.pad((stones + 1).short().view(-1, SIZE, SIZE), (SIGHT,) * 4)

    def half(down: int, right: int) -> Tensor:
        corners = [(SIGHT + far * down, SIGHT + far * right) for far in range(1, SIGHT + 1)]
        seen = [board[:, top : top + SIZE, left : left + SIZE] for top, left in corners]
        return seen[0] + 3 * seen[1] + 9 * seen[2] + 27 * seen[3]

    steps = [(0, 1), (1, 0), (1, 1), (1, -1)]
    rows = [row_of(half(down, right), half(-down, -right)) for down, right in steps]
    return torch.stack(rows, 3).view(-1, 4).int()


@dataclass
class SmallNetwork:
    # The mover's view of each row. A row with no stones is the bias alone, as row 0 is.
    views: Tensor
    heads: Tensor

    @staticmethod
    def read(path: Path) -> "SmallNetwork":
        data, end = bytearray(path.read_bytes()), 2 * VIEW * len(LINES)
        views = torch.frombuffer(data[:end], dtype=torch.int16).view(-1, VIEW) / UNIT
        heads = torch.frombuffer(data[end:], dtype=torch.float32).view(HEADS, -1)
        return SmallNetwork(views.to(DEVICE), heads.to(DEVICE))

    def write(self, path: Path) -> None:
        parts = [(self.views * UNIT).round().short(), self.heads]
        path.write_bytes(b"".join(part.detach().cpu().numpy().tobytes() for part in parts))

    def features(self, stones: Tensor) -> Tensor:
        table, rows = torch.cat([self.views, self.views[SWAPPED]], 1), rows_of(stones)
        # Most rows have no stones, and leaving those out spares the GPU a queue for one address.
        points, lines = (HAS_STONES[rows] & (stones == 0).view(-1, 1)).nonzero().unbind(1)
        gains = (table - table[0]).index_select(0, rows[points, lines])
        sums = (4 * table[0]).expand(len(rows), -1).index_add(0, points, gains)
        return functional.hardtanh(sums, 0, CEILING / UNIT).view(-1, POINTS, WIDTH)

    def __call__(self, positions: Tensor) -> Tensor:
        stones, cues, head, recent = unpack(positions)
        to_hidden, to_policy, to_value, cue_ranks = self.heads.split(HEAD_PARTS, 1)
        chosen = functional.one_hot(head, HEADS).float()

        def layer(inputs: Tensor, weights: Tensor) -> Tensor:
            inputs = chosen[:, :, None] * functional.pad(inputs, (0, 1), value=1)[:, None]
            return inputs.flatten(1) @ weights.reshape(inputs[0].numel(), -1)

        features = self.features(stones)
        hidden = layer(features.sum(1) * POOLING, to_hidden).relu()
        ranks = (features @ layer(hidden, to_policy)[:, :, None])[:, :, 0]
        offsets = [OFFSET_KINDS[recent[:, back]] + CANDIDATE + back * OFFSETS for back in (0, 1)]
        kinds = torch.cat([cues % CANDIDATE, *offsets], 1)
        ranks = ranks + (chosen @ cue_ranks).gather(1, kinds).view(-1, 3, POINTS).sum(1)
        return torch.cat([ranks, layer(hidden, to_value)], 1)
