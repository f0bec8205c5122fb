import type { LotTier, Opening } from "../../backend/generated";
import { jobs } from "../../backend/jobs";
import { parking } from "../../backend/parking";
import { busyBar } from "../../kit/busy-bar";
import { button } from "../../kit/controls";
import { showDialog } from "../../kit/dialog";
import { h } from "../../kit/dom";
import { labelled, say } from "../../kit/words";

/**
 * Makes and opens a lot of a tier, or one like the open lot. Rejects if the player cancels. The dialog
 * keeps them from opening something else, which the new lot would then replace.
 */
export async function newPuzzle(tier?: LotTier): Promise<Opening> {
  const body = [h("p", {}, say("lot-making-text")), busyBar()];
  const dialog = showDialog(say("lot-making-title"), body, [button(labelled("cancel"), () => {})]);
  dialog.classList.add("lot-making");
  dialog.addEventListener("close", jobs.cancel);
  try {
    return await parking.openNew(tier);
  } finally {
    dialog.removeEventListener("close", jobs.cancel);
    dialog.close();
  }
}
