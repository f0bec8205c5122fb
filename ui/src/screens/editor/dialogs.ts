import type { DraftStart } from "../../backend/generated";
import { type Art, artElement } from "../../board/art/pen";
import { button } from "../../kit/controls";
import { showDialog } from "../../kit/dialog";
import { h } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { labelled, say } from "../../kit/words";
import { closingFirst, type DraftActions, listDrafts } from "../../shared/editor/drafts";
import { SAMPLE_TARGET } from "../../shared/parking/art/vehicles";
import { pieceArt } from "../../shared/traffic/art/pieces";

type Start = DraftStart | "pack";

/** Resolves when the dialog closes, with the new draft that was chosen. A draft that is kept goes to `drafts`. */
export async function askWhatToMake(hasOpenLevel: boolean, drafts: DraftActions): Promise<Start | undefined> {
  let chosen: Start | undefined;
  const card = (start: Start, art?: Art): HTMLElement => {
    const [label, about] = [say(`draft-start-${start}`), say(`draft-start-${start}.about`)];
    const picture = h(
      "div",
      { class: "picture" },
      art ? artElement(art, art.width > 1.5 ? 96 : 56) : icon(start === "pack" ? "layers" : "build"),
    );
    return button({ label, content: [picture, label, h("small", {}, about)] }, () => {
      chosen = start;
      dialog.close();
    });
  };
  const cards = h(
    "div",
    { class: "editor-starts" },
    card("traffic", pieceArt("arrow")),
    card("lot", SAMPLE_TARGET),
    card("pack"),
    hasOpenLevel && card("open-level"),
  );
  const list = h("ul");
  const kept = h("section", { class: "kept-drafts" }, h("h3", {}, say("your-drafts")), list);
  await listDrafts(
    list,
    kept,
    closingFirst(drafts, () => dialog.close()),
  );
  const dialog = showDialog(say("make-level"), [cards, kept], [button(labelled("cancel"), () => {})]);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(chosen)));
}
