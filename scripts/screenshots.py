#!/usr/bin/env python3
"""Takes the pictures of the README and the guide in real terminals."""

import argparse
import time
from dataclasses import dataclass
from pathlib import Path

from PIL import Image
from rig import setups
from rig.desktop import Desktop, own_desktop

ROOT = Path(__file__).resolve().parent.parent
LOST_GAME = str(ROOT / "replays/expert-lost.mtape")

TEXT = setups.xfce4_terminal(columns=80, rows=24)
PIXELS = setups.kitty("kitty", columns=120, rows=30)


@dataclass(frozen=True)
class Still:
    """A picture, and the arguments and the keys that lead to it."""

    name: str
    setup: setups.Setup
    arguments: list[str]
    keys: str


STILLS = [
    Still("play", PIXELS, ["play", "--level", "expert", "--seed", "3"], "space"),
    Still("review", PIXELS, ["watch", LOST_GAME, "--step", "49"], "y y y"),
    Still("analysis", PIXELS, ["watch", LOST_GAME, "--step", "49"], "t"),
]
COACH = Still("coach", PIXELS, ["play", "--level", "expert"], "m Down Down Down Down Return")


@dataclass(frozen=True)
class Scene:
    """Keys that are pressed one by one, and how long the film rests after the last."""

    keys: str
    rest_ms: int


LOOP_GAME = ["play", "--level", "beginner", "--seed", "3"]
LOOP = [
    Scene("space", 1200),
    Scene("Right Right f Down space Left Left Down f Right space Right space", 700),
    Scene("Right", 700),
    Scene("space", 2800),
    Scene("y", 2500),
    Scene("y", 3000),
    Scene("y", 3500),
    Scene("t", 2500),
    Scene("Up Up space", 2500),
    Scene("n", 500),
]
KEY_MS = 160
# A screen can stand still while a job works out its odds or its findings.
JOB_S = 3


def film(desktop: Desktop, path: Path) -> None:
    frames, lengths_ms = [], []
    for scene in LOOP:
        for key in scene.keys.split():
            desktop.press(key)
            desktop.still_shot()
            frames.append(desktop.window_shot())
            lengths_ms.append(KEY_MS)
        lengths_ms[-1] = scene.rest_ms
    # With one table of colours, a frame holds only what has changed.
    strip = Image.new("RGB", (frames[0].width, frames[0].height * len(frames)))
    for number, frame in enumerate(frames):
        strip.paste(frame, (0, number * frame.height))
    colours = strip.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=lengths_ms, loop=0)


def photograph(desktop: Desktop, program: str, still: Still, folder: Path) -> None:
    with desktop.terminal(still.setup, [program, *still.arguments]):
        for key in still.keys.split():
            desktop.press(key)
            desktop.still_shot()
        time.sleep(JOB_S)
        desktop.save(folder / f"{still.name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the pictures go")
    parser.add_argument("--program", type=Path, default=ROOT / "target/release/minetape")
    parser.add_argument("--games", type=Path, help="a folder of one player's replays; without it, the coach is left out")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    program = str(arguments.program.resolve())
    with own_desktop() as desktop, desktop.terminal(TEXT, [program, *LOOP_GAME]):
        film(desktop, arguments.folder / "loop.gif")
    with own_desktop() as desktop:
        for still in STILLS:
            photograph(desktop, program, still, arguments.folder)
    if arguments.games:
        with own_desktop() as desktop:
            desktop.output(program, "import", "--claim", str(arguments.games.resolve()))
            photograph(desktop, program, COACH, arguments.folder)


if __name__ == "__main__":
    main()
