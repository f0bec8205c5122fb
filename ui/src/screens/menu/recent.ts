import type { RecentLevel } from "../../backend/generated";
import { sharing } from "../../backend/sharing";
import { button } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { labelled, say } from "../../kit/words";
import type { Go } from "../../shared/screen";
import { section } from "./cards";

/** The level menu's list of files and pasted levels. It stays hidden while there are none. */
export function recentLevels(go: Go): HTMLElement {
  const list = h("ul", { class: "recent" });
  const whole = section(say("menu-recent"), "", [], list);
  const row = ({ key, title, path }: RecentLevel): HTMLElement => {
    const content = [
      icon(path ? "open" : "paste"),
      h("span", {}, title),
      h("small", {}, path ?? say("recent-pasted")),
    ];
    return h(
      "li",
      {},
      button({ label: title, content }, () => go(() => sharing.openRecent(key))),
      button({ ...labelled("recent-forget", { title }), icon: "close", look: "quiet" }, () =>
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
