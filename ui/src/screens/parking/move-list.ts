// The moves in writing: the player's own, or those of the solution while that is shown.

import { type ReadonlySignal, signal } from "@preact/signals-core";
import type { LotMove, LotView, MoveList } from "../../backend/generated";
import { parking } from "../../backend/parking";
import { button } from "../../kit/controls";
import { type Child, h, setText } from "../../kit/dom";
import { refill } from "../../kit/focus";
import { type FoldChoices, fold } from "../../kit/fold";
import { icon } from "../../kit/icons";
import { distinct, follow, watch } from "../../kit/state";
import { labelled, say } from "../../kit/words";
import { directionOf } from "../../shared/parking/geometry";
import { nameOf, slideWords } from "../../shared/parking/words";
import { copyText } from "../../shared/sharing/codes";
import type { LotStore } from "./store";

/** A solution that is being watched. */
export interface Watched {
  /** How many of its moves the board shows. */
  made: ReadonlySignal<number>;
  goTo(made: number): void;
}

const NO_MOVES: MoveList = { moves: [], made: 0, text: "" };

/** The player's choice lasts from lot to lot. */
const choices: FoldChoices = signal({});

function moveItem(lot: LotView, { vehicle: index, by }: LotMove, number: number, go: () => unknown): Child {
  const vehicle = lot.vehicles[index];
  if (!vehicle) return undefined;
  const slide = by === 0 ? say("move-there-and-back", { vehicle: nameOf(vehicle) }) : slideWords(vehicle, by);
  const name = h("b", {}, vehicle.target ? "★" : vehicle.name);
  name.style.borderColor = vehicle.color;
  const content = [
    h("small", {}, `${number}`),
    name,
    icon(by === 0 ? "swap" : directionOf(vehicle, by)),
    `${Math.abs(by)}`,
  ];
  const label = say("move-numbered", { number, slide });
  return h("li", {}, button({ label, tip: label, id: `move ${number}`, content }, go));
}

/** Scrolls only the list, where `scrollIntoView` would move the whole side panel. */
function markMade(list: HTMLElement, made: number): void {
  list.querySelectorAll("li").forEach((item, index) => {
    item.classList.toggle("to-come", index >= made);
    item.firstElementChild?.setAttribute("aria-current", `${index === made - 1}`);
    if (index === Math.max(0, made - 1))
      list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
  });
}

/** `hasRoom` says whether it is open at first. A solution opens it in any case. */
export function moveList(
  store: LotStore,
  watched: ReadonlySignal<Watched | undefined>,
  hasRoom: boolean,
  closed: AbortSignal,
): HTMLElement {
  const written = signal(NO_MOVES);
  const [heading, list] = [h("span"), h("ol", { "data-empty": say("moves-none") })];
  const copy = button({ ...labelled("moves-copy"), icon: "copy", look: "chip" }, () =>
    copyText(written.value.text, say("moves-copied")),
  );
  const matters = (): boolean => hasRoom || watched.value !== undefined;
  const isOpen = (): boolean => choices.value["lot-move-list"] ?? matters();

  // While it is shut, a move costs no further request.
  const question = distinct(() => ({
    isWanted: isOpen(),
    isSolution: watched.value !== undefined,
    position: [store.lot.vehicles, store.lot.moves, store.lot.canRedo],
  }));
  watch(
    question,
    async (asked) => {
      const ask = asked.isSolution ? parking.solutionList : parking.moveList;
      const answer = asked.isWanted ? await store.ask(ask) : NO_MOVES;
      if (asked === question()) written.value = answer;
    },
    closed,
  );

  const goTo = (made: number): unknown =>
    watched.value ? watched.value.goTo(made) : store.change(() => parking.goToMove(made));
  const moves = distinct(() => written.value.moves);
  let listed: LotMove[] | undefined;
  watch(
    () => ({ moves: moves(), made: watched.value?.made.value ?? written.value.made }),
    ({ moves, made }) => {
      if (moves !== listed)
        refill(list, ...moves.map((move, at) => moveItem(store.lot, move, at + 1, () => goTo(at + 1))));
      listed = moves;
      markMade(list, made);
    },
    closed,
  );
  follow(() => {
    setText(heading, say(watched.value ? "moves-of-solution" : "moves-of-player"));
    copy.hidden = written.value.text === "";
  }, closed);
  return fold({ name: "lot-move-list", heading, beside: [copy], body: [list] }, { matters, choices, closed });
}
