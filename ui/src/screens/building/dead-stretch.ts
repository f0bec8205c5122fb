import type { DeadStretch } from "../../backend/generated";
import { Latest } from "../../backend/latest";
import { traffic } from "../../backend/traffic";
import { button } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { dollars } from "../../kit/format";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { onChange } from "../../kit/state";
import { labelled } from "../../kit/words";
import { struckOut } from "../../shared/traffic/art/marks";
import type { Mode } from "../../shared/traffic/mode";

/** After a route has been redrawn, marks its old stretch and offers to take that away. */
export function deadStretchOffer({ frame, scene, store, closed }: Mode): HTMLElement {
  const element = h("div", { class: "options dead-stretch", role: "status" });
  const withdraw = (): void => {
    if (element.matches(":focus-within")) frame.board.focus();
    fill(element);
    scene.mark("dead-stretch", undefined);
  };
  const offer = ({ cells, refund }: DeadStretch): void => {
    const words = labelled("dead-stretch-remove", { amount: dollars(refund) });
    const remove = button({ ...words, icon: "trash", look: "chip", keys: KEYS.removeOldRoad }, () => {
      withdraw();
      return store.edit({ kind: "erase", cells });
    });
    fill(
      element,
      remove,
      button({ ...labelled("dead-stretch-keep"), icon: "close", look: "quiet" }, withdraw),
    );
    scene.mark("dead-stretch", struckOut(cells));
  };
  const answers = new Latest<undefined, DeadStretch | null>(
    () => store.ask(traffic.deadStretch),
    (found) => found && offer(found),
  );
  let known = store.design;
  onChange(
    () => store.design,
    (design) => {
      // A refusal changes nothing.
      if (design === known) return;
      known = design;
      withdraw();
      answers.forget();
      answers.ask(undefined);
    },
    closed,
  );
  onClose(closed, () => answers.forget());
  return element;
}
