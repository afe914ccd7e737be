#!/usr/bin/env python3
"""Wins a game by mouse in each real terminal, checks every click and tile, and watches the saved game.

docs/testing.md lists what this needs.
"""

import argparse
import itertools
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from PIL.Image import Image
from rig import game
from rig.desktop import PARKING, Desktop, Failure, difference, own_desktop, wait_for
from rig.grid import SPOTS, Grid
from rig.setups import SETUPS, Setup

ROOT = Path(__file__).resolve().parent.parent
LEFT, RIGHT, WHEEL_DOWN = "1", "3", "5"


class Trial:
    """One game in one set-up."""

    def __init__(self, setup: Setup, desktop: Desktop, program: Path, folder: Path) -> None:
        self.setup, self.desktop, self.program, self.folder = setup, desktop, program, folder
        self.mines = game.deal()
        self.moves = game.winning_moves(self.mines)
        self.medium, self.tile_size, self.clicks_right = "?", "?", 0
        self.slip = 0
        held = [["keydown", key, "click", LEFT, "keyup", key] for key in setup.modifiers]
        self.ways_to_flag = itertools.cycle([["click", RIGHT], *held])
        # Digs and flags each go round all the spots.
        self.spots = {action: itertools.cycle(SPOTS) for action in ("dig", "flag")}

    def run(self) -> None:
        board = self.desktop.home / "board.txt"
        board.write_text(game.as_text(self.mines))
        self.in_terminal(self.play, "play", "--board", str(board))
        self.in_terminal(self.watch, "watch", str(self.saved_games()[0]))

    def in_terminal(self, act: Callable[[], None], *arguments: str) -> None:
        with self.desktop.terminal(self.setup, [str(self.program), "--graphics", self.setup.graphics, *arguments]):
            try:
                act()
            except Failure:
                self.save("failed")
                raise

    def save(self, scene: str) -> None:
        self.desktop.save(self.folder / f"{self.setup.name}-{scene}.png")

    def saved_games(self) -> list[Path]:
        return list(self.desktop.home.glob("replays/*.mtape"))

    def play(self) -> None:
        self.desktop.still_shot()
        grid = Grid.find(self.desktop)
        self.medium, self.tile_size = grid.medium(self.desktop.shot()), f"{grid.across:.4g}x{grid.down}"
        # Where tiles lie at fractions of a pixel, an image's place is rounded by where the image starts.
        self.slip = 0 if grid.across.is_integer() else 1
        if self.setup.medium not in (None, self.medium):
            raise Failure(f"the board should be {self.setup.medium}")
        # The board is judged in mid-game, and once more just before the win changes it.
        for count in (len(self.moves) // 3, len(self.moves) - 1):
            rows = self.click_up_to(count, grid)["rows"]
            cursor = self.moves[count - 1].cell
            self.desktop.point(*grid.off_the_board())
            grid.check_tiles(self.desktop.still_shot(), rows, cursor)
            self.save(f"move-{count}")
            self.check_repaint(partial(grid.shows_the_same, cursor=cursor))
        if self.click_up_to(len(self.moves), grid)["outcome"] != "won":
            raise Failure("the game was not won")
        self.desktop.still_shot()
        self.save("won")

    def click_up_to(self, count: int, grid: Grid) -> dict[str, Any]:
        """Plays on until `count` moves are made, checks them in the saved game, and returns its last step."""
        for move in self.moves[self.clicks_right : count]:
            click = ["click", LEFT] if move.action == "dig" else next(self.ways_to_flag)
            self.desktop.point(*grid.place(move.cell, next(self.spots[move.action])), *click)

        def recorded() -> list[dict[str, Any]]:
            return [step for path in self.saved_games() for step in game.steps(self.program, path)]

        with suppress(Failure):  # The comparison below says more.
            wait_for("the clicks to be saved", lambda: len(recorded()) >= count, patience_s=8)
        steps = recorded()
        for number, (meant, made) in enumerate(itertools.zip_longest(self.moves[:count], map(game.move_of, steps))):
            if made != meant:
                raise Failure(f"click {number + 1} was meant as {meant}, and came out as {made or 'nothing'}")
            self.clicks_right = number + 1
        return steps[-1]

    def check_repaint(self, is_same: Callable[[Image, Image], bool]) -> None:
        """What was drawn bit by bit must be what is drawn afresh."""
        before = self.desktop.still_shot()
        self.desktop.press("ctrl+l")
        self.desktop.still_shot()
        try:
            wait_for("", lambda: is_same(before, self.desktop.still_shot()), patience_s=3)
        except Failure:
            before.save(self.folder / f"{self.setup.name}-before-repaint.png")
            raise Failure("torn: Ctrl-L changed the screen") from None

    def watch(self) -> None:
        self.desktop.press("Home")
        start = self.desktop.still_shot()
        self.desktop.point(*PARKING, "click", "--repeat", "30", "--delay", "20", WHEEL_DOWN)
        wait_for("the wheel to step", lambda: difference(start, self.desktop.still_shot()))
        self.save("watch")
        self.desktop.change_after("End")
        self.save("watch-end")
        # In xterm, letters that overhang their cells leave specks in the text round the board.
        self.check_repaint(lambda before, after: not difference(before, after, speck=2, slip=self.slip))

    def summary(self) -> str:
        clicks = f"{self.clicks_right}/{len(self.moves)}"
        return f"{self.setup.name:24} {self.medium:6}  tiles {self.tile_size:5}  {clicks:>7} clicks right"


def passes(setup: Setup, program: Path, folder: Path) -> bool:
    with own_desktop() as desktop:
        trial = Trial(setup, desktop, program, folder)
        try:
            trial.run()
        except (Failure, OSError, subprocess.CalledProcessError) as failure:
            shutil.copy(desktop.home / "log", folder / f"{setup.name}.log")
            print(f"{trial.summary()}  FAILED: {failure}", flush=True)
            return False
    print(f"{trial.summary()}  ok", flush=True)
    return True


def main() -> None:
    names = [setup.name for setup in SETUPS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the screenshots go")
    parser.add_argument("--program", type=Path, default=ROOT / "target/release/minetape")
    parser.add_argument("--only", nargs="+", choices=names, default=names, metavar="NAME", help=", ".join(names))
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    chosen = [setup for setup in SETUPS if setup.name in arguments.only]
    results = [passes(setup, arguments.program.resolve(), arguments.folder) for setup in chosen]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
