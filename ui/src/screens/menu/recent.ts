import type { RecentLevel } from "../../backend/generated";
import { sharing } from "../../backend/sharing";
import { button } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { icon } from "../../kit/icons";
import type { Go } from "../../shared/screen";
import { section } from "./cards";

/** The level menu's list of files and pasted levels. It stays hidden while there are none. */
export function recentLevels(go: Go): HTMLElement {
  const list = h("ul", { class: "recent" });
  const whole = section("Recent", "", [], list);
  const row = ({ key, title, path }: RecentLevel): HTMLElement => {
    const content = [icon(path ? "open" : "paste"), h("span", {}, title), h("small", {}, path ?? "Pasted")];
    return h(
      "li",
      {},
      button({ label: title, content }, () => go(() => sharing.openRecent(key))),
      button({ label: `Forget ${title}`, icon: "close", look: "quiet", tip: "Take it off this list" }, () =>
        sharing.forgetRecent(key).then(refresh),
      ),
    );
  };
  const refresh = async (): Promise<void> => {
    const levels = await sharing.recent();
    fill(list, ...levels.map(row));
    whole.hidden = levels.length === 0;
  };
  whole.hidden = true;
  void refresh();
  return whole;
}
