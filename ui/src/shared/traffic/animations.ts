// The effects with which the board answers an edit, and the end of a run.

import type {
  CarLook,
  ControlView,
  DesignView,
  Failure,
  Gate,
  Lane,
  RouteView,
} from "../../backend/generated";
import { confetti, dust, glint, glow, ripple, spark } from "../../board/effects";
import { cellKey, centre, type Point } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import type { BoardScene } from "../../board/scene";
import { postOf } from "./layout";

/** An edit's effects follow one another within this time. */
const SWEEP_MS = 250;
/** An edit that changes more cells, such as an import, has no single place to point out. */
const LARGEST_EDIT = 50;
const MOST_FLAGS = 8;
/** The wave after a win: on how many routes, over how many cells of each, and how long it takes for one. */
const MOST_WAVES = 6;
const LONGEST_WAVE = 30;
const WAVE_STEP_MS = 55;

function colorOf(look: CarLook | undefined): string {
  return look?.color ?? PALETTE.white;
}

/** The items of `these` that have no like among `others`. */
function missingFrom<Item>(others: Item[], these: Item[], keyOf: (item: Item) => string | number): Item[] {
  const keys = new Set(others.map(keyOf));
  return these.filter((item) => !keys.has(keyOf(item)));
}

/** New roads glint, what is removed raises dust, and a spark runs along each route that has joined up. */
export function showEdit(scene: BoardScene, before: DesignView, after: DesignView, looks: CarLook[]): void {
  const place = ({ cell }: Lane): number => cellKey(cell);
  const placeAndDeck = (lane: Lane): number => 2 * place(lane) + Number(lane.bridge);
  const built = missingFrom(before.lanes, after.lanes, placeAndDeck);
  const removed = missingFrom(after.lanes, before.lanes, place);
  if (built.length + removed.length > LARGEST_EDIT) return;
  for (const [index, { cell }] of built.entries())
    scene.play(glint(centre(cell)), (SWEEP_MS * index) / built.length);
  for (const { cell } of removed) scene.play(dust(centre(cell)));

  const [were, are] = [before.controls, after.controls];
  const kind = ({ cell, sign }: ControlView): string => `${cellKey(cell)} ${sign}`;
  for (const added of missingFrom(were, are, kind)) scene.play(ripple(postOf(added), PALETTE.white, 0.55));
  for (const gone of missingFrom(are, were, kind)) scene.play(dust(postOf(gone)));

  const hasJoinedUp = ({ connected }: RouteView, index: number): boolean =>
    connected && !before.routes[index]?.connected;
  for (const { cells, flow } of after.routes.filter(hasJoinedUp)) {
    const [points, color] = [cells.map(centre), colorOf(looks[flow])];
    const [run, end] = [spark(points, color), points.at(-1)];
    scene.play(run);
    if (end) scene.play(ripple(end, color), run.duration);
  }
}

export function showArrival(scene: BoardScene, exit: Point, look: CarLook | undefined): void {
  scene.play(ripple(exit, colorOf(look), 0.6));
}

/** A green wave runs down the roads, and confetti bursts at one flag after another. */
export function showWin(scene: BoardScene, gates: Gate[], looks: CarLook[], routes: RouteView[]): void {
  const lit = new Set<number>();
  for (const { cells } of routes.slice(0, MOST_WAVES)) {
    cells.slice(0, LONGEST_WAVE).forEach((cell, step) => {
      const [at, before] = [centre(cell), centre(cells[step - 1] ?? cell)];
      if (lit.has(cellKey(cell))) return;
      lit.add(cellKey(cell));
      for (const back of [0, 0.5]) {
        const between = { x: at.x + back * (before.x - at.x), y: at.y + back * (before.y - at.y) };
        scene.play(glow(between, PALETTE.greenLamp), WAVE_STEP_MS * (step - back));
      }
    });
  }
  const exits = gates.filter(({ leaving }) => leaving.length > 0).slice(0, MOST_FLAGS);
  exits.forEach(({ cell, leaving }, index) => {
    const colors = [
      ...leaving.map((flow) => colorOf(looks[flow])),
      PALETTE.caution,
      PALETTE.good,
      PALETTE.focus,
    ];
    scene.play(confetti(centre(cell), colors, 10 + 20 / exits.length, 1.8), 140 * index);
  });
}

/** Two alarms go out from where the trouble is. */
export function showLoss(scene: BoardScene, { cells: [first] }: Failure): void {
  if (first) for (const delay of [0, 260]) scene.play(ripple(centre(first), PALETTE.bad, 1.5), delay);
}
