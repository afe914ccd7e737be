"""Finds the tiles in a screenshot, and judges whether they are whole."""

from collections import defaultdict
from dataclasses import dataclass

from PIL.Image import Image

from .desktop import Box, Desktop, Failure
from .game import COLUMNS, ROWS, Cell

# How far inside a tile's edge a click at its corner lands, in pixels.
INSET = 2
# From 0 to 1, across and down the tile.
SPOTS = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.5, 0.5)]


@dataclass(frozen=True)
class Grid:
    """The first tile's corner, the step to the next, and a tile's size without any gap."""

    left: int
    top: int
    across: float
    down: int
    width: int
    height: int

    @staticmethod
    def find(desktop: Desktop) -> "Grid":
        """Takes a step with the cursor in two opposite corners, and sees which pixels change."""
        desktop.press("Home", *["K"] * 4)
        left, top, right, bottom = desktop.change_after("Right", "Down")
        desktop.press("End", *["J"] * 4)
        last_left, last_top, _, _ = desktop.change_after("Left", "Up")
        across, down = (last_left - left) / (COLUMNS - 2), (last_top - top) / (ROWS - 2)
        # In a browser a character can be a fraction of a pixel wider than a whole number.
        if not (down.is_integer() and across > 0 and down > 0):
            raise Failure(f"torn: the tiles are on no regular grid, but {across:.2f}x{down:.2f} pixels apart")
        return Grid(left, top, across, int(down), right - left - int(across), bottom - top - int(down))

    def tile(self, cell: Cell) -> Box:
        left, top = self.left + round(cell[1] * self.across), self.top + cell[0] * self.down
        return left, top, left + self.width, top + self.height

    def place(self, cell: Cell, spot: tuple[float, float]) -> tuple[int, int]:
        left, top, _, _ = self.tile(cell)
        width, height = self.width - 1 - 2 * INSET, self.height - 1 - 2 * INSET
        return left + INSET + int(spot[0] * width), top + INSET + int(spot[1] * height)

    def surroundings(self) -> Box:
        """The board and its frame, without the clock."""
        _, _, right, bottom = self.tile((ROWS - 1, COLUMNS - 1))
        return self.left - 12, self.top - 12, right + 12, bottom + 12

    def medium(self, covered_board: Image) -> str:
        """A covered tile is flat in text. In pixels it has round corners and a bevel."""
        left, top, right, bottom = self.tile((ROWS // 2, 1))
        colours = set(covered_board.crop((left, top, (left + right) // 2, (top + bottom) // 2)).tobytes()[::3])
        return "pixels" if len(colours) > 1 else "text"

    def _look(self, shot: Image, cell: Cell) -> bytes:
        """A tile's pixels. Where tiles lie at fractions of a pixel, the brightest of each of its rows."""
        tile = shot.crop(self.tile(cell))
        if self.across.is_integer():
            return tile.tobytes()
        rows = (tile.crop((INSET, y, tile.width - INSET, y + 1)) for y in range(tile.height))
        return b"".join(bytes(max(row.tobytes()[channel::3]) for channel in range(3)) for row in rows)

    def check_tiles(self, shot: Image, rows: list[str], cursor: Cell) -> None:
        """Cells that hold the same must look the same, and cells that do not must not."""
        looks: dict[tuple[str, int], dict[bytes, Cell]] = defaultdict(dict)
        meanings: dict[bytes, str] = {}
        for cell in ((row, column) for row in range(ROWS) for column in range(COLUMNS) if (row, column) != cursor):
            content, look = rows[cell[0]][cell[1]], self._look(shot, cell)
            alike = looks[content, sum(cell) % 2]  # Text tiles can be chequered.
            alike.setdefault(look, cell)
            if len(alike) > 1:
                raise Failure("torn: {} and {} are both {!r}, but look different".format(*alike.values(), content))
            if meanings.setdefault(look, content) != content:
                raise Failure(f"torn: {cell} is {content!r}, but looks like {meanings[look]!r}")
