// A traffic level's stars: as goals while the player builds, and as a reward after a win.

import { editor } from "../../backend/editor";
import type { Choice, Finale, LevelPlace, Progress, Report, Score, Star } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { prefersStillness } from "../../kit/appearance";
import { type ButtonOptions, button } from "../../kit/controls";
import { type Child, fill, h } from "../../kit/dom";
import { type Folding, fold } from "../../kit/fold";
import { dollars } from "../../kit/format";
import { KEYS } from "../../kit/keymap";
import { alongScale } from "../../kit/sound/effects";
import { play } from "../../kit/sound/play";
import { labelled, say } from "../../kit/words";
import { slotButton } from "../saves/slots";
import { achievements, celebrate, recordHeadline } from "../scores/celebration";
import { helpWords, scoreFigure } from "../scores/words";
import type { Screen } from "../screen";
import type { Mode } from "../traffic/mode";
import { star, starRow } from "./stars";
import { goal, hiddenGoal, shortfall } from "./words";

const PRAISE = ["praise-one-star", "praise-two-stars", "praise-three-stars"] as const;
/** Each star lands this long after the last. The style sheet sets the pace. */
const STAR_SECONDS = 0.3;

/** A section that fills itself once Rust has answered. */
function panel<Answer>(
  asked: Promise<Answer>,
  name: string,
  content: (answer: Answer) => Child[],
): HTMLElement {
  const section = h("section", { class: name });
  void asked.then((answer) => fill(section, ...content(answer)));
  return section;
}

function goalsHeading(offered: Star[], earned: Star[]): HTMLElement {
  return h(
    "span",
    { class: "row" },
    say("stars-heading"),
    h("span", { class: "when-shut" }, starRow(offered, earned)),
  );
}

/** A play-test has no progress, but it has the draft's goals. */
function testGoals(adoptStarter: () => unknown, folding: Folding): HTMLElement {
  return panel(editor.testStars(), "goals", ({ offered, par }) => {
    const rows = offered.map((each) => h("li", {}, star(false), goal(each, par)));
    return [
      fold({ name: "targets", heading: goalsHeading(offered, []), body: [h("ul", {}, ...rows)] }, folding),
      button({ ...labelled("starter-adopt"), icon: "flag", look: "chip" }, adoptStarter),
    ];
  });
}

/** The stars that a play-test's win would have earned. */
function testReward(endTest: () => void, report: Report): HTMLElement {
  return panel(editor.testStars(), "reward", ({ offered, earned, par }) => {
    const rows = offered.map((each) => {
      const isEarned = earned.includes(each);
      const remark = !isEarned && par && h("small", {}, shortfall(each, par, report));
      return h("li", {}, star(isEarned), goal(each, par), remark);
    });
    chime(offered, { stars: earned, fresh: [] });
    return [
      starRow(offered, earned),
      h("h3", {}, say("play-test-won")),
      winScores(report),
      par && h("ul", {}, ...rows),
      endTestButton(endTest),
    ];
  });
}

export function goals(screen: Screen, folding: Folding): HTMLElement {
  if (screen.adoptStarter) return testGoals(screen.adoptStarter, folding);
  return panel(saves.progress(), "goals", (progress) => {
    const { offered, stars, helpedStars, par, hidesPar } = progress;
    const rows = offered.map((each) => {
      const words = hidesPar ? hiddenGoal(each) : goal(each, par);
      const help = helpWords(helpedStars.find(([helped]) => helped === each)?.[1]);
      const mark = help && h("small", { class: "mark", "data-tip": help }, say("help-short"));
      return h("li", {}, star(stars.includes(each), Boolean(help)), words, mark);
    });
    const heading = goalsHeading(offered, stars);
    const beside = [slotButton(screen, "design", progress)];
    return [fold({ name: "targets", heading, beside, body: [h("ul", {}, ...rows)] }, folding)];
  });
}

/** What a win has earned. */
export function reward(screen: Mode, report: Report): HTMLElement {
  if (screen.endTest) return testReward(screen.endTest, report);
  return panel(saves.progress(), "reward", (progress) => {
    if (!progress.lastRun) return [sharedWin(progress, "design")];
    if (!screen.closed.aborted) {
      celebrate(screen.scene, progress.lastWin, STAR_SECONDS * (progress.offered.length + 0.5));
      if (!prefersStillness())
        screen.frame.overlay.append(starsOverBoard(progress.offered, progress.lastRun));
    }
    return [
      h("h2", { class: "level-name" }, screen.store.level.name),
      ...ceremony(progress, progress.lastRun, report),
      chapterEnd(screen.place()),
      onward(screen, progress),
    ];
  });
}

/** They land in step with those of the side panel, and then leave the town to be seen. */
function starsOverBoard(offered: Star[], { stars }: Score): HTMLElement {
  const praise = PRAISE[stars.length - 1];
  const element = h(
    "div",
    { class: "stars-over-board", "aria-hidden": "true" },
    starRow(offered, stars),
    praise && h("b", {}, say(praise)),
  );
  element.addEventListener("animationend", ({ target }) => target === element && element.remove());
  return element;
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

function winScores(report: Report): HTMLElement {
  const score = (name: string, figure: string): HTMLElement =>
    h("div", {}, h("dt", {}, name), h("dd", {}, figure));
  return h(
    "dl",
    { class: "win-scores" },
    score(say("result-cost"), dollars(report.cost)),
    score(say("result-mean-delay"), scoreFigure("delay", report["mean-delay"])),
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
    winScores(report),
    !isOldNews && h("ul", {}, ...rows),
    ...achievements(progress),
    finale && finaleNote(finale),
  ];
}

function chapterEnd(place: LevelPlace | undefined): Child {
  const text = place?.endsChapter && !place.isFinale && say("chapter-end", { chapter: place.group });
  return text && h("p", { class: "note good" }, text);
}

/** The ending, the next level or else the menu, and a hard level if the next one passes that by. */
function onward({ open, showMenu, place, showEnding }: Screen, { next, nextHard }: Progress): HTMLElement {
  const opener = (options: ButtonOptions, level: Choice): HTMLElement =>
    button(options, async () => open(await saves.open(level)));
  const main = { look: "primary", keys: KEYS.nextLevel } as const;
  const mainButton = (): HTMLElement => {
    if (place()?.isFinale) return button({ ...labelled("ending-see"), icon: "trophy", ...main }, showEnding);
    if (next) return opener({ ...labelled("next-level"), icon: "right", ...main }, next);
    return button({ ...labelled("choose-level"), icon: "levels", ...main }, () => showMenu());
  };
  return h("div", { class: "onward" }, mainButton(), nextHard && opener(labelled("next-hard"), nextHard));
}
