"""Runs one town in Greenwave and in SUMO, and compares their vehicle-seconds per CPU second.

Usage: beside_sumo.py GREENWAVE_CLI FOLDER, where the `town` example has written to FOLDER. SUMO's town is built
from those two files, so the streets, the cycle and the demand are the same. Exits with 1 below the target.
"""

from __future__ import annotations

import json
import resource
import statistics
import sys
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from sumo_town import SUMO_AMBER, Command, build_for_sumo, run

TARGET = 20
ROUNDS = 9


@dataclass
class Entrant:
    name: str
    command: Command
    cars: int
    vehicle_seconds: float


def cpu_seconds(command: Command) -> float:
    """User and system time of the whole process."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def enter_sumo(folder: Path) -> Entrant:
    """Counting slows SUMO, so an extra run does that. Its seed is fixed, so every run is the same."""
    level = json.loads((folder / "level.json").read_text())
    phases = json.loads((folder / "design.json").read_text())["signals"][0]["phases"]
    # The cycles are equal: a second of amber and all-red follows each of our greens.
    green = int(sum(phase["seconds"] + 1 for phase in phases)) // 2 - SUMO_AMBER
    command, counts = build_for_sumo(folder, level, green), folder / "statistics.xml"
    run([*command, "--duration-log.statistics", "--statistic-output", counts])
    trips = next(ElementTree.parse(counts).iter("vehicleTripStatistics")).attrib
    name = run([command[0], "--version"]).splitlines()[0].split()[-1]
    return Entrant(f"SUMO {name}", command, int(trips["count"]), float(trips["totalTravelTime"]))


def enter_greenwave(program: Path, folder: Path) -> Entrant:
    command: Command = [program, "run", folder / "level.json", folder / "design.json", "--json"]
    report = json.loads(run(command))
    return Entrant("Greenwave", command, report["arrived"], report["vehicle-seconds"])


def main() -> None:
    program, folder = map(Path, sys.argv[1:])
    entrants = [enter_greenwave(program, folder), enter_sumo(folder)]
    rounds = [[cpu_seconds(entrant.command) for entrant in entrants] for _ in range(ROUNDS)]
    print("| Program | Cars arrived | Vehicle-seconds | CPU time | Vehicle-seconds per CPU second |")
    print("|---|---|---|---|---|")
    rates = []
    for entrant, times in zip(entrants, zip(*rounds)):
        cpu = statistics.median(times)
        rates.append(entrant.vehicle_seconds / cpu)
        figures = f"{entrant.cars:,} | {entrant.vehicle_seconds:,.0f} | {cpu:.3f} s | {round(rates[-1], -3):,.0f}"
        print(f"| {entrant.name} | {figures} |")
    ratio = rates[0] / rates[1]
    print(f"\nThat is {ratio:.0f} times SUMO's rate. The target is {TARGET}.")
    sys.exit(0 if ratio >= TARGET else 1)


if __name__ == "__main__":
    main()
