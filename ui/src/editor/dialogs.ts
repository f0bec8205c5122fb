import type { DraftStart, EditorView } from "../backend/generated";
import { type Art, artElement } from "../board/art/pen";
import { vehicleArt } from "../parking/art/vehicles";
import { button } from "../shell/controls";
import { showDialog } from "../shell/dialog";
import { h } from "../shell/dom";
import { icon } from "../shell/icons";
import { ARROW_TILE } from "../traffic/art/controls";
import { SAMPLE_TARGET } from "./parking/tools";

/** Resolves when the dialog closes, with what was chosen by then. */
function answer<Choice>(
  show: (choose: (choice: Choice) => void) => HTMLDialogElement,
): Promise<Choice | undefined> {
  return new Promise((resolve) => {
    const dialog = show((choice) => {
      resolve(choice);
      dialog.close();
    });
    dialog.addEventListener("close", () => resolve(undefined));
  });
}

export function askWhatToMake(hasOpenLevel: boolean): Promise<DraftStart | undefined> {
  return answer((choose) => {
    const card = (start: DraftStart, label: string, about: string, art?: Art): HTMLElement => {
      const picture = h(
        "div",
        { class: "picture" },
        art ? artElement(art, art.width > 1.5 ? 96 : 56) : icon("build"),
      );
      return button({ label, content: [picture, label, h("small", {}, about)] }, () => choose(start));
    };
    const cards = h(
      "div",
      { class: "editor-starts" },
      card("traffic", "New traffic level", "Place the cars, their flags and the scenery", ARROW_TILE),
      card(
        "lot",
        "New parking lot",
        "Box a car in, and see how hard it is to free",
        vehicleArt(SAMPLE_TARGET, "right"),
      ),
      hasOpenLevel && card("open-level", "Edit this level", "Start from the level that is open"),
    );
    return showDialog("Make a level", [cards], [button({ label: "Cancel" }, () => {})]);
  });
}

export function askAboutChanges({ file, lacks }: EditorView): Promise<"save" | "discard" | undefined> {
  return answer((choose) => {
    const canSave = lacks.length === 0;
    const keep = button({ label: "Keep editing", look: canSave ? undefined : "primary" }, () => {});
    const discard = button({ label: "Discard" }, () => choose("discard"));
    const save = canSave ? [button({ label: "Save", look: "primary" }, () => choose("save"))] : [];
    discard.classList.add("editor-discard");
    (save[0] ?? keep).autofocus = true;
    return showDialog(
      canSave ? "Save your changes?" : "Discard your changes?",
      [
        h("p", {}, file ? `Your changes to ${file} are not saved.` : "This level is not saved."),
        !canSave && h("p", {}, `It can't be saved yet. ${lacks[0]}`),
      ],
      [discard, keep, ...save],
    );
  });
}
