// Work that came with a level code. It stays out of sight until the player asks for it.

import { cancelJob } from "../../backend/files";
import type { Opening, Report, Scene } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { sharing } from "../../backend/sharing";
import { button } from "../../kit/controls";
import { showDialog } from "../../kit/dialog";
import { h } from "../../kit/dom";
import { dollars, seconds } from "../../kit/format";
import { toast } from "../../kit/toast";

const WORDS = {
  traffic: { work: "design", slots: "designs" },
  parking: { work: "solution", slots: "attempts" },
};

function outcome({ failure, cost, "mean-delay": delay }: Report): string {
  return failure
    ? `It loses. ${failure.why}`
    : `It wins for ${dollars(cost)}, with a mean delay of ${seconds(delay)}.`;
}

/** Runs the design, for as long as the dialog is open. */
async function showOutcome(name: string, note: HTMLElement, dialog: HTMLDialogElement): Promise<void> {
  dialog.addEventListener("close", cancelJob);
  const report = await sharing.tryDesign(name).finally(() => dialog.removeEventListener("close", cancelJob));
  note.textContent = outcome(report);
  note.classList.add(report.failure ? "bad" : "good");
}

/** `name` is the slot that holds the work. */
export async function offerSharedWork(
  name: string,
  kind: Scene["kind"],
  open: (opening: Opening) => unknown,
): Promise<void> {
  const { work, slots } = WORDS[kind];
  const isShared = (await saves.progress()).sharedSlots.includes(name);
  const show = async (): Promise<void> => {
    const opening = await saves.changeSlots({ kind: "switch", name });
    if (opening) await open(opening);
    if (kind === "parking") toast("Redo makes its moves, one by one.");
  };
  // The moves in a code always win.
  const note = kind === "traffic" && h("p", { class: "note", role: "status" }, "Working out its run…");
  const whereItIs = isShared
    ? `It is kept among your ${slots} as “${name}”. As it stands, it earns you no stars or records.`
    : `You have the same among your ${slots}, as “${name}”.`;
  const mine = button({ label: "Try it myself", look: "primary" }, () => {});
  const dialog = showDialog(
    `This level comes with ${isShared ? "someone else's" : "a"} ${work}`,
    [h("div", { class: "stack" }, note, h("p", {}, whereItIs))],
    [button({ label: `Show the ${work}` }, show), mine],
  );
  mine.focus();
  if (note) void showOutcome(name, note, dialog);
}
