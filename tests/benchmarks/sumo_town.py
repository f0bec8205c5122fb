"""Builds a Greenwave level of straight one-way streets, with a signal at each crossing, for SUMO."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import sumo

CELL_METRES = 7.5
TOP_SPEED = 2 * CELL_METRES
# Greenwave's cars appear this many cells before their gate.
APPROACH = 10
# SUMO's drivers brake more gently than ours, and can't stop within our amber.
SUMO_AMBER = 3

Command = list["str | Path"]
Point = tuple[int, int]
"""A row and a column."""


def run(command: Command) -> str:
    environment = {**os.environ, "SUMO_HOME": sumo.SUMO_HOME}
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, env=environment).stdout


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


def build_for_sumo(folder: Path, level: dict[str, Any], green: int) -> Command:
    """Writes SUMO's files to `folder`, and returns the command that runs them. Each street gets `green` seconds."""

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
        "--tls.green.time", str(green), "--tls.yellow.time", str(SUMO_AMBER),
    ])  # fmt: skip
    for signal in ElementTree.parse(network).iter("tlLogic"):
        if [float(phase.attrib["duration"]) for phase in signal.iter("phase")] != [green, SUMO_AMBER] * 2:
            sys.exit(f"SUMO's signal {signal.attrib['id']} doesn't have two greens of {green} s")
    return [
        programs / "sumo", "--net-file", network,
        "--route-files", write_xml(folder / "town.rou.xml", "routes", demand),
        "--no-step-log", "--no-warnings", "--xml-validation", "never",
    ]  # fmt: skip
