// Tells the player what has become of their saves.

import type { SaveNews } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { button } from "../../kit/controls";
import { showDialog } from "../../kit/dialog";
import { h } from "../../kit/dom";
import type { Frame } from "../../kit/frame";
import { loadSettings } from "../../kit/settings";
import { toast } from "../../kit/toast";

const RETRY_MS = 5000;

/** Fires "change" when the level's designs have changed without the player's doing. */
export const slotEvents = new EventTarget();

type News<Kind> = Extract<SaveNews, { kind: Kind }>;

/** Unreadable saves come in runs, when the menu reads them all. One dialog lists them. */
function showUnreadable({ file, message }: News<"unreadable">): void {
  let list = document.querySelector("dialog[open] .unreadable");
  if (!list) {
    list = h("ul", { class: "problems unreadable" });
    showDialog("A save can't be read", [list]);
  }
  list.append(h("li", { class: "warning" }, h("strong", {}, file), message));
}

function explainFailure({ file, reason }: News<"failing">): void {
  showDialog("Your work is not being saved", [
    h("p", { class: "file" }, file),
    h("ul", { class: "problems" }, h("li", {}, reason)),
    h(
      "p",
      { class: "after-problems" },
      "What was saved before is safe. You can play on: Greenwave keeps trying, and saves everything as soon " +
        "as it can. If you close it before then, it asks first.",
    ),
  ]);
}

/** Stays in the header, and keeps trying, until the returned function is called. */
function warnOfFailure(frame: Frame, news: News<"failing">): () => void {
  const warning = button({ label: "Not saved", icon: "warning" }, () => explainFailure(news));
  warning.classList.add("not-saved");
  frame.navigation.append(warning);
  explainFailure(news);
  const timer = setInterval(saves.retry, RETRY_MS);
  return () => {
    clearInterval(timer);
    warning.remove();
  };
}

/** Loads the settings, and listens for news from then on. */
export async function watchSaves(frame: Frame): Promise<void> {
  let endWarning: (() => void) | undefined;
  const hear = (news: SaveNews): void => {
    switch (news.kind) {
      case "unreadable":
        showUnreadable(news);
        break;
      case "failing":
        endWarning = warnOfFailure(frame, news);
        break;
      case "recovered":
        endWarning?.();
        toast("Everything is saved again.");
        break;
      case "level-changed":
        showDialog("This level has changed", [
          h("p", {}, "It is not the same as when you last played it. All of your work on it still fits."),
        ]);
        break;
      case "driving-changed":
        showDialog("Driving has changed", [
          h(
            "p",
            {},
            "Since you won this level, drivers have learnt to keep a signed junction clear, and they take a moment " +
              "to pull away from a red light. A design that won before may need another look, most often a longer green.",
          ),
          h("p", {}, "Your stars and records stay."),
        ]);
        break;
      case "trimmed":
        showDialog("This level has changed", [
          h(
            "p",
            {},
            `Not all of “${news.original}” fits it any more. What does is on the board, as “${news.copy}”. ` +
              "The original is kept, in case the level changes back.",
          ),
        ]);
        break;
      case "forked":
        slotEvents.dispatchEvent(new Event("change"));
        showDialog("This level is open twice", [
          h(
            "p",
            {},
            `Another copy of Greenwave has changed “${news.original}”. To keep both, yours goes on as “${news.copy}”.`,
          ),
        ]);
        break;
      case "draft-forked":
        showDialog("This draft is open twice", [
          h(
            "p",
            {},
            "Another copy of Greenwave has changed it. To keep both, yours goes on as a draft of its own.",
          ),
        ]);
        break;
    }
  };
  loadSettings(await saves.watch(hear));
}
