import { jobs } from "../../backend/jobs";
import { sharing } from "../../backend/sharing";
import { theme } from "../../kit/appearance";
import { button } from "../../kit/controls";
import { showDialog } from "../../kit/dialog";
import { h } from "../../kit/dom";
import { toast } from "../../kit/toast";
import { labelled, say } from "../../kit/words";

export async function savePng(command = sharing.exportPng): Promise<void> {
  toast(say("picture-saved", { file: await command(theme()) }));
}

export async function saveGif(command = sharing.exportGif): Promise<void> {
  const bar = h("progress", { class: "making", max: 1, "aria-label": say("gif-making") });
  let dialog: HTMLDialogElement | undefined;
  let isOver = false;
  const report = (done: number): void => {
    if (isOver) return;
    bar.value = done;
    if (dialog) return;
    dialog = showDialog(say("gif-making"), [bar], [button(labelled("cancel"), () => {})]);
    dialog.addEventListener("close", () => isOver || jobs.cancel());
  };
  try {
    toast(say("gif-saved", { file: await command(report, theme()) }));
  } finally {
    isOver = true;
    dialog?.remove();
  }
}
