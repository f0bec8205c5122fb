import type { DraftFlow, TrafficDraftView, VehicleKind } from "../../../backend/generated";
import { VEHICLES } from "../../../board/art/generated";
import { spriteArt } from "../../../board/art/painter";
import { artElement } from "../../../board/art/pen";
import { button, setPressed } from "../../../kit/controls";
import { h } from "../../../kit/dom";
import { follow } from "../../../kit/state";
import { labelled, say } from "../../../kit/words";
import { numberField, whole } from "../fields";
import type { TrafficDraft } from "./draft";

/** The chosen colour's kind of vehicle, its deadline and its first stage. */
export function vehicleFields({ store, draft, edit, closed }: TrafficDraft): HTMLElement[] {
  const chosen = ({ flows }: TrafficDraftView): DraftFlow | undefined => flows[store.flow.value];
  const kinds = (Object.keys(VEHICLES) as VehicleKind[]).map((vehicle) => {
    const [art, label] = [spriteArt(VEHICLES[vehicle]), say(`vehicles-${vehicle}`)];
    const content = [artElement(art, 24 * art.width)];
    const element = button({ id: `vehicle ${vehicle}`, label, tip: label, content, look: "chip" }, () => {
      const flow = store.flow.value;
      return edit(() => ({ kind: "set-vehicle", flow, vehicle }));
    });
    return { vehicle, element };
  });
  // What is typed belongs to the colour that was chosen then.
  const deadline = numberField(labelled("cars-deadline"), (next) => {
    const flow = store.flow.value;
    void edit(({ flows }) => ({ kind: "set-deadline", flow, value: next(flows[flow]?.deadline ?? 0) }));
  });
  const stage = numberField({ ...labelled("editor-from-stage"), least: 1 }, (next) => {
    const flow = store.flow.value;
    void edit(({ flows }) => ({ kind: "set-stage", flow, stage: whole(next(flows[flow]?.stage ?? 1)) }));
  });
  follow(() => {
    const flow = chosen(draft());
    if (!flow) return;
    for (const { vehicle, element } of kinds) setPressed(element, vehicle === flow.kind);
    deadline.show(flow.deadline ?? 0);
    stage.show(flow.stage);
    stage.element.hidden = draft().grants.length === 0;
  }, closed);
  const byLength = kinds.sort((a, b) => VEHICLES[a.vehicle].bounds.right - VEHICLES[b.vehicle].bounds.right);
  return [
    h("div", { class: "row editor-kinds" }, ...byLength.map(({ element }) => element)),
    deadline.element,
    stage.element,
  ];
}
