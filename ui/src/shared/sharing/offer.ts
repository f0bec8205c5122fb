// Work that came with a level code. It stays out of sight until the player asks for it.

import type { Opening, Report, Scene } from "../../backend/generated";
import { jobs } from "../../backend/jobs";
import { saves } from "../../backend/saves";
import { sharing } from "../../backend/sharing";
import { button } from "../../kit/controls";
import { showDialog } from "../../kit/dialog";
import { h } from "../../kit/dom";
import { dollars, seconds } from "../../kit/format";
import { toast } from "../../kit/toast";
import { labelled, say } from "../../kit/words";

function outcome({ failure, cost, "mean-delay": delay }: Report): string {
  return failure
    ? say("offered-loses", { why: failure.why })
    : say("offered-wins", { cost: dollars(cost), delay: seconds(delay) });
}

/** Runs the design, for as long as the dialog is open. */
async function showOutcome(name: string, note: HTMLElement, dialog: HTMLDialogElement): Promise<void> {
  dialog.addEventListener("close", jobs.cancel);
  const report = await sharing
    .tryDesign(name)
    .finally(() => dialog.removeEventListener("close", jobs.cancel));
  note.textContent = outcome(report);
  note.classList.add(report.failure ? "bad" : "good");
}

/** `name` is the slot that holds the work. */
export async function offerSharedWork(
  name: string,
  kind: Scene["kind"],
  open: (opening: Opening) => unknown,
): Promise<void> {
  const isShared = (await saves.progress()).sharedSlots.includes(name);
  const show = async (): Promise<void> => {
    const opening = await saves.changeSlots({ kind: "switch", name });
    if (opening) await open(opening);
    if (kind === "parking") toast(say("offered-moves"));
  };
  // The moves in a code always win.
  const note = kind === "traffic" && h("p", { class: "note", role: "status" }, say("offered-working"));
  const offer = `offer-${kind}` as const;
  const mine = button({ ...labelled("offered-decline"), look: "primary" }, () => {});
  const dialog = showDialog(
    say(offer, { isShared }),
    [h("div", { class: "stack" }, note, h("p", {}, say(`${offer}.where`, { isShared, name })))],
    [button({ label: say(`${offer}.show`) }, show), mine],
  );
  mine.focus();
  if (note) void showOutcome(name, note, dialog);
}
