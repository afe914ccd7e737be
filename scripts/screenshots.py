#!/usr/bin/env python3
"""Photographs the screens in a real terminal, and films the loop. The guide's pictures are among them."""

import argparse
import time
from dataclasses import dataclass, replace
from pathlib import Path

from PIL import Image
from rig import setups
from rig.desktop import Desktop, own_desktop

ROOT = Path(__file__).resolve().parent.parent
LOST_GAME = str(ROOT / "replays/expert-lost.mtape")

TERMINALS = {"kitty": setups.kitty, "xterm": setups.xterm}

# For each start of the program: its arguments, and then each picture with the keys that lead to it.
TOURS: list[tuple[list[str], list[tuple[str, str]]]] = [
    (
        ["play", "--level", "expert", "--seed", "3"],
        [("play", "space"), ("menu", "m"), ("help", "Escape question"), ("new-game", "Escape m Return")],
    ),
    (
        ["watch", LOST_GAME, "--step", "49"],
        [("watch", "Left Right"), ("review", "y y y"), ("analysis", "t"), ("time", "Escape Escape Tab"), ("report", "i")],
    ),
    (
        ["play", "--level", "expert"],
        [("coach", "m Down Down Return"), ("bests", "Tab"), ("progress", "Tab"), ("saved", "m Right Down Return")],
    ),
]


@dataclass(frozen=True)
class Scene:
    """Keys that are pressed one by one, and how long the film rests after the last."""

    keys: str
    rest_ms: int


LOOP_GAME = ["play", "--level", "intermediate", "--seed", "3"]
LOOP = [
    Scene("space", 900),
    Scene("Down Right Right Right f Down space Left f Left space Left f Left space", 700),
    Scene("Up Up Up Up Up", 700),
    Scene("space", 2800),
    Scene("y", 2200),
    Scene("y", 4000),
    Scene("t", 2500),
    Scene("Right space", 2500),
    Scene("n", 500),
]
KEY_MS = 160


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the screenshots go")
    parser.add_argument("--program", type=Path, default=ROOT / "target/release/minetape")
    parser.add_argument("--terminal", choices=TERMINALS, default="xterm")
    parser.add_argument("--size", type=int, nargs=2, default=[104, 31], metavar=("COLUMNS", "ROWS"))
    parser.add_argument("--text", action="store_true", help="draw the board in text")
    parser.add_argument("--games", type=Path, help="a folder of replays for the coach")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    columns, rows = arguments.size
    setup = TERMINALS[arguments.terminal](arguments.terminal, columns=columns, rows=rows)
    setup = replace(setup, graphics="off" if arguments.text else "auto")
    program = [str(arguments.program.resolve()), "--graphics", setup.graphics]
    with own_desktop() as desktop:
        if arguments.games:
            desktop.output(*program, "import", "--claim", str(arguments.games.resolve()))
        for command, pictures in TOURS:
            with desktop.terminal(setup, [*program, *command]):
                for name, keys in pictures:
                    for key in keys.split():
                        desktop.press(key)
                        time.sleep(0.2)  # Or Escape and the next key would be read as one.
                    desktop.still_shot()
                    desktop.save(arguments.folder / f"{name}.png")
        with desktop.terminal(setup, [*program, *LOOP_GAME]):
            film(desktop, arguments.folder / "loop.gif")


if __name__ == "__main__":
    main()
