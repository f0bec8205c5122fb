import { sharing } from "../../backend/sharing";
import { button } from "../../kit/controls";
import { h } from "../../kit/dom";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { labelled, say } from "../../kit/words";
import type { Screen } from "../screen";

const LOOK_EVERY_MS = 1000;

/** Offers to reload a level whose file has changed. It never does so unasked, as a run may be going on. */
export function offerReloads({ frame, closed, open }: Screen): void {
  let [change, declined]: (string | null)[] = [null, null];
  const offer = h(
    "div",
    { class: "reload", role: "alert" },
    say("reload-offer"),
    button({ ...labelled("reload"), icon: "restart", look: "primary", keys: KEYS.reload }, async () =>
      open(await sharing.reload()),
    ),
    button({ ...labelled("reload-decline"), icon: "close", look: "quiet" }, () => {
      declined = change;
      offer.remove();
    }),
  );
  const look = async (): Promise<void> => {
    change = await sharing.fileChange();
    if (closed.aborted) return;
    if (change === null || change === declined) offer.remove();
    // Beside the overlay, which each mode of a screen empties.
    else if (!offer.isConnected) frame.overlay.after(offer);
    timer = setTimeout(look, LOOK_EVERY_MS);
  };
  let timer = setTimeout(look, LOOK_EVERY_MS);
  onClose(closed, () => {
    clearTimeout(timer);
    offer.remove();
  });
}
