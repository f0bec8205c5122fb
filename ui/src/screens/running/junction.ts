// What the inspector says about a junction.

import type { DesignView, Heat, JunctionView } from "../../backend/generated";
import { cellKey, sameCell } from "../../board/geometry";
import { type Child, h } from "../../kit/dom";
import { seconds } from "../../kit/format";
import { listed, say } from "../../kit/words";
import { pieceOf, placeOf } from "../../shared/traffic/cell-words";

export function junctionReport(
  { cells, approaches }: JunctionView,
  { controls }: DesignView,
  heat: Heat[],
): Child[] {
  const own = new Set([...cells, ...approaches].map(cellKey));
  const lost = heat.reduce((sum, it) => sum + (own.has(cellKey(it.cell)) ? it.seconds : 0), 0);
  const ways = approaches.map((approach) => {
    const control = controls.find(({ cell }) => sameCell(cell, approach));
    return control && pieceOf(control);
  });
  const tally = [...new Set(ways)].map((way) =>
    say(way ? `junction-control-${way}.ways` : "inspect-ways-unsigned", {
      count: ways.filter((it) => it === way).length,
    }),
  );
  return [
    h("strong", {}, cells[0] && placeOf(cells[0])),
    h("small", {}, say("inspect-ways", { ways: listed(tally) })),
    h("small", {}, say("inspect-junction-delay", { time: seconds(lost) })),
  ];
}
