// Writes an invented town as OpenStreetMap XML, near the importer's limits: node tests/benchmarks/large-map.mjs FILE

import { closeSync, openSync, writeSync } from "node:fs";

/** On a side. Each block has a street along two of its edges, and one house. */
const BLOCKS = 480;
/** About 67 metres. */
const BLOCK_DEGREES = 0.0006;
const HOUSE = [
  [0.3, 0.3],
  [0.3, 0.7],
  [0.7, 0.7],
  [0.7, 0.3],
];
const NODES_A_BLOCK = 1 + HOUSE.length;

const places = Array.from({ length: BLOCKS }, (_, index) => index);
const cornerId = (row, column) => 1 + NODES_A_BLOCK * (row * BLOCKS + column);
const degrees = (blocks) => (1 + blocks * BLOCK_DEGREES).toFixed(5);
const node = (id, row, column) => `<node id="${id}" lat="${degrees(row)}" lon="${degrees(column)}"/>\n`;

let ways = 0;
const way = (nodes, key, value) =>
  `<way id="${++ways}">${nodes.map((id) => `<nd ref="${id}"/>`).join("")}<tag k="${key}" v="${value}"/></way>\n`;

function nodesOf(row, column) {
  const corner = cornerId(row, column);
  const house = HOUSE.map(([down, along], index) => node(corner + 1 + index, row + down, column + along));
  return node(corner, row, column) + house.join("");
}

function houseOf(row, column) {
  const outline = HOUSE.map((_, index) => cornerId(row, column) + 1 + index);
  return way([...outline, outline[0]], "building", "yes");
}

const file = openSync(process.argv[2], "w");
writeSync(file, '<osm version="0.6">\n');
for (const row of places) writeSync(file, places.map((column) => nodesOf(row, column)).join(""));
for (const line of places) {
  const kind = line % 10 === 0 ? "primary" : "residential";
  const [across, down] = [places.map((it) => cornerId(line, it)), places.map((it) => cornerId(it, line))];
  writeSync(file, way(across, "highway", kind) + way(down, "highway", kind));
  writeSync(file, places.map((column) => houseOf(line, column)).join(""));
}
writeSync(file, "</osm>\n");
closeSync(file);
console.log(`${NODES_A_BLOCK * BLOCKS ** 2} nodes and ${ways} ways`);
