// What a win has bettered: records and medals, and whether it took help.

import type { Achievement, NewRecord, Progress, ScoreStanding } from "../../backend/generated";
import { confetti } from "../../board/effects";
import { PALETTE } from "../../board/palette";
import type { BoardScene } from "../../board/scene";
import { type Child, h } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { play } from "../../kit/sound/play";
import { say, sentences } from "../../kit/words";
import { medal } from "./medals";
import { gain, scoreFigure, scoreName } from "./words";

const GOLDS = ["#ffc22e", "#d98a00", "#fff2b8"];
const BURSTS = [0.5, 0.25, 0.75];
const BURST_MS = 160;

function recordLine(record: NewRecord): HTMLElement {
  const { measure, isOwnOnly } = record;
  const figures = {
    before: scoreFigure(measure, record.before),
    figure: scoreFigure(measure, record.figure),
  };
  const change = say(isOwnOnly ? "new-record-figures.own" : "new-record-figures", figures);
  return h("li", {}, icon("trophy"), h("span", {}, h("strong", {}, gain(record)), h("small", {}, change)));
}

function medalLine(standing: ScoreStanding): HTMLElement {
  const { measure, medal: won } = standing;
  const name = say(`medal-${scoreName(measure)}`);
  const remark = won?.help ? say(`help-${won.help}`) : say(won?.isBeaten ? "medal-beaten" : "medal-matched");
  return h("li", {}, medal(standing), h("span", {}, h("strong", {}, name), h("small", {}, remark)));
}

/** Nothing, unless a record has fallen. */
export function recordHeadline(win: Achievement | null): string | undefined {
  return win?.records.length ? say("new-records", { count: win.records.length }) : undefined;
}

export function achievements({ lastWin: win, scores }: Progress): Child[] {
  if (!win) return [];
  const medals = scores.filter(({ measure }) => win.medals.includes(measure));
  const lines = [...win.records.map(recordLine), ...medals.map(medalLine)];
  const isTradeOff = win.extendsFront && win.records.length === 0;
  return [
    lines.length > 0 && h("ul", { class: "achievements", role: "status" }, ...lines),
    isTradeOff && h("p", { class: "note good" }, say("new-trade-off")),
    win.clearsMark && h("p", { class: "note good" }, say("help-cleared")),
    win.help &&
      h("p", { class: "note mark" }, sentences([say(`help-${win.help}.win`), say("help-clearing")])),
  ];
}

/** A fanfare and gold confetti, `delay` seconds from now, for a record or a medal that was won without help. */
export function celebrate(scene: BoardScene, win: Achievement | null, delay: number): void {
  if (!win || win.help || win.records.length + win.medals.length === 0) return;
  play("record", { delay });
  const { left, top, right, bottom } = scene.view.visible();
  for (const [index, across] of BURSTS.entries()) {
    const at = { x: left + across * (right - left), y: top + 0.35 * (bottom - top) };
    const burst = confetti(at, [...GOLDS, PALETTE.white], 40, 0.3 * (bottom - top));
    scene.play(burst, 1000 * delay + BURST_MS * index);
  }
}
