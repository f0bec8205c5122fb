// A traffic level's stars: as goals while the player builds, and as a reward after a win.

import type { Progress, Report, Score } from "../backend/generated";
import { saves } from "../backend/saves";
import { slotButton } from "../saves/slots";
import { button } from "../shell/controls";
import { type Child, fill, h } from "../shell/dom";
import { KEYS } from "../shell/keymap";
import type { Screen } from "../shell/screen";
import { alongScale } from "../sound/effects";
import { play } from "../sound/play";
import { star, starRow } from "./stars";
import { bests, goal, shortfall } from "./words";

const PRAISE = ["", "Through!", "Well built!", "Perfect!"];
/** Each star lands this long after the last. The style sheet sets the pace. */
const STAR_SECONDS = 0.3;

/** A section that fills itself once Rust has answered. */
function panel(name: string, content: (progress: Progress) => Child[]): HTMLElement {
  const section = h("section", { class: name });
  void saves.progress().then((progress) => fill(section, ...content(progress)));
  return section;
}

export function goals(screen: Screen): HTMLElement {
  return panel("goals", (progress) => {
    const { offered, stars, par, best } = progress;
    const rows = offered.map((each) => h("li", {}, star(stars.includes(each)), goal(each, par)));
    return [
      h("div", { class: "row" }, h("h2", {}, "Stars"), slotButton(screen, "design", progress)),
      h("ul", {}, ...rows),
      bests(best) && h("small", {}, `Your best: ${bests(best)}`),
    ];
  });
}

/** Stays empty unless the run was a win with the player's own design. */
export function reward(screen: Screen, report: Report): HTMLElement {
  return panel("reward", (progress) =>
    progress.lastRun ? [...ceremony(progress, progress.lastRun, report), onward(screen, progress)] : [],
  );
}

function ceremony({ offered, stars, par }: Progress, score: Score, report: Report): Child[] {
  const rows = offered.map((each, place) => {
    const isEarned = score.stars.includes(each);
    if (isEarned) play("star", { semitones: alongScale(place), delay: STAR_SECONDS * (place + 1) });
    const remark = isEarned
      ? score.fresh.includes(each) && h("small", { class: "fresh" }, "new")
      : par && h("small", {}, stars.includes(each) ? "earned before" : shortfall(each, par, report));
    return h("li", {}, star(isEarned), goal(each, par), remark);
  });
  return [starRow(offered, score.stars), h("h3", {}, PRAISE[score.stars.length]), h("ul", {}, ...rows)];
}

function onward({ open, showMenu }: Screen, { next }: Progress): HTMLElement {
  if (!next)
    return button(
      { label: "Choose a level", icon: "levels", look: "primary", keys: KEYS.nextLevel },
      showMenu,
    );
  return button(
    {
      label: "Next level",
      icon: "right",
      look: "primary",
      tip: "This design stays saved",
      keys: KEYS.nextLevel,
    },
    async () => open(await saves.open(next)),
  );
}
