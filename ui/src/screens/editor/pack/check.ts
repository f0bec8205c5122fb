// Whether each level of the pack can be won. The designer goes through them while the pack is on the screen.

import { editor } from "../../../backend/editor";
import type { PackDraftView, PackRow } from "../../../backend/generated";
import { packs } from "../../../backend/packs";
import { busyBar } from "../../../kit/busy-bar";
import { fill, h } from "../../../kit/dom";
import { failedAs } from "../../../kit/faults";
import { onClose } from "../../../kit/lifetime";
import { distinct, watch } from "../../../kit/state";
import { say } from "../../../kit/words";
import type { PackStore } from "./store";

export type Tone = "good" | "caution" | "bad" | "";

export function standingOf({ lack, check }: PackRow): [words: string, tone: Tone] {
  if (lack !== null) return [say("pack-check-unfinished", { lack }), "caution"];
  if (!check) return [say("pack-check-waiting"), ""];
  switch (check.kind) {
    case "three-stars":
    case "winnable":
      return [say(`pack-check-${check.kind}`), "good"];
    case "impossible":
      return [say("pack-check-impossible", check), "bad"];
    default:
      return [say(`pack-check-${check.kind}`), "caution"];
  }
}

const isWaiting = ({ lack, check }: PackRow): boolean => lack === null && check === null;

function summary({ levels, lack }: PackDraftView): [title: string, tone: Tone, text: string] {
  const count = levels.length;
  if (lack !== null) return [say("verdict-not-ready"), "", lack];
  const waiting = levels.filter(isWaiting).length;
  if (waiting > 0) return [say("pack-checking", { number: count - waiting + 1, count }), "", ""];
  const doubtful = levels.filter((level) => standingOf(level)[1] !== "good").length;
  if (doubtful > 0) return [say("pack-doubts", { count: doubtful }), "caution", say("pack-doubts.text")];
  const id = levels.every(({ par }) => par) ? "pack-sound" : "pack-winnable";
  return [say(id), "good", say(`${id}.text`)];
}

function keepChecking(store: PackStore, closed: AbortSignal): void {
  let isChecking = false;
  const check = async (): Promise<void> => {
    isChecking = true;
    try {
      while (!closed.aborted && (await packs.checkLevel()) && !closed.aborted) await store.change(packs.view);
    } catch (reason) {
      if (!failedAs(reason, "cancelled")) throw reason;
    } finally {
      isChecking = false;
    }
  };
  watch(
    () => store.view.levels.some(isWaiting),
    (hasWork) => hasWork && !isChecking && check(),
    closed,
  );
  onClose(closed, editor.stopJudging);
}

export function checkPanel(store: PackStore, closed: AbortSignal): HTMLElement {
  const note = h("div", { role: "status" });
  keepChecking(store, closed);
  watch(
    distinct(() => summary(store.view)),
    ([title, tone, text]) => {
      note.className = `note stack ${tone}`;
      fill(note, h("strong", {}, title), text ? h("p", {}, text) : busyBar());
    },
    closed,
  );
  return h("section", { class: "pack-check" }, note);
}
