// The side's tab for the level as a whole.

import type { Piece, Withheld } from "../../../backend/generated";
import { LANDSCAPES } from "../../../board/art/generated";
import { artElement } from "../../../board/art/pen";
import { button, setPressed } from "../../../kit/controls";
import { fill, h } from "../../../kit/dom";
import { dollars } from "../../../kit/format";
import { follow } from "../../../kit/state";
import { labelled, say } from "../../../kit/words";
import { pieceArt } from "../../../shared/traffic/art/pieces";
import { chooser, large, numberField, sizeFields } from "../fields";
import type { TrafficDraft } from "./draft";
import { stageFields } from "./entries";

/** A box to tick for each thing that a level may keep from the player. */
export function allowance({ draft, edit, closed }: TrafficDraft, what: Withheld): HTMLElement {
  const box = h("input", { type: "checkbox", "data-id": `allow ${what}` });
  box.addEventListener("change", () => edit(() => ({ kind: "toggle-withheld", what })));
  follow(() => {
    box.checked = !draft().withheld.includes(what);
  }, closed);
  return h("label", { class: "row editor-number" }, say(`editor-allow-${what}`), box);
}

function landscapeField({ draft, edit, closed }: TrafficDraft): HTMLElement {
  const select = chooser(
    LANDSCAPES,
    (landscape) => say(`landscape-${landscape}`),
    (landscape) => edit(() => ({ kind: "set-landscape", landscape })),
  );
  follow(() => {
    select.value = draft().landscape;
  }, closed);
  return h("label", { class: "row editor-number editor-choice" }, say("editor-landscape"), select);
}

function offers({ draft, edit, closed }: TrafficDraft): HTMLElement {
  const toggle = (tool: Piece): HTMLElement => {
    const words = labelled("editor-offer", { tool: say(`tool-${tool}`) });
    const element = button({ ...words, content: [artElement(pieceArt(tool), 22)] }, () =>
      edit(() => ({ kind: "toggle-piece", piece: tool })),
    );
    const isOffered = (): boolean => draft().tools.some(([it, isOffered]) => it === tool && isOffered);
    follow(() => setPressed(element, isOffered()), closed);
    return element;
  };
  const toggles = h("div", { class: "editor-offers" }, ...draft().tools.map(([tool]) => toggle(tool)));
  return h("div", { class: "row editor-number" }, say("editor-offers"), toggles);
}

function starter({ draft, edit, closed }: TrafficDraft): HTMLElement {
  const [about, cost] = [h("small"), h("strong")];
  const remove = button({ ...labelled("starter-remove"), icon: "trash", look: "quiet" }, () =>
    edit(() => ({ kind: "remove-starter" })),
  );
  follow(() => {
    const { starterCost } = draft();
    remove.hidden = starterCost === null;
    fill(cost, starterCost === null ? say("starter-none") : dollars(starterCost));
    fill(about, say(starterCost === null ? "starter-none.text" : "starter-heading.text"));
  }, closed);
  const row = h("div", { class: "row editor-number" }, say("starter-heading"), cost, remove);
  return h("div", { class: "editor-starter" }, row, about);
}

export function levelPanel(traffic: TrafficDraft): HTMLElement {
  const { draft, edit, closed } = traffic;
  const size = sizeFields(draft().longestSide, (next) =>
    edit((draft) => ({ kind: "resize", ...next(draft) })),
  );
  const budget = numberField({ ...labelled("editor-budget"), step: 1000 }, (next) =>
    edit((draft) => ({ kind: "budget", budget: large(next(draft.budget)) })),
  );
  const seed = numberField(labelled("editor-seed"), (next) =>
    edit((draft) => ({ kind: "seed", seed: large(next(draft.seed)) })),
  );
  follow(() => {
    size.show(draft());
    budget.show(draft().budget);
    seed.show(draft().seed);
    seed.element.hidden = [...draft().flows, ...draft().walkers].every(({ jitter }) => jitter === 0);
  }, closed);
  return h(
    "section",
    { class: "stack" },
    size.element,
    landscapeField(traffic),
    budget.element,
    ...stageFields(traffic),
    offers(traffic),
    allowance(traffic, "adaptive"),
    seed.element,
    starter(traffic),
  );
}
