// What the inspector says about a junction.

import type { ControlView, DesignView, Heat, JunctionView } from "../../backend/generated";
import { cellKey, sameCell } from "../../board/geometry";
import { type Child, h } from "../../kit/dom";
import { seconds } from "../../kit/format";
import { placeOf } from "../../shared/traffic/cell-words";

function controlWords(control: ControlView | undefined): string {
  if (!control) return "no sign";
  return control.sign ? `a ${control.sign} sign` : "a light";
}

export function junctionReport(
  { cells, approaches }: JunctionView,
  { controls }: DesignView,
  heat: Heat[],
): Child[] {
  const own = new Set([...cells, ...approaches].map(cellKey));
  const lost = heat.reduce((sum, it) => sum + (own.has(cellKey(it.cell)) ? it.seconds : 0), 0);
  const ways = approaches.map((approach) =>
    controlWords(controls.find(({ cell }) => sameCell(cell, approach))),
  );
  const tally = [...new Set(ways)].map((way) => `${ways.filter((it) => it === way).length} with ${way}`);
  return [
    h("strong", {}, cells[0] && placeOf(cells[0])),
    h("small", {}, `Ways in: ${tally.join(", ")}.`),
    h("small", {}, `In the whole run, cars lose ${seconds(lost)} on it and in the cells just before it.`),
  ];
}
