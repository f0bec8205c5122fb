import { svg } from "../kit/dom";

const ROAD = "M14 92c26 0 32-13 58-13s32 13 58 13 32-13 58-13 32 13 58 13 32-13 58-13h22";
/** Where each car is on the road, and its angle in degrees. */
const CARS = [
  { color: "red", x: 44, y: 85.2, angle: -19 },
  { color: "gold", x: 101, y: 85.5, angle: 19 },
  { color: "blue", x: 188, y: 79, angle: 0 },
];
const LAMPS = ["stop", "wait", "go"];

/** The game's name, over a road that runs in waves to a green light. */
export function logo(): SVGElement {
  const cars = CARS.map(({ color, x, y, angle }) =>
    svg(
      "g",
      { class: `car ${color}`, transform: `translate(${x} ${y}) rotate(${angle})` },
      svg("rect", { x: -12, y: -6, width: 24, height: 12, rx: 4.5 }),
      svg("path", { d: "M2.5-4.2h2.2q2 4.2 0 8.4H2.5zM-6-3.8h-1.6q-1.2 3.8 0 7.6H-6z" }),
    ),
  );
  return svg(
    "svg",
    { class: "logo", viewBox: "0 0 344 106", role: "img", "aria-label": "Greenwave" },
    svg("text", { x: 2, y: 56 }, svg("tspan", {}, "Green"), "wave"),
    svg("path", { class: "road", d: ROAD }),
    svg("path", { class: "centre-line", d: ROAD }),
    ...cars,
    svg("path", { class: "housing", d: "M320 56h6v14h-6z" }),
    svg("rect", { class: "housing", x: 310, y: 0, width: 26, height: 62, rx: 11 }),
    ...LAMPS.map((lamp, index) => svg("circle", { class: lamp, cx: 323, cy: 13 + 18 * index, r: 7 })),
  );
}
