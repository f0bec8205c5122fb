// Tells the player what has become of their saves.

import { signal } from "@preact/signals-core";
import type { SaveNews } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { button } from "../../kit/controls";
import { showDialog } from "../../kit/dialog";
import { h } from "../../kit/dom";
import type { Frame } from "../../kit/frame";
import { loadSettings } from "../../kit/settings";
import { onChange } from "../../kit/state";
import { toast } from "../../kit/toast";
import { labelled, say } from "../../kit/words";

const RETRY_MS = 5000;

const forks = signal(0);

/** Calls `act` when the level's designs have changed without the player's doing. */
export function onSlotsChanged(act: () => unknown, closed: AbortSignal): void {
  onChange(() => forks.value, act, closed);
}

type News<Kind> = Extract<SaveNews, { kind: Kind }>;

function tell(title: string, ...paragraphs: string[]): void {
  showDialog(
    title,
    paragraphs.map((text) => h("p", {}, text)),
  );
}

/** Unreadable saves come in runs, when the menu reads them all. One dialog lists them. */
function showUnreadable({ file, message }: News<"unreadable">): void {
  let list = document.querySelector("dialog[open] .unreadable");
  if (!list) {
    list = h("ul", { class: "problems unreadable" });
    showDialog(say("saves-unreadable"), [list]);
  }
  list.append(h("li", { class: "warning" }, h("strong", {}, file), message));
}

function explainFailure({ file, reason }: News<"failing">): void {
  showDialog(say("saves-failing"), [
    h("p", { class: "file" }, file),
    h("ul", { class: "problems" }, h("li", {}, reason)),
    h("p", { class: "after-problems" }, say("saves-failing.text")),
  ]);
}

/** Stays in the header, and keeps trying, until the returned function is called. */
function warnOfFailure(frame: Frame, news: News<"failing">): () => void {
  const warning = button({ ...labelled("saves-warning"), icon: "warning" }, () => explainFailure(news));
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
        toast(say("saves-recovered"));
        break;
      case "level-changed":
      case "draft-forked":
        tell(say(`news-${news.kind}`), say(`news-${news.kind}.text`));
        break;
      case "driving-changed":
        tell(say("news-driving-changed"), say("news-driving-changed.text"), say("news-driving-changed.kept"));
        break;
      case "trimmed":
      case "forked":
        if (news.kind === "forked") forks.value++;
        tell(
          say(`news-${news.kind}`),
          say(`news-${news.kind}.text`, { original: news.original, copy: news.copy }),
        );
        break;
    }
  };
  loadSettings(await saves.watch(hear));
}
