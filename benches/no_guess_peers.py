"""Mean time to deal a no-guess board in other programs, to set beside `cargo bench -F harness -- no-guess`.

Needs `pip install ms_toollib` and Debian's sgt-puzzles. The Rust build of ms_toollib that the other
benchmarks use draws its random numbers differently, which would be unfair to it here.
"""

import os
import subprocess
import time
from collections.abc import Callable

import ms_toollib

Dealer = Callable[[int, int, int, int, int], tuple[list[list[int]], bool]]

EXPERT = (30, 16, 99)
BOARD_COUNTS = {EXPERT: 500, (30, 16, 170): 200, (100, 100, 2000): 30}


def toollib_seconds(deal: Dealer, width: int, height: int, mines: int, count: int) -> float:
    """Seconds for each board that it really deals."""
    start = time.perf_counter()
    dealt = sum(deal(height, width, mines, height // 2, width // 2)[1] for _ in range(count))
    return (time.perf_counter() - start) / dealt


def tatham_seconds(width: int, height: int, mines: int, count: int) -> float:
    command = ["sgt-mines", "--generate", str(count), "--time-generation", f"{width}x{height}n{mines}"]
    path = {"PATH": os.environ["PATH"] + ":/usr/games"}
    lines = subprocess.check_output(command, env=path, text=True).splitlines()
    return sum(float(line.split()[-1]) for line in lines) / len(lines)


def main() -> None:
    for shape, count in BOARD_COUNTS.items():
        peers = {
            "Tatham's Mines": tatham_seconds(*shape, count),
            "ms_toollib, repairing": toollib_seconds(ms_toollib.laymine_solvable_adjust, *shape, count),
        }
        # Drawing alone suits ordinary boards only: at 170 mines it gives up after half a minute.
        if shape == EXPERT:
            peers["ms_toollib, drawing"] = toollib_seconds(ms_toollib.laymine_solvable, *shape, count)
        for name, seconds in peers.items():
            print("{}x{} with {}".format(*shape), f"{name}: {seconds * 1000:.1f} ms")


if __name__ == "__main__":
    main()
