// What the side says about a level's trains and walkers.

import type { Cell, LevelView, RailwayView, Walk, WalkersView } from "../../backend/generated";
import { RAILWAY } from "../../board/art/generated";
import { spriteArt } from "../../board/art/painter";
import { artElement } from "../../board/art/pen";
import { PALETTE } from "../../board/palette";
import { type Child, fill, h, onAttention } from "../../kit/dom";
import { type Folding, fold } from "../../kit/fold";
import { watch } from "../../kit/state";
import { say } from "../../kit/words";
import { frames } from "../../shared/traffic/art/marks";
import { cellsOfTrack, trackName } from "../../shared/traffic/cell-words";
import type { Mode } from "../../shared/traffic/mode";
import { pace } from "../../shared/traffic/pace";
import { stateLabel } from "./route-list";

interface Entry {
  /** What is framed on the board while it is pointed at. */
  cells: Cell[];
  picture: Child;
  title: string;
  times: string;
  state?: Child;
}

function entry({ scene }: Mode, { cells, picture, title, times, state }: Entry): HTMLElement {
  const summary = h(
    "div",
    { class: "flow" },
    h("span", { class: "picture" }, picture),
    h("div", { class: "row" }, h("strong", {}, title), state),
    h("small", {}, times),
  );
  const item = h("li", { class: "route", tabindex: 0 }, summary);
  onAttention(item, (has) => scene.mark("attention", has ? frames(cells, PALETTE.focus) : undefined));
  return item;
}

function trains(mode: Mode, level: LevelView, { track, ...times }: RailwayView): HTMLElement {
  return entry(mode, {
    cells: cellsOfTrack(level, track),
    picture: artElement(spriteArt(RAILWAY.engine), 34),
    title: trackName(track),
    times: say("railway-timetable", times),
  });
}

function walkers(
  mode: Mode,
  { from, to, count, interval, start, stage }: WalkersView,
  index: number,
  walk?: Walk,
): HTMLElement {
  const sprite = mode.store.level.picture.walkers[index];
  const isOpen = walk?.cutAt === null;
  const state = walk ? say(isOpen ? "walk-open" : "walk-cut") : say("from-stage", { stage });
  return entry(mode, {
    cells: walk?.cells.concat(to) ?? [from, to],
    picture: sprite && artElement(spriteArt(sprite), 22),
    title: say("demand-walkers", { count }),
    times: pace([{ count, interval, first: start }]),
    state: stateLabel(state, isOpen),
  });
}

/** Nothing in a level that has neither. */
export function otherTraffic(mode: Mode, folding: Folding): Child {
  const { store, closed } = mode;
  const { level } = store;
  if (level.railways.length + level.walkers.length === 0) return undefined;
  const list = h("div", { class: "flows" });
  watch(
    () => store.design.walks,
    (walks) => {
      const walkOf = (index: number): Walk | undefined => walks.find((walk) => walk.walkers === index);
      const rows = [
        ...level.railways.map((railway) => trains(mode, level, railway)),
        ...level.walkers.map((each, index) => walkers(mode, each, index, walkOf(index))),
      ];
      fill(list, h("ul", {}, ...rows));
    },
    closed,
  );
  return fold({ name: "other-traffic", heading: say("other-traffic"), body: [list] }, folding);
}
