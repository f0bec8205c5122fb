import type { Advice } from "../../backend/generated";
import { centre, offset, type Point } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import { fill, h, onAttention } from "../../kit/dom";
import { type Folding, fold } from "../../kit/fold";
import { icon } from "../../kit/icons";
import { watch } from "../../kit/state";
import { say } from "../../kit/words";
import { badges, frames } from "../../shared/traffic/art/marks";
import { shortList } from "../../shared/traffic/flows";
import type { Mode } from "../../shared/traffic/mode";
import { withPlaces } from "../../shared/traffic/places";

/** The warnings, each with a badge on the board. Missing routes are left to the route list. */
export function warningList({ scene, store, closed }: Mode, folding: Folding): HTMLElement {
  const [heading, list] = [h("span"), h("div")];
  const section = fold({ name: "warnings", heading, body: [list] }, folding);
  const row = ({ message, cells }: Advice): HTMLElement => {
    const words = h("p", {}, ...withPlaces(scene, message));
    const item = h("li", { class: "note caution" }, icon("warning"), words);
    onAttention(item, (has) => scene.mark("attention", has ? frames(cells, PALETTE.caution) : undefined));
    return item;
  };
  watch(
    () => store.design,
    ({ advice }) => {
      const warnings = advice.filter(({ kind }) => kind !== "no-route");
      section.hidden = warnings.length === 0;
      fill(heading, say("warnings-heading", { count: warnings.length }));
      fill(list, shortList(warnings, row));
      const corners = warnings
        .flatMap(({ cells }) => cells.slice(0, 1))
        .map((cell): [Point, string] => [offset(centre(cell), "up", 0.32, -0.32), "!"]);
      scene.mark("warnings", badges(corners, PALETTE.caution, PALETTE.ink));
    },
    closed,
  );
  return section;
}
