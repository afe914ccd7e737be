#!/usr/bin/env python3
"""Plays and watches a game by mouse in real terminals, checks every click, and saves screenshots.

Needs Xvfb, xdotool, ImageMagick, kitty and xterm. It runs on an X display of its own.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
Cell = tuple[int, int]

ROOT = Path(__file__).resolve().parent.parent
LOST_GAME = ROOT / "replays/expert-lost.mtape"
ROWS, COLUMNS = 16, 30
PATIENCE_S = 60
FONT = "DejaVu Sans Mono"
LEFT, RIGHT = "1", "3"
# How far from the middle of a tile a click lands, in tiles.
CORNERS = [(-0.4, -0.4), (0.4, -0.4), (0.4, 0.4), (-0.4, 0.4)]


@dataclass(frozen=True)
class Run:
    terminal: str
    graphics: str
    columns: int
    rows: int

    @property
    def name(self) -> str:
        medium = "text" if self.graphics == "off" else "pixels"
        return f"{self.terminal}-{medium}-{self.columns}x{self.rows}"

    def command(self) -> list[str]:
        if self.terminal == "xterm":
            size = f"{self.columns}x{self.rows}+0+0"
            colours = ["-bg", "black", "-fg", "white"]
            return ["xterm", "-ti", "vt340", "-fa", FONT, "-fs", "11", "-geometry", size, *colours, "-e"]
        options = [
            f"font_family={FONT}",
            "font_size=11",
            "remember_window_size=no",
            f"initial_window_width={self.columns}c",
            f"initial_window_height={self.rows}c",
        ]
        return ["kitty", "--config", "NONE", *(f"--override={option}" for option in options)]


RUNS = [
    Run("kitty", "auto", 160, 45),
    Run("xterm", "auto", 160, 45),
    Run("kitty", "off", 80, 24),
    Run("kitty", "off", 120, 36),
    Run("kitty", "off", 200, 55),
]


@dataclass(frozen=True)
class Box:
    left: int
    top: int
    width: int
    height: int

    def middle(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2


@dataclass(frozen=True)
class Shot:
    width: int
    rgb: bytes

    def rows(self) -> list[bytes]:
        size = 3 * self.width
        return [self.rgb[start : start + size] for start in range(0, len(self.rgb), size)]

    def changed_from(self, other: "Shot") -> Box | None:
        """The smallest box round the pixels that differ."""
        pairs = [(y, a, b) for y, (a, b) in enumerate(zip(self.rows(), other.rows())) if a != b]
        if not pairs:
            return None
        columns = {at // 3 for _, a, b in pairs for at in range(len(a)) if a[at] != b[at]}
        top, bottom = pairs[0][0], pairs[-1][0]
        return Box(min(columns), top, max(columns) - min(columns) + 1, bottom - top + 1)


def wait_for(what: str, attempt: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE_S
    while time.monotonic() < deadline:
        if result := attempt():
            return result
        time.sleep(0.1)
    sys.exit(f"gave up waiting for {what}")


@contextmanager
def running(command: list[str], **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def own_display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "2200x1300x24"]
    with running(command, stdout=subprocess.PIPE) as server:
        number = server.stdout.readline().decode().strip() if server.stdout else ""
        if not number:
            sys.exit("Xvfb did not start")
        yield f":{number}"


class Desktop:
    """One terminal's window, and the game's home folder."""

    def __init__(self, program: Path, display: str, home: Path) -> None:
        self.program, self.home, self.window = str(program), home, ""
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "MINETAPE_HOME": str(home),
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "USER": "player",
            "LIBGL_ALWAYS_SOFTWARE": "1",
        }

    def output(self, *command: str) -> bytes:
        return subprocess.run(command, env=self.environment, check=True, capture_output=True).stdout

    def find_window(self, terminal: str) -> str:
        search = ["xdotool", "search", "--onlyvisible", "--class", terminal]
        return subprocess.run(search, env=self.environment, capture_output=True, text=True).stdout.strip()

    def point(self, x: float, y: float, *then: str) -> None:
        self.output("xdotool", "mousemove", "--window", self.window, str(int(x)), str(int(y)), *then)

    def press(self, *keys: str) -> None:
        self.output("xdotool", "key", "--delay", "40", *keys)

    def shot(self) -> Shot:
        image = self.output("import", "-silent", "-window", self.window, "-depth", "8", "ppm:-")
        _, size, _, rgb = image.split(b"\n", 3)
        return Shot(int(size.split()[0]), rgb)

    def still_shot(self) -> Shot:
        def attempt() -> Shot | None:
            before = self.shot()
            time.sleep(0.4)
            return before if len(set(before.rows())) > 20 and before == self.shot() else None

        return wait_for("a still screen", attempt)

    def change_after(self, *keys: str) -> Box:
        before = self.still_shot()
        self.press(*keys)
        return wait_for(f"an effect of {keys}", lambda: self.still_shot().changed_from(before))

    def save(self, path: Path) -> None:
        time.sleep(1)
        self.output("import", "-silent", "-window", self.window, str(path))

    def steps(self, game: Path) -> list[dict[str, Any]]:
        lines = self.output(self.program, "show", "--all", "--json", str(game)).splitlines()
        return [json.loads(line) for line in lines][1:]


@dataclass(frozen=True)
class Grid:
    """Where the tiles are: the middle of the first, and the step to the next."""

    x: float
    y: float
    across: float
    down: float

    @staticmethod
    def find(desktop: Desktop) -> "Grid":
        """Sends the cursor from corner to corner, and sees which pixels change."""
        desktop.press("Home", *["K"] * 4)
        first = desktop.change_after("Right", "Down")
        desktop.press("End", *["J"] * 4)
        last = desktop.change_after("Left", "Up")
        (left, top), (right, bottom) = first.middle(), last.middle()
        across, down = (right - left) / (COLUMNS - 2), (bottom - top) / (ROWS - 2)
        return Grid(left - across / 2, top - down / 2, across, down)

    def place(self, cell: Cell, offset: tuple[float, float]) -> tuple[float, float]:
        row, column = cell
        return self.x + (column + offset[0]) * self.across, self.y + (row + offset[1]) * self.down


def moves_to_play(desktop: Desktop, game: Path, count: int) -> list[tuple[str, Cell]]:
    """The first digs of a won game, and now and then a flag on a mine beside the last of them."""
    steps = desktop.steps(game)
    final = steps[-1]["rows"]
    mines = {(row, column) for row in range(ROWS) for column in range(COLUMNS) if final[row][column] in "F#*"}
    moves: list[tuple[str, Cell]] = []
    for row, column in (step["cell"] for step in steps if step["action"] == "dig"):
        moves.append(("dig", (row, column)))
        beside = sorted(mine for mine in mines if max(abs(mine[0] - row), abs(mine[1] - column)) == 1)
        if beside and len(moves) % 3 == 2:
            mines.remove(beside[0])
            moves.append(("flag", beside[0]))
    return moves[:count]


def play(desktop: Desktop, run: Run, grid: Grid, moves: list[tuple[str, Cell]]) -> None:
    for number, (action, cell) in enumerate(moves):
        # Text tiles can share the characters at their edges, so only pixels are clicked there.
        offset = (0.0, 0.0) if run.graphics == "off" else CORNERS[number % len(CORNERS)]
        desktop.point(*grid.place(cell, offset), "click", LEFT if action == "dig" else RIGHT)

    def recorded() -> list[tuple[str, Cell]] | None:
        steps = [step for game in desktop.home.glob("replays/*.mtape") for step in desktop.steps(game)]
        made = [(step["action"], (step["cell"][0], step["cell"][1])) for step in steps]
        return made if len(made) >= len(moves) or made != moves[: len(made)] else None

    made = wait_for("the clicks to be recorded", recorded)
    if made != moves:
        sys.exit(f"{run.name}: the clicks were meant as\n{moves}\nand came out as\n{made}")


def photograph(desktop: Desktop, run: Run, game: Path, clicks: int, folder: Path) -> None:
    def save(scene: str) -> None:
        desktop.save(folder / f"{run.name}-{scene}.png")

    def start(*arguments: str) -> Any:
        command = [*run.command(), desktop.program, "--graphics", run.graphics, *arguments]
        return running(command, env=desktop.environment, cwd=desktop.home)

    def await_window() -> None:
        desktop.window = wait_for("the window", lambda: desktop.find_window(run.terminal))
        desktop.point(4, 4)
        desktop.output("xdotool", "windowfocus", desktop.window)
        desktop.still_shot()

    with start("play", "--board", str(game)):
        await_window()
        grid = Grid.find(desktop)
        play(desktop, run, grid, moves_to_play(desktop, game, clicks))
        save("play")
        for key, scene, key_back in [("m", "menu", "Escape"), ("question", "help", "Escape"), ("p", "pause", "p")]:
            desktop.press(key)
            save(scene)
            desktop.press(key_back)
        save("play-again")
    with start("watch", str(game)):
        await_window()
        desktop.press("Home")
        before = desktop.still_shot()
        # The wheel steps through a replay.
        desktop.point(4, 4, "click", "--repeat", "60", "--delay", "20", "5")
        wait_for("the wheel to step", lambda: desktop.still_shot() != before)
        save("watch")
        desktop.press("o")
        save("odds")
        desktop.press("o", "space")
        save("playback")
    with start("watch", str(LOST_GAME), "--step", "32"):
        await_window()
        for keys, scene in [(["y", "Y"], "explanation"), (["Tab", "End"], "time"), (["s"], "report")]:
            desktop.press(*keys)
            save(scene)
    print(f"{run.name}: {clicks} clicks hit their cells, on tiles of {grid.across:.1f}x{grid.down:.1f} pixels")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the screenshots go")
    parser.add_argument("--program", type=Path, default=ROOT / "target/release/minetape")
    parser.add_argument("--game", type=Path, default=ROOT / "replays/bot-expert-won.mtape", help="a won Expert game")
    parser.add_argument("--clicks", type=int, default=60)
    parser.add_argument("--only", default="", help="part of a run's name, such as kitty-pixels or 80x24")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with own_display() as display:
        for run in (run for run in RUNS if arguments.only in run.name):
            with tempfile.TemporaryDirectory() as home:
                desktop = Desktop(arguments.program.resolve(), display, Path(home))
                photograph(desktop, run, arguments.game.resolve(), arguments.clicks, arguments.folder)


if __name__ == "__main__":
    main()
