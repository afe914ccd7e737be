"""A board, the moves that win it, and what minetape recorded."""

import json
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Cell = tuple[int, int]

# As wide as Expert, so that an error in a tile's size adds up. Fewer mines make a shorter game.
ROWS, COLUMNS, MINES = 16, 30, 60
CELLS = [(row, column) for row in range(ROWS) for column in range(COLUMNS)]


@dataclass(frozen=True)
class Move:
    action: str
    cell: Cell

    def __str__(self) -> str:
        return f"{self.action} {self.cell}"


def around(cell: Cell) -> set[Cell]:
    return {other for other in CELLS if max(abs(other[0] - cell[0]), abs(other[1] - cell[1])) == 1}


def deal() -> set[Cell]:
    """The mines, the same every time."""
    return set(random.Random(1).sample(CELLS, MINES))


def as_text(mines: set[Cell]) -> str:
    return "".join("".join("*" if (row, column) in mines else "." for column in range(COLUMNS)) + "\n" for row in range(ROWS))


def winning_moves(mines: set[Cell]) -> list[Move]:
    """Digs all over the board, with a flag after every fourth."""
    order = random.Random(2).sample(CELLS, len(CELLS))
    unflagged = [cell for cell in order if cell in mines]
    covered = set(CELLS) - mines
    moves: list[Move] = []
    for cell in order:
        if cell not in covered:
            continue
        if len(moves) % 5 == 4 and unflagged:
            moves.append(Move("flag", unflagged.pop()))
        moves.append(Move("dig", cell))
        flood = {cell}
        while flood:
            opened = flood.pop()
            covered.remove(opened)
            if not around(opened) & mines:
                flood |= around(opened) & covered
    return moves


def steps(program: Path, game: Path) -> list[dict[str, Any]]:
    """The game after each of its moves."""
    shown = subprocess.run([program, "show", "--all", "--json", game], check=True, capture_output=True)
    return [json.loads(line) for line in shown.stdout.splitlines()][1:]


def move_of(step: dict[str, Any]) -> Move:
    row, column = step["cell"]
    return Move(step["action"], (row, column))
