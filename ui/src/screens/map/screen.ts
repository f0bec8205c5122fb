// Making a level of a map. The map lies over whatever is open, so giving it up loses nothing.

import type { EditorView, MapView } from "../../backend/generated";
import { maps } from "../../backend/maps";
import { button } from "../../kit/controls";
import { closeDialogs, showDialog, showModal } from "../../kit/dialog";
import { h } from "../../kit/dom";
import { failedAs } from "../../kit/faults";
import { commitTyping } from "../../kit/field";
import { KEYS } from "../../kit/keymap";
import { follow } from "../../kit/state";
import { labelled, say } from "../../kit/words";
import { setTopic, topic } from "../../shared/help-topic";
import { sendPendingWork } from "../../shared/saves/closing";
import { listenToKeys } from "./input";
import { sidePanel } from "./side";
import { MapStore } from "./store";
import { mapView } from "./view";

/** What the map needs from the app. */
export interface Host {
  /** Shows a draft that Rust has just opened. */
  edit(draft: EditorView): void;
  showGuide(): void;
}

/** Work that ends sooner than this shows no dialog. */
const PATIENCE_MS = 300;

/** From now on, a map that is chosen or dropped is shown. */
export function watchMaps(host: Host): Promise<void> {
  return maps.watch(async (file) => {
    const map = await withProgress(say("import-reading", { file }), PATIENCE_MS, maps.read);
    showMap(file, map, host);
  });
}

/** Shows a bar for long work, with a button that ends it. */
async function withProgress<Result>(
  title: string,
  patience: number,
  work: (report: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  const bar = h("progress", { class: "making", max: 1, value: 0, "aria-label": title });
  let dialog: HTMLDialogElement | undefined;
  let isOver = false;
  const timer = setTimeout(() => {
    dialog = showDialog(title, [bar], [button(labelled("cancel"), () => {})]);
    dialog.addEventListener("close", () => isOver || maps.stop());
  }, patience);
  try {
    return await work((done) => {
      bar.value = done;
    });
  } finally {
    isOver = true;
    clearTimeout(timer);
    dialog?.close();
  }
}

async function makeLevel(store: MapStore, host: Host): Promise<void> {
  commitTyping();
  try {
    const draft = await withProgress(say("import-making"), 0, async (report) => {
      await sendPendingWork();
      return maps.makeLevel(store.frame.value, report, store.side.value);
    });
    closeDialogs();
    host.edit(draft);
  } catch (reason) {
    // A toast would lie behind the map.
    if (failedAs(reason, "refused")) showDialog(say("import-failed"), [h("p", {}, reason.message)]);
    else throw reason;
  }
}

function showMap(file: string, map: MapView, host: Host): void {
  const shown = new AbortController();
  const store = new MapStore(map, shown.signal);
  const make = button({ ...labelled("import-make"), look: "primary", keys: KEYS.click }, () =>
    makeLevel(store, host),
  );
  follow(() => {
    make.disabled = store.cutout.value?.lack !== null;
  }, shown.signal);
  const showGuide = (): void => {
    const { page, level } = topic();
    setTopic("maps");
    host.showGuide();
    setTopic(page, level);
  };
  const dialog: HTMLDialogElement = h(
    "dialog",
    { class: "import whole-window", "aria-label": say("import-title") },
    h(
      "div",
      { class: "heading" },
      h("h2", {}, say("import-title")),
      h("span", { class: "file" }, file),
      button({ ...labelled("import-reset"), icon: "restart", keys: KEYS.restart }, () => store.reset()),
      button({ ...labelled("help"), icon: "help", look: "quiet", keys: KEYS.help }, showGuide),
    ),
    mapView(store, shown.signal),
    sidePanel(store, shown.signal),
    h("p", { class: "advice" }, say("import-advice")),
    h(
      "div",
      { class: "choices" },
      button(labelled("cancel"), () => dialog.close()),
      make,
    ),
  );
  dialog.addEventListener("close", () => {
    shown.abort();
    void maps.close();
  });
  listenToKeys(dialog, store);
  showModal(dialog);
}
