"""Adds SUMO's row to the table of green time against cars a minute that the test of controls prints.

Usage: green_times.py FOLDER, with the test's output on standard input. The crossing and the method are the test's.
"""

from __future__ import annotations

import statistics
import sys
from pathlib import Path
from xml.etree import ElementTree

from sumo_town import build_for_sumo, run

SIDE, LINE = 110, 108
SEEDS = range(5)
FIRST, LAST = 20, 180
GATES = [{"row": LINE, "column": 0}, {"row": 0, "column": LINE}]
LEVEL = {"grid": {"rows": SIDE}, "cars": [{"entrances": [gate], "count": 100, "interval": 2} for gate in GATES]}


def carried(folder: Path, green: int) -> float:
    """Cars a minute on both streets together, from the FIRST car to arrive to the LAST."""
    command, trips = build_for_sumo(folder, LEVEL, green), folder / "trips.xml"

    def rate(seed: int) -> float:
        run([*command, "--seed", str(seed), "--time-to-teleport", "-1", "--tripinfo-output", trips])
        times = sorted(float(trip.attrib["arrival"]) for trip in ElementTree.parse(trips).iter("tripinfo"))
        return 60 * (LAST - FIRST) / (times[LAST - 1] - times[FIRST - 1])

    return statistics.mean(map(rate, SEEDS))


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    table = [line.strip() for line in sys.stdin if line.startswith("|")]
    greens = map(int, table[0].split("|")[2:-1])
    print(*table, f"| SUMO | {' | '.join(f'{carried(folder, green):.1f}' for green in greens)} |", sep="\n")


if __name__ == "__main__":
    main()
