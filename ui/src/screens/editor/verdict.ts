// What the side says about the draft: what it lacks, or else whether it can be won.

import { editor } from "../../backend/editor";
import type { BestDesign, DraftVerdict, DraftView, LotPar } from "../../backend/generated";
import { PALETTE } from "../../board/palette";
import { busyBar } from "../../kit/busy-bar";
import { button, setPressed } from "../../kit/controls";
import { type Child, fill, h } from "../../kit/dom";
import { failedAs } from "../../kit/faults";
import { dollars, seconds } from "../../kit/format";
import { onClose } from "../../kit/lifetime";
import { distinct, watch } from "../../kit/state";
import { labelled, say } from "../../kit/words";
import { frames } from "../../shared/traffic/art/marks";
import type { BoardEditor } from "./board-editor";
import type { DraftStore } from "./store";

/** A search begins once the draft has been left alone for this long. */
export const PAUSE_MS = 250;
const MOST_LINES = 3;

type Words = [title: string, tone: "good" | "caution" | "bad" | "", text: string];

function lotWords(par: LotPar): Words {
  switch (par.kind) {
    case "exact":
    case "at-most": {
      const { kind, moves } = par;
      return [say(`verdict-lot-${kind}`, { moves }), "good", say(`verdict-lot-${kind}.text`, { moves })];
    }
    case "unwinnable":
      return [say("verdict-lot-unwinnable"), "bad", say("verdict-lot-unwinnable.text")];
    default:
      return [say("verdict-lot-unknown"), "caution", say("verdict-lot-unknown.text")];
  }
}

function verdictWords(verdict: DraftVerdict): Words {
  switch (verdict.kind) {
    case "winnable": {
      const [cost, delay] = [dollars(verdict.best.cost), seconds(verdict.best.delay)];
      return [say("verdict-winnable", { cost }), "good", say("verdict-winnable.text", { delay })];
    }
    case "over-budget": {
      const id = verdict.proof ? "verdict-too-dear" : "verdict-maybe-too-dear";
      return [
        say(id),
        verdict.proof ? "bad" : "caution",
        say(`${id}.text`, { cost: dollars(verdict.best.cost) }),
      ];
    }
    case "impossible":
      return [say("verdict-impossible"), "bad", say("verdict-impossible.text", { proof: verdict.proof })];
    case "not-found":
      return [say("verdict-not-found"), "caution", say("verdict-not-found.text")];
    case "lot":
      return lotWords(verdict.par);
  }
}

/** What of a draft the verdict depends on. */
export function judged(draft: DraftView): unknown {
  return draft.kind === "traffic" ? { ...draft, name: null, texts: null, par: null } : draft;
}

function lines(texts: Child[]): HTMLElement {
  const rest = texts.length > MOST_LINES ? [say("verdict-rest", { count: texts.length - MOST_LINES })] : [];
  const shown = [...texts.slice(0, MOST_LINES), ...rest];
  return h("div", { class: "lines" }, ...shown.map((text) => h("p", {}, text)));
}

export function verdictPanel(store: DraftStore, boardEditor: BoardEditor, closed: AbortSignal): HTMLElement {
  const note = h("div", { role: "status" });
  let [round, timer] = [0, 0];

  const tell = (title: string, tone: string, ...body: Child[]): void => {
    store.verdict.value = undefined;
    note.className = `note ${tone}`;
    delete note.dataset.tip;
    fill(note, h("strong", {}, title), ...body);
    boardEditor.showDesign?.(undefined);
    boardEditor.scene.mark("proof", undefined);
  };

  const designButtons = ({ suggestedBudget: budget, design }: BestDesign): [Child, Child] => {
    const { draft } = store.view;
    const adopt = button({ ...labelled("verdict-adopt", { budget: dollars(budget) }), look: "chip" }, () =>
      store.edit({ to: "traffic", edit: { kind: "budget", budget } }),
    );
    const peek = button({ ...labelled("verdict-show"), look: "chip" }, () => {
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
      verdict.kind === "winnable" &&
        boardEditor.watchWin &&
        button({ ...labelled("verdict-watch"), look: "chip" }, boardEditor.watchWin),
      isOpen &&
        !wasThorough &&
        button({ ...labelled("verdict-search-harder"), look: "chip" }, () => begin(true)),
    );
    tell(title, tone, lines([text, ...store.view.warnings]), actions);
    store.verdict.value = verdict;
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
      tell(say("verdict-none"), "caution");
      throw reason;
    }
  };

  /** What a colour lacks is a button, which chooses that colour and the tool that it needs. */
  const lackLine = (text: string): Child => {
    const { draft } = store.view;
    const flows = draft.kind === "traffic" ? draft.flows : [];
    const flow = flows.findIndex(({ lack }) => lack === text);
    if (flow < 0) return text;
    return button({ label: text, tip: say("verdict-mend") }, () => {
      store.flow.value = flow;
      store.tab.value = "traffic";
      store.tool.value = flows[flow]?.entrances.length === 0 ? "entrance" : "exit";
    });
  };

  const stop = (): void => {
    round++;
    clearTimeout(timer);
    void editor.stopJudging();
  };

  const begin = (thorough: boolean): void => {
    stop();
    tell(
      thorough ? say("verdict-searching-harder") : say("verdict-searching"),
      "",
      busyBar(),
      lines(store.view.warnings),
    );
    timer = window.setTimeout(search, PAUSE_MS, round, thorough);
  };

  watch(
    distinct(() => judged(store.view.draft)),
    () => {
      const { lacks } = store.view;
      if (lacks.length === 0) return begin(false);
      stop();
      tell(say("verdict-not-ready"), "", lines(lacks.map(lackLine)));
    },
    closed,
  );
  onClose(closed, stop);
  return h("section", { class: "editor-verdict" }, note);
}
