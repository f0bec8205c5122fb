"""Runs one town in Greenwave and in SUMO, and compares their vehicle-seconds per CPU second.

Usage: beside_sumo.py GREENWAVE_CLI FOLDER, where the `town` example has written to FOLDER. SUMO's town is built
from those two files, so the streets, the cycle and the demand are the same. Exits with 1 below the target.
"""

from __future__ import annotations

import json
import os
import resource
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import sumo

TARGET = 20
ROUNDS = 9
CELL_METRES = 7.5
TOP_SPEED = 2 * CELL_METRES
# Greenwave's cars appear this many cells before their gate.
APPROACH = 10
# SUMO's drivers brake more gently than ours, and can't stop within our amber.
SUMO_AMBER = 3

Command = list["str | Path"]
Point = tuple[int, int]
"""A row and a column."""


@dataclass
class Entrant:
    name: str
    command: Command
    cars: int
    vehicle_seconds: float


def run(command: Command) -> str:
    environment = {**os.environ, "SUMO_HOME": sumo.SUMO_HOME}
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, env=environment).stdout


def cpu_seconds(command: Command) -> float:
    """User and system time of the whole process."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def write_xml(path: Path, root: str, children: list[tuple[str, dict[str, object]]]) -> Path:
    tree = ElementTree.Element(root)
    for tag, attributes in children:
        ElementTree.SubElement(tree, tag, {key: str(value) for key, value in attributes.items()})
    ElementTree.ElementTree(tree).write(path)
    return path


def streets(level: dict[str, Any]) -> list[list[Point]]:
    """For each colour: where its cars appear, each crossing, and where they leave."""
    gates = [(flow["entrances"][0]["row"], flow["entrances"][0]["column"]) for flow in level["cars"]]
    lines = [row for row, column in gates if column == 0]
    stops = [-APPROACH, *lines, level["grid"]["rows"] + 1]
    return [[(row, stop) if column == 0 else (stop, column) for stop in stops] for row, column in gates]


def build_for_sumo(folder: Path) -> Command:
    level = json.loads((folder / "level.json").read_text())
    phases = json.loads((folder / "design.json").read_text())["signals"][0]["phases"]
    # A second of amber and all-red follows each green.
    cycle = sum(phase["seconds"] + 1 for phase in phases)

    def name(point: Point) -> str:
        return f"r{point[0]}c{point[1]}"

    nodes: dict[Point, dict[str, object]] = {}
    edges: list[tuple[str, dict[str, object]]] = []
    links: list[tuple[str, dict[str, object]]] = []
    demand: list[tuple[str, dict[str, object]]] = []
    for number, (street, flow) in enumerate(zip(streets(level), level["cars"])):
        for point in street:
            kind = "dead_end" if point in (street[0], street[-1]) else "traffic_light"
            nodes[point] = {"id": name(point), "x": point[1] * CELL_METRES, "y": -point[0] * CELL_METRES, "type": kind}
        blocks = [f"s{number}b{block}" for block in range(len(street) - 1)]
        for block, start, end in zip(blocks, street, street[1:]):
            edges.append(("edge", {"id": block, "from": name(start), "to": name(end), "speed": TOP_SPEED}))
        # Only straight on, as in our town. Turns that nobody takes would cost SUMO time.
        links += [("connection", {"from": start, "to": end}) for start, end in zip(blocks, blocks[1:])]
        demand.append(("route", {"id": f"s{number}", "edges": " ".join(blocks)}))
        timing = {"begin": 0, "number": flow["count"], "period": flow["interval"], "departSpeed": "max"}
        demand.append(("flow", {"id": f"f{number}", "route": f"s{number}", **timing}))

    programs, network = Path(sumo.SUMO_HOME, "bin"), folder / "town.net.xml"
    run([
        programs / "netconvert", "--output-file", network, "--no-turnarounds",
        "--node-files", write_xml(folder / "town.nod.xml", "nodes", [("node", node) for node in nodes.values()]),
        "--edge-files", write_xml(folder / "town.edg.xml", "edges", edges),
        "--connection-files", write_xml(folder / "town.con.xml", "connections", links),
        "--tls.cycle.time", str(cycle), "--tls.yellow.time", str(SUMO_AMBER),
    ])  # fmt: skip
    for signal in ElementTree.parse(network).iter("tlLogic"):
        if sum(float(phase.attrib["duration"]) for phase in signal.iter("phase")) != cycle:
            sys.exit(f"SUMO's signal {signal.attrib['id']} is not on a cycle of {cycle} s")
    return [
        programs / "sumo", "--net-file", network,
        "--route-files", write_xml(folder / "town.rou.xml", "routes", demand),
        "--no-step-log", "--no-warnings", "--xml-validation", "never",
    ]  # fmt: skip


def enter_sumo(folder: Path) -> Entrant:
    """Counting slows SUMO, so an extra run does that. Its seed is fixed, so every run is the same."""
    command, counts = build_for_sumo(folder), folder / "statistics.xml"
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
