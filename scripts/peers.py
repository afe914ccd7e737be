#!/usr/bin/env python3
"""Makes the coach's table of peers from players' wins, or tests the coach on players left out of it.

GAMES holds a folder of replays for each player. Every figure comes from the program's own JSON.
The method is in docs/coach.md.
"""

import argparse
import json
import math
import os
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from statistics import mean, median
from typing import Any

LEVELS = {(8, 8, 10): "beginner8", (9, 9, 10): "beginner", (16, 16, 40): "intermediate", (30, 16, 99): "expert"}
FEWEST_WINS = 5
FEWEST_PLAYERS = 5
# A slope through fewer players than this would be mostly noise.
FEWEST_FOR_A_SLOPE = 10
# The coach gives no advice on fewer games.
FEWEST_FOR_ADVICE = 10


@dataclass(frozen=True)
class Library:
    """One player's games, in a library of their own."""

    program: Path
    home: Path

    def run(self, *arguments: str | Path) -> str:
        environment = {**os.environ, "MINETAPE_HOME": str(self.home)}
        done = subprocess.run([self.program, *arguments], env=environment, check=False, capture_output=True, text=True)
        if done.returncode != 0:
            raise SystemExit(done.stderr)
        return done.stdout

    def coach(self, level: str, hidden: list[Path], *options: str | Path) -> Any:
        """The coach's answer, while the `hidden` games are out of the library."""
        for file in hidden:
            file.rename(self.home / file.name)
        answer = json.loads(self.run("coach", "--json", "--level", level, *options))
        for file in hidden:
            (self.home / file.name).rename(file)
        return answer


@dataclass(frozen=True)
class Player:
    """One player's wins on one level."""

    library: Library
    level: str
    no_flags: bool
    files: list[Path]
    ms_per_bbbv: float
    shares: dict[str, float]


def read_player(library: Library, folder: Path) -> Iterator[Player]:
    library.run("import", "--claim", folder)
    games = [json.loads(line) for line in library.run("list", "--json").splitlines()]
    for shape, level in LEVELS.items():
        wins = [game for game in games if (game["width"], game["height"], game["mines"]) == shape and game["outcome"] == "won"]
        if len(wins) < FEWEST_WINS:
            continue
        answer = library.coach(level, [], "--last", str(len(wins)))
        time_ms = answer["mean_time_ms"]
        yield Player(
            library,
            level,
            no_flags=2 * sum(win["no_flags"] for win in wins) > len(wins),
            files=[Path(win["file"]) for win in wins],
            ms_per_bbbv=time_ms / mean(win["bbbv"] for win in wins),
            shares={row["cause"]: row["ms"] / time_ms for row in answer["time"]},
        )


def fit(players: list[Player], cause: str, slowest: float, fastest: float) -> dict[str, float]:
    """The Theil-Sen line of an account's share against the logarithm of pace, and the median distance from it."""
    points = [(math.log(player.ms_per_bbbv), player.shares.get(cause, 0.0)) for player in players]
    slope = 0.0
    if len(points) >= FEWEST_FOR_A_SLOPE:
        slope = median((y2 - y1) / (x2 - x1) for (x1, y1), (x2, y2) in combinations(points, 2) if x1 != x2)
    intercept = median(y - slope * x for x, y in points)
    return {
        "slowest": round(max(0.0, intercept + slope * math.log(slowest)), 4),
        "fastest": round(max(0.0, intercept + slope * math.log(fastest)), 4),
        "spread": round(median(abs(y - intercept - slope * x) for x, y in points), 4),
    }


def table(players: list[Player]) -> str:
    groups = []
    for level, no_flags in sorted({(player.level, player.no_flags) for player in players}):
        alike = [player for player in players if (player.level, player.no_flags) == (level, no_flags)]
        if len(alike) < FEWEST_PLAYERS:
            continue
        # The ends are the second from each end, so that no one player stretches the range.
        paces = sorted(player.ms_per_bbbv for player in alike)
        fastest, slowest = round(paces[1]), round(paces[-2])
        causes = sorted({cause for player in alike for cause in player.shares})
        fits = {cause: fit(alike, cause, slowest, fastest) for cause in causes}
        facts = {"level": level, "no_flags": no_flags, "players": len(alike), "slowest_ms_per_bbbv": slowest, "fastest_ms_per_bbbv": fastest}
        rows = ",\n".join(f"  {json.dumps(cause)}: {json.dumps(line)}" for cause, line in fits.items() if any(line.values()))
        groups.append(f'{json.dumps(facts).removesuffix("}")}, "shares": {{\n{rows}\n}}}}')
    return "[\n" + ",\n".join(groups) + "\n]\n"


def first_finding(player: Player, hidden: list[Path], peers: Path) -> str:
    advice = player.library.coach(player.level, hidden, "--peers", peers)["advice"]
    return str(advice[0]["cause"]) if advice else "none"


def evaluate(players: list[Player], peers: Path) -> None:
    for level in LEVELS.values():
        on_level = [player for player in players if player.level == level]
        firsts: Counter[str] = Counter()
        halves: list[tuple[str, str]] = []
        for player in on_level:
            peers.write_text(table([other for other in on_level if other is not player]))
            if len(player.files) >= FEWEST_FOR_ADVICE:
                firsts[first_finding(player, [], peers)] += 1
            if len(player.files) >= 2 * FEWEST_FOR_ADVICE:
                halves.append((first_finding(player, player.files[::2], peers), first_finding(player, player.files[1::2], peers)))
        if firsts:
            print(f"{level}, {firsts.total()} players. First: " + ", ".join(f"{cause} {count}" for cause, count in firsts.most_common()))
        if halves:
            same = sum(one == other != "none" for one, other in halves)
            neither = halves.count(("none", "none"))
            by_chance = mean(one == other != "none" for one, _ in halves for _, other in halves)
            print(f"  Halves of {len(halves)} players: the same first finding for {same} ({by_chance:.0%} by chance), none in either for {neither}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, metavar="GAMES")
    parser.add_argument("--program", type=Path, default=Path("target/release/minetape"))
    parser.add_argument("--output", type=Path, default=Path("src/program/library/coach/peers.json"))
    parser.add_argument("--evaluate", action="store_true", help="also leave out one player at a time, and print what the coach tells them")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        players: list[Player] = []
        for folder in sorted(path for path in arguments.games.iterdir() if path.is_dir()):
            players.extend(read_player(Library(arguments.program, Path(scratch, "homes", folder.name)), folder))
        arguments.output.write_text(table(players))
        if arguments.evaluate:
            evaluate(players, Path(scratch, "peers.json"))


if __name__ == "__main__":
    main()
