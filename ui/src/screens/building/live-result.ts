// What the design would do if it were run now. It stays in view above the panels.

import type { Report } from "../../backend/generated";
import { button, setPressed } from "../../kit/controls";
import { type Child, fill, h, onAttention } from "../../kit/dom";
import { dollars, seconds } from "../../kit/format";
import { icon } from "../../kit/icons";
import { follow } from "../../kit/state";
import { labelled, say, sayAround } from "../../kit/words";
import { blame } from "../../shared/traffic/art/marks";
import type { Mode } from "../../shared/traffic/mode";
import { kindOfLoss } from "../../shared/traffic/places";
import { type Forecasts, isLive, setLive } from "./forecasts";

const fine = (time: number): string => say("seconds-fine", { time });

/** A figure of which less is better, and how the last change has moved it. */
function figure(
  name: "cost" | "delay",
  format: (it: number) => string,
  now: number,
  before = now,
): HTMLElement {
  const by = Math.round(100 * (now - before)) / 100;
  const trend = by < 0 ? "better" : "worse";
  return h(
    "span",
    { class: name },
    ...sayAround(`live-${name}`, { amount: [h("strong", {}, format(now))] }),
    by !== 0 && h("small", { class: trend }, say(`live-${trend}`, { amount: format(Math.abs(by)) })),
  );
}

function figures(now: Report, before?: Report): Child[] {
  const cost = figure("cost", dollars, now.cost, before?.cost);
  if (now.failure)
    return [cost, h("small", {}, say("live-arrived", { arrived: now.arrived, cars: now.cars }))];
  const delay = before?.failure ? undefined : before?.["mean-delay"];
  return [cost, figure("delay", fine, now["mean-delay"], delay)];
}

function outcome({ failure }: Report): Child[] {
  if (!failure) return [icon("check"), say("live-won")];
  return [icon("close"), say(`live-lost-${kindOfLoss(failure)}`, { time: seconds(failure.time) })];
}

/** It keeps its height whatever it says, so that nothing moves under a drag. */
export function liveResult({ scene, closed }: Mode, forecasts: Forecasts): HTMLElement {
  const verdict = h("strong", { class: "verdict", role: "status" });
  const numbers = h("div", { class: "row numbers" });
  const toggle = button({ ...labelled("live"), look: "chip" }, () => setLive(!isLive()));
  const section = h("section", { class: "live" }, h("div", { class: "row" }, verdict, toggle), numbers);
  const report = (): Report | undefined => (isLive() && forecasts.latest.value?.report) || undefined;
  let hasShown = false;
  follow(() => {
    const now = report();
    hasShown ||= now !== undefined || !isLive();
    section.hidden = !hasShown;
    section.dataset.outcome = now?.outcome ?? "none";
    setPressed(toggle, isLive());
    fill(verdict, ...(now ? outcome(now) : [say(isLive() ? "live-not-run" : "live-off")]));
    if (now) verdict.dataset.tip = now.failure?.why ?? say("live-won.tip");
    else delete verdict.dataset.tip;
    fill(numbers, ...(now ? figures(now, forecasts.earlier.value) : []));
  }, closed);
  follow(() => section.classList.toggle("stale", forecasts.isStale.value), closed);
  onAttention(verdict, (has) => {
    const failure = has ? report()?.failure : undefined;
    scene.mark("attention", failure ? blame(failure) : undefined);
  });
  return section;
}
