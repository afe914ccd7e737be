"""An X display of our own, with one terminal on it: its pointer, its keys and its screen."""

import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import reduce
from pathlib import Path
from typing import TypeVar

from PIL import ImageChops, ImageFilter, ImageGrab
from PIL.Image import Image

from .setups import SCREEN, Setup

T = TypeVar("T")
Box = tuple[int, int, int, int]
"""Left, top, right and bottom. The last two are just outside."""

PATIENCE_S = 20
# Out of 255. The smoothed edge of a block glyph differs by less, and no eye sees it.
FAINT = 12
# Inside every terminal's text. A large board can reach it.
PARKING = (20, 62)


class Failure(Exception):
    """A check that did not hold."""


def wait_for(what: str, attempt: Callable[[], T | None], patience_s: float = PATIENCE_S) -> T:
    deadline = time.monotonic() + patience_s
    while time.monotonic() < deadline:
        if result := attempt():
            return result
        time.sleep(0.05)
    raise Failure(f"gave up waiting for {what}")


def difference(one: Image, other: Image, speck: int = 0, slip: int = 0) -> Box | None:
    """The smallest box round the pixels that differ, apart from small specks and what slipped a little sideways."""
    shifted = (ImageChops.difference(one, ImageChops.offset(other, by, 0)) for by in range(-slip, slip + 1))
    changed = reduce(ImageChops.darker, shifted).point(lambda level: level * (level > FAINT))
    return (changed.filter(ImageFilter.MinFilter(speck + 1)) if speck else changed).getbbox()


class Desktop:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.window = ""
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "MINETAPE_HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "LC_ALL": "C.UTF-8",
            "USER": "player",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "CHROMIUM": os.environ.get("CHROMIUM", "chromium"),
        }

    def output(self, *command: str) -> str:
        return subprocess.run(command, env=self.environment, check=True, capture_output=True, text=True).stdout

    @contextmanager
    def running(self, command: list[str]) -> Iterator["subprocess.Popen[bytes]"]:
        """Runs a command in a process group of its own, so that its children end with it."""
        with (
            open(self.home / "log", "ab") as log,
            subprocess.Popen(
                command, env=self.environment, cwd=self.home, stdout=subprocess.PIPE, stderr=log, start_new_session=True
            ) as process,
        ):
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGTERM)

    @contextmanager
    def terminal(self, setup: Setup, command: list[str]) -> Iterator[None]:
        """Opens the terminal with a command in it, and waits until that has drawn its screen."""
        with ExitStack() as stack:
            if setup.compositor:
                stack.enter_context(self.running(setup.compositor))
                wait_for("the compositor", lambda: list(self.home.glob("wayland-?")))
                self.environment["WAYLAND_DISPLAY"] = next(self.home.glob("wayland-?")).name
            stack.enter_context(self.running([*setup.command, *command]))
            wait_for("the first screen", self._shows_a_board)
            self.point(*PARKING)
            # There is no window manager to give the window the keyboard.
            self.window = self.output("xdotool", "search", "--onlyvisible", "--maxdepth", "1", "--name", "").split()[-1]
            self.output("xdotool", "windowfocus", self.window)
            if setup.compositor:
                # Weston gives the keyboard to the window that is clicked. The top row is never the board's.
                self.point(SCREEN[0] // 2, 8, "click", "1")
            time.sleep(1)  # The first frame is text; pixels come with the terminal's answer.
            yield
        wait_for("the terminal to close", lambda: not self._shows_a_board())

    def _shows_a_board(self) -> bool:
        # Below any tool bar, a terminal that is still empty has few colours.
        return len(set(self.shot().crop((0, 80, *SCREEN)).convert("L").histogram())) > 20

    def point(self, x: int, y: int, *then: str) -> None:
        self.output("xdotool", "mousemove", str(x), str(y), *then)

    def press(self, *keys: str) -> None:
        self.output("xdotool", "key", "--delay", "40", *keys)

    def shot(self) -> Image:
        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"])

    def still_shot(self) -> Image:
        def attempt() -> Image | None:
            before = self.shot()
            time.sleep(0.4)
            return None if difference(before, self.shot()) else before

        return wait_for("a still screen", attempt)

    def change_after(self, *keys: str) -> Box:
        before = self.still_shot()
        self.press(*keys)
        return wait_for(f"an effect of {' '.join(keys)}", lambda: difference(before, self.still_shot()))

    def save(self, path: Path) -> None:
        self.window_shot().save(path)

    def window_shot(self) -> Image:
        lines = self.output("xdotool", "getwindowgeometry", "--shell", self.window).split()
        window = {name: int(value) for name, value in (line.split("=") for line in lines)}
        right, bottom = window["X"] + window["WIDTH"], window["Y"] + window["HEIGHT"]
        return self.shot().crop((0, 0, min(right, SCREEN[0]), min(bottom, SCREEN[1])))


@contextmanager
def own_desktop() -> Iterator[Desktop]:
    """A new display, and a new home folder for the terminal and the game."""
    server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "{}x{}x24".format(*SCREEN)]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        desktop = Desktop(Path(home))
        with desktop.running(server) as process:
            number = process.stdout.readline().decode().strip() if process.stdout else ""
            if not number:
                raise Failure("Xvfb did not start")
            desktop.environment["DISPLAY"] = f":{number}"
            yield desktop
