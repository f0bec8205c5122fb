// What the side says about the draft: what it lacks, or else whether it can be won.

import { editor } from "../../backend/editor";
import type { BestDesign, DraftVerdict, LotPar } from "../../backend/generated";
import { PALETTE } from "../../board/palette";
import { busyBar } from "../../kit/busy-bar";
import { button, setPressed } from "../../kit/controls";
import { type Child, fill, h } from "../../kit/dom";
import { failedAs } from "../../kit/faults";
import { count, dollars, seconds } from "../../kit/format";
import { onClose } from "../../kit/lifetime";
import { frames } from "../../shared/traffic/art/marks";
import type { BoardEditor } from "./board-editor";
import type { DraftStore } from "./store";

/** A search begins once the draft has been left alone for this long. */
const PAUSE_MS = 250;
const MOST_LINES = 3;
const PAR_TIP = "Par is a guide for your budget. A traffic level of your own gives one star, for the win";

type Words = [title: string, tone: "good" | "caution" | "bad" | "", text: string];

function lotWords(par: LotPar): Words {
  switch (par.kind) {
    case "exact":
      return [
        `Winnable: par ${par.moves}`,
        "good",
        `Proven: the shortest solution has ${count(par.moves, "move")}.`,
      ];
    case "at-most":
      return [
        `Winnable: par ${par.moves} or less`,
        "good",
        "There may be a shorter solution than the one found.",
      ];
    case "unwinnable":
      return ["Can't be won", "bad", "Proven: no moves get the target out."];
    default:
      return ["No solution found", "caution", "The search reached its limit. There may still be one."];
  }
}

function verdictWords(verdict: DraftVerdict): Words {
  switch (verdict.kind) {
    case "winnable": {
      const { cost, delay } = verdict.best;
      return [
        `Winnable: par ${dollars(cost)}`,
        "good",
        `The cheapest design found. Mean delay ${seconds(delay)}.`,
      ];
    }
    case "over-budget": {
      const found = `The cheapest design found costs ${dollars(verdict.best.cost)}.`;
      return verdict.proof
        ? ["Can't be won on this budget", "bad", `Proven. ${found}`]
        : ["No win found on this budget", "caution", found];
    }
    case "impossible":
      return ["Can't be won", "bad", `Proven. ${verdict.proof}`];
    case "not-found":
      return ["No win found", "caution", "The search found no winning design, but there may be one."];
    case "lot":
      return lotWords(verdict.par);
  }
}

function lines(texts: Child[]): HTMLElement {
  const rest = texts.length > MOST_LINES ? [`And ${texts.length - MOST_LINES} more.`] : [];
  const shown = [...texts.slice(0, MOST_LINES), ...rest];
  return h("div", { class: "lines" }, ...shown.map((text) => h("p", {}, text)));
}

export function verdictPanel(store: DraftStore, boardEditor: BoardEditor, closed: AbortSignal): HTMLElement {
  const note = h("div", { role: "status" });
  let [judged, round, timer] = ["", 0, 0];

  const say = (title: string, tone: string, ...body: Child[]): void => {
    note.className = `note ${tone}`;
    delete note.dataset.tip;
    fill(note, h("strong", {}, title), ...body);
    boardEditor.showDesign?.(undefined);
    boardEditor.scene.mark("proof", undefined);
  };

  const designButtons = ({ suggestedBudget: budget, design }: BestDesign): [Child, Child] => {
    const { draft } = store.view;
    const adopt = button(
      { label: `Set the budget to ${dollars(budget)}`, look: "chip", tip: "Par, with some room" },
      () => store.edit({ to: "traffic", edit: { kind: "budget", budget } }),
    );
    const peek = button({ label: "Show it", look: "chip", tip: "Lay that design over the level" }, () => {
      const isShown = peek.ariaPressed !== "true";
      setPressed(peek, isShown);
      boardEditor.showDesign?.(isShown ? design : undefined);
    });
    return [draft.kind === "traffic" && draft.budget !== budget && adopt, peek];
  };

  const show = (verdict: DraftVerdict, wasThorough: boolean): void => {
    const [title, tone, text] = verdictWords(verdict);
    const isOpen = "best" in verdict || verdict.kind === "not-found";
    const actions = h(
      "div",
      { class: "actions" },
      ...("best" in verdict ? designButtons(verdict.best) : []),
      isOpen && !wasThorough && button({ label: "Search harder", look: "chip" }, () => begin(true)),
    );
    say(title, tone, lines([text, ...store.view.warnings]), actions);
    if (verdict.kind === "winnable") note.dataset.tip = PAR_TIP;
    if (verdict.kind === "over-budget" && verdict.proof) note.dataset.tip = verdict.proof;
    if (verdict.kind === "impossible") boardEditor.scene.mark("proof", frames(verdict.cells, PALETTE.bad));
  };

  const search = async (own: number, thorough: boolean): Promise<void> => {
    try {
      const verdict = await editor.judge(thorough);
      if (own === round) show(verdict, thorough);
    } catch (reason) {
      if (own !== round) return;
      // An older request, that Rust took up late, has ended this search.
      if (failedAs(reason, "cancelled")) return begin(thorough);
      say("No verdict", "caution");
      throw reason;
    }
  };

  /** What a colour lacks is a button, which chooses that colour and the tool that it needs. */
  const lackLine = (text: string): Child => {
    const { draft } = store.view;
    const flows = draft.kind === "traffic" ? draft.flows : [];
    const flow = flows.findIndex(({ lack }) => lack === text);
    if (flow < 0) return text;
    return button({ label: text, tip: "Choose these cars, and the tool for it" }, () => {
      store.memory.flow = flow;
      store.memory.tool = flows[flow]?.entrances.length === 0 ? "Entrance" : "Exit";
      store.announce();
    });
  };

  const stop = (): void => {
    round++;
    clearTimeout(timer);
    void editor.stopJudging();
  };

  const begin = (thorough: boolean): void => {
    stop();
    say(thorough ? "Searching harder…" : "Can it be won?", "", busyBar(), lines(store.view.warnings));
    timer = window.setTimeout(search, PAUSE_MS, round, thorough);
  };

  store.watch(({ draft, lacks }) => {
    if (JSON.stringify(draft) === judged) return;
    judged = JSON.stringify(draft);
    if (lacks.length === 0) return begin(false);
    stop();
    say("Not ready to play", "", lines(lacks.map(lackLine)));
  }, closed);
  onClose(closed, stop);
  return h("section", { class: "editor-verdict" }, note);
}
