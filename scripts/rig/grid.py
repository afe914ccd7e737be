"""Finds the tiles in a screenshot, and judges whether they are whole."""

from dataclasses import dataclass
from itertools import combinations

from PIL import ImageChops
from PIL.Image import Image, Resampling

from .desktop import Box, Desktop, Failure, difference
from .game import CELLS, COLUMNS, ROWS, Cell

# How far inside a tile's edge a click at its corner lands, in pixels.
INSET = 2
# In pixels. Weston draws its pointer into the screenshot, and that must not reach the tiles.
ABOVE_THE_BOARD = 30
# From 0 to 1, across and down the tile.
SPOTS = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.5, 0.5)]
BLURRED_SIDE, BLURRED_TOLERANCE = 3, 24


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

    def board(self) -> Box:
        """The tiles and the gaps between them. The clock can be right above."""
        _, _, right, bottom = self.tile((ROWS - 1, COLUMNS - 1))
        return self.left, self.top, right, bottom

    def off_the_board(self) -> tuple[int, int]:
        return self.left + self.width, self.top - ABOVE_THE_BOARD

    def medium(self, covered_board: Image) -> str:
        """A covered tile is flat in text. In pixels it has round corners and a bevel."""
        left, top, right, bottom = self.tile((ROWS // 2, 1))
        colours = set(covered_board.crop((left, top, (left + right) // 2, (top + bottom) // 2)).tobytes()[::3])
        return "pixels" if len(colours) > 1 else "text"

    def _look_alike(self, one: Image, other: Image) -> bool:
        """Where tiles lie at fractions of a pixel, each is smoothed in its own way, so they are blurred first."""
        if self.across.is_integer():
            return not difference(one, other)
        blurred = [tile.resize((BLURRED_SIDE, BLURRED_SIDE), Resampling.BOX) for tile in (one, other)]
        return max(ImageChops.difference(*blurred).tobytes()) <= BLURRED_TOLERANCE

    def shows_the_same(self, one: Image, other: Image, cursor: Cell) -> bool:
        """The cursor's tile is left out, since a key brings back a cursor that the mouse hid."""
        other = other.copy()
        other.paste(one.crop(self.tile(cursor)), self.tile(cursor))
        if self.across.is_integer():
            return not difference(one.crop(self.board()), other.crop(self.board()))
        return all(self._look_alike(one.crop(self.tile(cell)), other.crop(self.tile(cell))) for cell in CELLS)

    def check_tiles(self, shot: Image, rows: list[str], cursor: Cell) -> None:
        """Cells that hold the same must look the same, and cells that do not must not."""
        models: dict[tuple[str, int], tuple[Cell, Image]] = {}
        for cell in ((row, column) for row in range(ROWS) for column in range(COLUMNS) if (row, column) != cursor):
            content, look = rows[cell[0]][cell[1]], shot.crop(self.tile(cell))
            first, model = models.setdefault((content, sum(cell) % 2), (cell, look))  # Text tiles can be chequered.
            if not self._look_alike(look, model):
                raise Failure(f"torn: {first} and {cell} are both {content!r}, but look different")
        for ((one, _), (cell, look)), ((other, _), (_, other_look)) in combinations(models.items(), 2):
            if one != other and self._look_alike(look, other_look):
                raise Failure(f"torn: {cell} is {one!r}, but looks like {other!r}")
