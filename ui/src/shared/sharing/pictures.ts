import { cancelJob } from "../../backend/files";
import { sharing } from "../../backend/sharing";
import { button } from "../../kit/controls";
import { showDialog } from "../../kit/dialog";
import { h } from "../../kit/dom";
import { toast } from "../../kit/toast";

export async function savePng(): Promise<void> {
  toast(`The picture is saved as “${await sharing.exportPng()}”.`);
}

export async function saveGif(): Promise<void> {
  const bar = h("progress", { class: "making", max: 1, "aria-label": "Making the GIF" });
  let dialog: HTMLDialogElement | undefined;
  let isOver = false;
  const report = (done: number): void => {
    if (isOver) return;
    bar.value = done;
    if (dialog) return;
    dialog = showDialog("Making the GIF", [bar], [button({ label: "Cancel" }, () => {})]);
    dialog.addEventListener("close", () => isOver || cancelJob());
  };
  try {
    toast(`The GIF is saved as “${await sharing.exportGif(report)}”.`);
  } finally {
    isOver = true;
    dialog?.remove();
  }
}
