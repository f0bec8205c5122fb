// Choosing another target, for a lot whose file leaves that in doubt.

import type { LotView, VehicleView } from "../../backend/generated";
import { parking } from "../../backend/parking";
import { artElement } from "../../board/art/pen";
import { button, setPressed } from "../../kit/controls";
import { showDialog } from "../../kit/dialog";
import { h } from "../../kit/dom";
import { labelled, say } from "../../kit/words";
import { portraitArt } from "../../shared/parking/art/vehicles";
import type { Screen } from "../../shared/screen";
import type { LotStore } from "./store";

/** In pixels. */
const CELL = 28;

function askForTarget({ open }: Screen, lot: LotView, vehicles: VehicleView[]): void {
  const choice = (vehicle: VehicleView): HTMLElement => {
    const { name, at, length, target } = vehicle;
    const picture = artElement(portraitArt(lot, vehicle), CELL * length);
    const place = h("small", {}, say("target-place", { row: at.row + 1, column: at.column + 1 }));
    const content = [picture, h("strong", {}, name), place];
    const element = button({ ...labelled("target-vehicle", { name }), content }, async () => {
      dialog.close();
      if (!target) await open(await parking.chooseTarget(name));
    });
    setPressed(element, target);
    element.autofocus = target;
    return element;
  };
  const dialog = showDialog(
    say("target-question"),
    [h("p", {}, say("target-explanation")), h("div", { class: "lot-targets" }, ...vehicles.map(choice))],
    [button(labelled("cancel"), () => {})],
  );
}

/** It stays hidden unless there is a choice. */
export function targetButton(screen: Screen, store: LotStore): HTMLElement {
  let possible: string[] = [];
  const element = button({ ...labelled("target-choose"), icon: "flag" }, async () => {
    await store.settled();
    const vehicles = store.lot.vehicles.filter(({ name }) => possible.includes(name));
    askForTarget(
      screen,
      store.lot,
      vehicles.sort((a, b) => a.at.row - b.at.row || a.at.column - b.at.column),
    );
  });
  element.hidden = true;
  void parking.possibleTargets().then((names) => {
    possible = names;
    element.hidden = store.lot.vehicles.every(({ name, target }) => target || !names.includes(name));
  });
  return element;
}
