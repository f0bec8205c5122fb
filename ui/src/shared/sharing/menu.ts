// The Share button of both modes, and the list that drops from it.

import { files } from "../../backend/files";
import type { Codes } from "../../backend/generated";
import { sharing } from "../../backend/sharing";
import { button } from "../../kit/controls";
import { showModal } from "../../kit/dialog";
import { type Child, h } from "../../kit/dom";
import { following } from "../../kit/focus";
import type { IconName } from "../../kit/icons";
import { KEYS, keyNames } from "../../kit/keymap";
import { chord } from "../../kit/shortcuts";
import { toast } from "../../kit/toast";
import { labelled, type PlainId, say } from "../../kit/words";
import type { Screen } from "../screen";
import { askForCode, copyCode, copyText } from "./codes";
import { saveGif, savePng } from "./pictures";

/** What the list needs from a screen. Only a traffic level has designs. */
export interface Shareable {
  /** Resolves once Rust has heard of everything that the player has done. */
  settled(): Promise<void>;
  importDesign?(): Promise<void>;
  /** Only a lot has it. It resolves to `null` if no board line can hold the lot. */
  boardLine?(): Promise<string | null>;
}

export function shareButton(screen: Screen, subject: Shareable): HTMLButtonElement {
  return listButton(async () => {
    await subject.settled();
    const [codes, line] = await Promise.all([sharing.codes(), subject.boardLine?.()]);
    return entries(screen, subject, codes, line);
  });
}

/** `list` must fetch the codes first, since the clipboard can be written to only during a click. */
export function listButton(list: () => Promise<Child[]>): HTMLButtonElement {
  const element = button({ ...labelled("share"), icon: "share" }, async () => {
    const children = await list();
    if (element.isConnected && !document.querySelector("dialog.share")) showList(element, children);
  });
  element.setAttribute("aria-haspopup", "menu");
  return element;
}

/** An entry with no action is greyed out. */
export function entry(id: PlainId, icon: IconName, action?: () => unknown, note?: string): HTMLButtonElement {
  const element = button({ ...labelled(id), icon }, action ?? (() => {}));
  element.setAttribute("role", "menuitem");
  element.disabled = !action;
  if (note) element.append(h("small", {}, note));
  return element;
}

function entries(
  { open }: Screen,
  { importDesign }: Shareable,
  { level, withWork }: Codes,
  line?: string | null,
): Child[] {
  const copyWork = withWork === null ? undefined : (): Promise<void> => copyCode(withWork);
  const paste = (): void => askForCode(async (command) => open(await command()));
  const exportDesign = async (): Promise<void> =>
    toast(say("design-saved", { file: await files.exportDesign() }));
  const designFiles = importDesign && [
    h("hr"),
    entry("share-export", "export", exportDesign),
    entry("share-import", "import", importDesign),
  ];
  return [
    entry("share-level", "copy", () => copyCode(level)),
    importDesign
      ? entry("share-with-design", "copy", copyWork)
      : entry("share-with-solution", "copy", copyWork, copyWork ? undefined : say("share-once-won")),
    line !== undefined &&
      entry("share-board-line", "copy", line ? () => copyText(line, say("board-line-copied")) : undefined),
    entry("share-paste", "paste", paste, keyNames(KEYS.paste)[0]),
    h("hr"),
    entry("share-picture", "picture", savePng, "PNG"),
    entry(
      importDesign ? "share-run" : copyWork ? "share-own-solution" : "share-any-solution",
      "play",
      saveGif,
      "GIF",
    ),
    ...(designFiles ?? []),
  ];
}

/** A modal dialog gives the list Escape and the keyboard's focus for free. */
function showList(opener: HTMLElement, children: Child[]): void {
  const list = h(
    "dialog",
    { class: "share", role: "menu", "aria-label": say("share"), tabindex: -1 },
    ...children,
  );
  const { right, bottom } = opener.getBoundingClientRect();
  list.style.top = `${bottom + 6}px`;
  list.style.right = `${innerWidth - right}px`;
  // It closes before an entry acts, so that a dialog which the entry opens keeps the focus.
  list.addEventListener("click", () => list.close(), { capture: true });
  list.addEventListener("keydown", (event) => {
    const { key } = event;
    // With the list out of the way, the key pastes as it does anywhere else.
    if (KEYS.paste.includes(chord(event))) list.close();
    if (key !== "ArrowDown" && key !== "ArrowUp") return;
    const choices = [...list.querySelectorAll<HTMLElement>("button:enabled")];
    following(
      choices,
      choices.find((choice) => choice.matches(":focus")),
      key === "ArrowDown" ? 1 : -1,
    )?.focus();
  });
  showModal(list);
  list.focus();
}
