// What the side says about a level's trains and walkers.

import type { Cell, LevelView, RailwayView, Walk, WalkersView } from "../../backend/generated";
import { RAILWAY } from "../../board/art/generated";
import { spriteArt } from "../../board/art/painter";
import { artElement } from "../../board/art/pen";
import { PALETTE } from "../../board/palette";
import { type Child, fill, h, onAttention } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { watch } from "../../kit/state";
import { say } from "../../kit/words";
import { frames } from "../../shared/traffic/art/marks";
import { cellsOfTrack, trackName } from "../../shared/traffic/cell-words";
import type { Mode } from "../../shared/traffic/mode";
import { pace } from "./pace";

function entry({ scene }: Mode, cells: Cell[], picture: Child, title: string, ...rest: Child[]): HTMLElement {
  const [times, ...below] = rest;
  const heading = h("div", { class: "flow" }, picture, h("p", {}, h("strong", {}, title), times));
  const item = h("li", { tabindex: 0 }, heading, ...below);
  onAttention(item, (has) => scene.mark("attention", has ? frames(cells, PALETTE.focus) : undefined));
  return item;
}

function trains(mode: Mode, level: LevelView, { track, ...times }: RailwayView): HTMLElement {
  const timetable = h("small", {}, say("railway-timetable", times));
  return entry(
    mode,
    cellsOfTrack(level, track),
    artElement(spriteArt(RAILWAY.engine), 40),
    trackName(track),
    timetable,
  );
}

function walkers(
  mode: Mode,
  { from, to, count, interval, start, stage }: WalkersView,
  index: number,
  walk?: Walk,
): HTMLElement {
  const sprite = mode.store.level.picture.walkers[index];
  const isOpen = walk?.cutAt === null;
  const state = walk
    ? h(
        "div",
        { class: `route row ${isOpen ? "connected" : "broken"}` },
        say("walk-way"),
        h("span", {}, say(isOpen ? "walk-open" : "walk-cut"), icon(isOpen ? "check" : "close")),
      )
    : h("div", { class: "route row later" }, say("from-stage", { stage }));
  return entry(
    mode,
    walk?.cells.concat(to) ?? [from, to],
    sprite && h("span", { class: "walker" }, artElement(spriteArt(sprite), 26)),
    say("demand-walkers", { count }),
    pace([{ count, interval, first: start }]),
    state,
  );
}

/** It is empty in a level that has neither. */
export function otherTraffic(mode: Mode): HTMLElement {
  const { store, closed } = mode;
  const { level } = store;
  const section = h("section", { class: "routes" });
  if (level.railways.length + level.walkers.length === 0) return section;
  watch(
    () => store.design.walks,
    (walks) => {
      const walkOf = (index: number): Walk | undefined => walks.find((walk) => walk.walkers === index);
      const rows = [
        ...level.railways.map((railway) => trains(mode, level, railway)),
        ...level.walkers.map((each, index) => walkers(mode, each, index, walkOf(index))),
      ];
      fill(section, h("h2", {}, say("other-traffic")), h("ul", {}, ...rows));
    },
    closed,
  );
  return section;
}
