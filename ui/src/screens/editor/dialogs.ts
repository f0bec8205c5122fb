import type { DraftStart } from "../../backend/generated";
import { type Art, artElement } from "../../board/art/pen";
import { button } from "../../kit/controls";
import { showDialog } from "../../kit/dialog";
import { h } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { closingFirst, type DraftActions, listDrafts } from "../../shared/editor/drafts";
import { SAMPLE_TARGET } from "../../shared/parking/art/vehicles";
import { pieceArt } from "../../shared/traffic/art/pieces";

/** Resolves when the dialog closes, with the new draft that was chosen. A draft that is kept goes to `drafts`. */
export async function askWhatToMake(
  hasOpenLevel: boolean,
  drafts: DraftActions,
): Promise<DraftStart | undefined> {
  let chosen: DraftStart | undefined;
  const card = (start: DraftStart, label: string, about: string, art?: Art): HTMLElement => {
    const picture = h(
      "div",
      { class: "picture" },
      art ? artElement(art, art.width > 1.5 ? 96 : 56) : icon("build"),
    );
    return button({ label, content: [picture, label, h("small", {}, about)] }, () => {
      chosen = start;
      dialog.close();
    });
  };
  const cards = h(
    "div",
    { class: "editor-starts" },
    card("traffic", "New traffic level", "Place the cars, their flags and the scenery", pieceArt("arrow")),
    card("lot", "New parking lot", "Box a car in, and see how hard it is to free", SAMPLE_TARGET),
    hasOpenLevel && card("open-level", "Edit this level", "Start from the level that is open"),
  );
  const list = h("ul");
  const kept = h("section", { class: "kept-drafts" }, h("h3", {}, "Your drafts"), list);
  await listDrafts(
    list,
    kept,
    closingFirst(drafts, () => dialog.close()),
  );
  const dialog = showDialog("Make a level", [cards, kept], [button({ label: "Cancel" }, () => {})]);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(chosen)));
}
