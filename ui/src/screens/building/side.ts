// The side panel while the player builds. What is of no use at the moment folds to its heading.

import { signal } from "@preact/signals-core";
import { type Child, fill, h } from "../../kit/dom";
import { type Folding, fold } from "../../kit/fold";
import { distinct, follow } from "../../kit/state";
import { say } from "../../kit/words";
import { goals } from "../../shared/progress/panels";
import { scorePanel } from "../../shared/scores/panel";
import { foldingIn, type Mode } from "../../shared/traffic/mode";
import { stagePanel } from "../../shared/traffic/stages";
import { toolNamed } from "../../shared/traffic/tools";
import type { CellTip } from "./cell-tip";
import type { Forecasts } from "./forecasts";
import type { Hints } from "./hints";
import { lastLoss, standingLoss } from "./last-loss";
import type { Lesson } from "./lesson";
import { liveResult } from "./live-result";
import { otherTraffic } from "./other-traffic";
import { matters, type Section, type Situation } from "./relevance";
import { routeList } from "./route-list";
import type { SignalPanel } from "./signal-panel";
import { warningList } from "./warnings";

const TALL_WINDOW = "(min-height: 760px)";

export interface SideParts {
  forecasts: Forecasts;
  signals: SignalPanel;
  hints: Hints;
  lesson: Lesson;
  tip: CellTip;
  chartButtons: HTMLElement;
}

/** It goes by the design as Rust last reported it, which no drag changes before it ends. */
function situationOf(mode: Mode, signals: SignalPanel): () => Situation {
  const { store, memory, closed } = mode;
  const tall = matchMedia(TALL_WINDOW);
  const hasRoom = signal(tall.matches);
  const measure = (): void => {
    hasRoom.value = tall.matches;
  };
  tall.addEventListener("change", measure, { signal: closed });
  return distinct(() => {
    const { canUndo, routes, walks } = store.design;
    return {
      isNew: !canUndo && !memory.lastRun,
      isJoined: routes.every(({ connected }) => connected) && walks.every(({ cutAt }) => cutAt === null),
      hasLost: standingLoss(mode) !== undefined,
      hasOpenSignal: signals.isOpen,
      hasFirstTool: memory.tool.value === "road",
      hasRoom: hasRoom.value,
    };
  });
}

function brief(lesson: Lesson, author: string, folding: Folding): HTMLElement {
  const text = h("p", { class: "written" });
  const credit = author && h("small", {}, say("by-author", { author }));
  const section = fold({ name: "brief", heading: say("brief-heading"), body: [text, credit] }, folding);
  follow(() => {
    section.hidden = !lesson.brief && !author;
    fill(text, lesson.brief);
  }, folding.closed);
  return section;
}

function toolHelp({ memory }: Mode, beside: Child, folding: Folding): HTMLElement {
  const [heading, text] = [h("span"), h("p")];
  follow(() => {
    const { label, help } = toolNamed(memory.tool.value);
    fill(heading, say("tool-help-heading", { tool: label }));
    fill(text, help);
  }, folding.closed);
  return fold({ name: "help", heading, beside: [beside], body: [text] }, folding);
}

export function showSide(mode: Mode, parts: SideParts): void {
  const { forecasts, signals, hints, lesson, tip, chartButtons } = parts;
  const situation = situationOf(mode, signals);
  const as = (section: Section): Folding => foldingIn(mode, () => matters(section, situation()));
  // Nothing above the signal changes its height with an edit, so its controls stay under the pointer.
  fill(
    mode.frame.side,
    liveResult(mode, forecasts),
    signals.element,
    hints.element,
    lastLoss(mode),
    brief(lesson, mode.store.level.author, as("brief")),
    routeList(mode, as("routes")),
    otherTraffic(mode, as("routes")),
    stagePanel(mode, as("routes")),
    warningList(mode, as("warnings")),
    goals(mode, as("goals")),
    scorePanel(mode, as("scores"), { isBuilding: true }),
    h("div", { class: "side-foot" }, tip.details, toolHelp(mode, tip.place, as("tool")), chartButtons),
  );
}
