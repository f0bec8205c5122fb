import { cancelJob } from "../backend/files";
import { sharing } from "../backend/sharing";
import { button } from "../shell/controls";
import { showDialog } from "../shell/dialog";
import { h } from "../shell/dom";
import { toast } from "../shell/toast";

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
