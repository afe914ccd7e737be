#!/usr/bin/env python3
"""Photographs the screens in a real terminal. The README's pictures are among them."""

import argparse
from dataclasses import replace
from pathlib import Path

from rig import setups
from rig.desktop import own_desktop

ROOT = Path(__file__).resolve().parent.parent
LOST_GAME = str(ROOT / "replays/expert-lost.mtape")

TERMINALS = {"kitty": setups.kitty, "xterm": setups.xterm}

# For each start of the program: its arguments, and then each picture with the keys that lead to it.
TOURS: list[tuple[list[str], list[tuple[str, str]]]] = [
    (
        ["play", "--level", "expert", "--seed", "3"],
        [("play", "space"), ("menu", "m"), ("help", "Escape question")],
    ),
    (
        ["watch", LOST_GAME, "--step", "32"],
        [("watch", "Left Right"), ("explanation", "y Y"), ("odds", "o"), ("time", "o Tab End"), ("report", "s")],
    ),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the screenshots go")
    parser.add_argument("--program", type=Path, default=ROOT / "target/release/minetape")
    parser.add_argument("--terminal", choices=TERMINALS, default="kitty")
    parser.add_argument("--size", type=int, nargs=2, default=[160, 45], metavar=("COLUMNS", "ROWS"))
    parser.add_argument("--text", action="store_true", help="draw the board in text")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    columns, rows = arguments.size
    setup = TERMINALS[arguments.terminal](arguments.terminal, columns=columns, rows=rows)
    setup = replace(setup, graphics="off" if arguments.text else "auto")
    with own_desktop() as desktop:
        for command, pictures in TOURS:
            with desktop.terminal(setup, [str(arguments.program.resolve()), "--graphics", setup.graphics, *command]):
                for name, keys in pictures:
                    desktop.press(*keys.split())
                    desktop.still_shot()
                    desktop.save(arguments.folder / f"{name}.png")


if __name__ == "__main__":
    main()
