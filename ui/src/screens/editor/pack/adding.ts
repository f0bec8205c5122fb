// The dialog that copies levels into the pack: from drafts, recent files and codes, or anywhere else.

import { editor } from "../../../backend/editor";
import type { LevelOrigin, Thumbnail } from "../../../backend/generated";
import { sharing } from "../../../backend/sharing";
import { button } from "../../../kit/controls";
import { showDialog } from "../../../kit/dialog";
import { type Child, h } from "../../../kit/dom";
import { icon } from "../../../kit/icons";
import { labelled, say } from "../../../kit/words";
import { askForText } from "../../../shared/sharing/codes";
import { forgetThumbnails, lazyThumbnail } from "../../../shared/thumbnail";
import type { PackStore } from "./store";

interface Offer {
  title: string;
  about: string;
  origin: LevelOrigin;
  /** Nothing, if it turns out to hold no traffic level. */
  picture(): Promise<Thumbnail | null>;
}

async function offers(): Promise<Offer[]> {
  const [drafts, recent] = await Promise.all([editor.drafts(), sharing.recent()]);
  const usable = drafts.filter(
    ({ isOpen, picture, state }) => !isOpen && picture?.kind === "traffic" && state.kind !== "saved",
  );
  return [
    ...usable.map(
      ({ id, title, picture }): Offer => ({
        title,
        about: say("editor-draft"),
        origin: { kind: "draft", id },
        picture: async () => picture,
      }),
    ),
    ...recent.map(
      ({ key, title, path }): Offer => ({
        title,
        about: path ?? say("recent-pasted"),
        origin: { kind: "recent", key },
        picture: async () => {
          const { picture } = await sharing.recentCard(key);
          return picture?.kind === "traffic" ? picture : null;
        },
      }),
    ),
  ];
}

/** A click adds it, and leaves the dialog open for more. */
function offerRow(offer: Offer, store: PackStore): HTMLElement {
  const { title, about, origin } = offer;
  const picture = lazyThumbnail(async () => {
    const found = await offer.picture();
    row.hidden = !found;
    return found;
  });
  picture.classList.add("picture");
  const mark = h("span", { class: "added" }, icon("plus"));
  const content: Child[] = [
    picture,
    h("span", { class: "words" }, h("span", {}, title), h("small", {}, about)),
    mark,
  ];
  const add = async (): Promise<void> => {
    await store.add(origin);
    mark.replaceChildren(icon("check"), say("pack-added"));
  };
  const row = h("li", {}, button({ label: say("pack-add-named", { title }), content }, add));
  return row;
}

export async function askForLevels(store: PackStore): Promise<void> {
  const list = h("ul", { class: "drafts" }, ...(await offers()).map((offer) => offerRow(offer, store)));
  const advice = h("p", {}, say(list.children.length > 0 ? "pack-add-advice" : "pack-add-nothing"));
  const dialog = showDialog(
    say("pack-add-title"),
    [advice, list],
    [
      button({ ...labelled("menu-open-file"), icon: "open" }, () => store.add({ kind: "file" })),
      button({ ...labelled("menu-paste"), icon: "paste" }, () => pasteLevels(store)),
      button({ ...labelled("pack-add-done"), look: "primary" }, () => {}),
    ],
  );
  dialog.addEventListener("close", () => forgetThumbnails(list));
}

export function pasteLevels(store: PackStore): void {
  askForText(labelled("pack-add-pasted"), (text) => store.add({ kind: "pasted", text }));
}
