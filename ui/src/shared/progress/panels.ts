// A traffic level's stars: as goals while the player builds, and as a reward after a win.

import type { Finale, Progress, Report, Score, Star } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { button } from "../../kit/controls";
import { type Child, fill, h } from "../../kit/dom";
import { KEYS } from "../../kit/keymap";
import { alongScale } from "../../kit/sound/effects";
import { play } from "../../kit/sound/play";
import { labelled, say } from "../../kit/words";
import { slotButton } from "../saves/slots";
import { achievements, celebrate, recordHeadline } from "../scores/celebration";
import { helpWords } from "../scores/words";
import type { Screen } from "../screen";
import type { Mode } from "../traffic/mode";
import { star, starRow } from "./stars";
import { goal, hiddenGoal, shortfall } from "./words";

const PRAISE = ["praise-one-star", "praise-two-stars", "praise-three-stars"] as const;
/** Each star lands this long after the last. The style sheet sets the pace. */
const STAR_SECONDS = 0.3;

/** A section that fills itself once Rust has answered. A play-test has no progress, and leaves it empty. */
function panel(screen: Screen, name: string, content: (progress: Progress) => Child[]): HTMLElement {
  const section = h("section", { class: name });
  if (!screen.endTest) void saves.progress().then((progress) => fill(section, ...content(progress)));
  return section;
}

export function goals(screen: Screen): HTMLElement {
  return panel(screen, "goals", (progress) => {
    const { offered, stars, helpedStars, par, hidesPar } = progress;
    const rows = offered.map((each) => {
      const words = hidesPar ? hiddenGoal(each) : goal(each, par);
      const help = helpWords(helpedStars.find(([helped]) => helped === each)?.[1]);
      const mark = help && h("small", { class: "mark", "data-tip": help }, say("help-short"));
      return h("li", {}, star(stars.includes(each), Boolean(help)), words, mark);
    });
    return [
      h("div", { class: "row" }, h("h2", {}, say("stars-heading")), slotButton(screen, "design", progress)),
      h("ul", {}, ...rows),
    ];
  });
}

/** What a win has earned. */
export function reward(screen: Mode, report: Report): HTMLElement {
  if (screen.endTest)
    return h(
      "section",
      { class: "reward" },
      h("strong", {}, say("play-test-won")),
      endTestButton(screen.endTest),
    );
  return panel(screen, "reward", (progress) => {
    if (!progress.lastRun) return [sharedWin(progress, "design")];
    if (!screen.closed.aborted)
      celebrate(screen.scene, progress.lastWin, STAR_SECONDS * (progress.offered.length + 0.5));
    return [
      ...ceremony(progress, progress.lastRun, report),
      onward(screen, progress),
      hardOffer(screen, progress),
    ];
  });
}

/** Says why a win has earned nothing, if it was with work that came in a level code. */
export function sharedWin({ sharedSlots, current }: Progress, noun: "design" | "solution"): Child {
  const text = say(`borrowed-${noun}`);
  return sharedSlots.includes(current) && h("p", { class: "note" }, text);
}

/** The way on from a play-test, where another level would have its next one. */
export function endTestButton(endTest: () => void): HTMLButtonElement {
  return button(
    { ...labelled("end-play-test"), icon: "build", look: "primary", keys: KEYS.nextLevel },
    endTest,
  );
}

/** Sounds each earned star as it lands. `delay` is in seconds. */
export function chime(offered: Star[], score: Score, delay = 0): void {
  for (const [place, each] of offered.entries()) {
    if (score.stars.includes(each))
      play("star", { semitones: alongScale(place), delay: delay + STAR_SECONDS * (place + 1) });
  }
}

function finaleNote({ levels, stars, offered }: Finale): HTMLElement {
  const id = stars < offered ? "finale" : "finale-perfect";
  return h(
    "div",
    { class: "note good stack finale" },
    h("strong", {}, say(id)),
    h("small", {}, say(`${id}.text`, { levels, stars, offered })),
  );
}

function ceremony(progress: Progress, score: Score, report: Report): Child[] {
  const { offered, stars, par, finale, lastWin } = progress;
  chime(offered, score);
  const praise = PRAISE[score.stars.length - 1];
  const rows = offered.map((each) => {
    const isEarned = score.stars.includes(each);
    const remark = isEarned
      ? score.fresh.includes(each) && h("small", { class: "fresh" }, say("star-new"))
      : par &&
        h("small", {}, stars.includes(each) ? say("star-earned-before") : shortfall(each, par, report));
    return h("li", {}, star(isEarned), goal(each, par), remark);
  });
  const isOldNews = score.fresh.length === 0 && score.stars.length === offered.length;
  return [
    starRow(offered, score.stars),
    h("h3", {}, recordHeadline(lastWin) ?? (praise && say(praise))),
    !isOldNews && h("ul", {}, ...rows),
    ...achievements(progress),
    finale && finaleNote(finale),
  ];
}

function hardOffer({ open }: Screen, { nextHard }: Progress): Child {
  return nextHard && button(labelled("next-hard"), async () => open(await saves.open(nextHard)));
}

function onward({ open, showMenu, isFinale, showEnding }: Screen, { next }: Progress): HTMLElement {
  if (isFinale())
    return button(
      { ...labelled("ending-see"), icon: "trophy", look: "primary", keys: KEYS.nextLevel },
      showEnding,
    );
  if (!next)
    return button(
      { ...labelled("choose-level"), icon: "levels", look: "primary", keys: KEYS.nextLevel },
      () => showMenu(),
    );
  return button(
    {
      ...labelled("next-level"),
      icon: "right",
      look: "primary",
      keys: KEYS.nextLevel,
    },
    async () => open(await saves.open(next)),
  );
}
