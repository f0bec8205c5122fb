// One group on the timeline: a bar with a stroke for each car or walker, and a handle for each of its figures.

import { signal } from "@preact/signals-core";
import { type Child, h, setText, svg } from "../../../kit/dom";
import { dragSideways } from "../../../kit/drag";
import { figure } from "../../../kit/format";
import { KEYS } from "../../../kit/keymap";
import { chord } from "../../../kit/shortcuts";
import { follow } from "../../../kit/state";
import { say } from "../../../kit/words";
import { percentOf } from "../../../shared/traffic/time-axis";
import { dragged, dueTimes, endOf, type Handle, stepped, type Timing } from "./timing";

/** With Shift, a key goes ten steps. */
const KEY_STEPS: [readonly string[], number][] = [
  [KEYS.earlier, -1],
  [KEYS.later, 1],
  [KEYS.leapBack, -10],
  [KEYS.leap, 10],
];

export interface Group {
  name: string;
  picture: Child;
  color: string;
  /** Nothing, once the group has gone. */
  timing(): Timing | undefined;
  /** `next` gets the figures as they are when its turn comes. */
  change(handle: Handle, next: (timing: Timing) => number): Promise<void>;
}

/** `axis` gives the seconds that the timeline has. */
export function timelineRow(group: Group, axis: () => number, closed: AbortSignal): HTMLElement {
  const trial = signal<Timing>();
  const [edge, strokes, spread] = [
    svg("path", { class: "edge" }),
    svg("path"),
    svg("path", { class: "spread" }),
  ];
  const marks = svg(
    "svg",
    { preserveAspectRatio: "none", "aria-hidden": "true", stroke: group.color },
    spread,
    edge,
    strokes,
  );
  const [track, summary] = [h("div", { class: "track" }), h("small")];

  const handleFor = (handle: Handle): HTMLElement => {
    const element = h("div", {
      class: handle,
      role: "slider",
      tabindex: 0,
      "aria-label": say(`timeline-${handle}`, { group: group.name }),
      "aria-valuemin": handle === "count" ? 1 : 0,
      "data-tip": say(`timeline-${handle}.tip`),
    });
    const forget = (): void => {
      trial.value = undefined;
    };
    dragSideways(
      element,
      () => {
        const [before, length] = [group.timing(), axis()];
        if (!before) return undefined;
        let value = before[handle];
        return {
          move: (by) => {
            value = dragged(before, handle, (by * length) / track.clientWidth, length);
            trial.value = { ...before, [handle]: value };
          },
          end: () =>
            value === before[handle] ? forget() : void group.change(handle, () => value).finally(forget),
          cancel: forget,
        };
      },
      closed,
    );
    element.addEventListener("keydown", (event) => {
      const steps = KEY_STEPS.find(([keys]) => keys.includes(chord(event)))?.[1];
      if (!steps) return;
      event.preventDefault();
      void group.change(handle, (timing) => stepped(timing, handle, steps));
    });
    return element;
  };
  const handles = { start: handleFor("start"), interval: handleFor("interval"), count: handleFor("count") };
  const tail = h("div", { class: "tail" }, handles.interval, handles.count);
  track.append(handles.start, marks, tail);

  follow(() => {
    const [timing, times] = [trial.value ?? group.timing(), [0, axis()] as const];
    if (!timing) return;
    const { start, interval, count, jitter } = timing;
    const due = dueTimes(timing);
    marks.setAttribute("viewBox", `0 0 ${axis()} 2`);
    for (const path of [edge, strokes]) path.setAttribute("d", due.map((time) => `M${time} 0v2`).join(""));
    spread.setAttribute("d", jitter > 0 ? due.map((time) => `M${time} 1h${jitter * interval}`).join("") : "");
    track.style.setProperty("--from", percentOf(times, start));
    track.style.setProperty("--to", percentOf(times, endOf(timing)));
    handles.interval.hidden = count === 1;
    setText(handles.count, say("timeline-times", { count }));
    setText(summary, say("timeline-summary", { start, interval, count }));
    for (const handle of ["start", "interval", "count"] as const)
      Object.assign(handles[handle], { ariaValueNow: timing[handle], ariaValueText: figure(timing[handle]) });
  }, closed);
  return h("li", {}, h("div", { class: "who" }, group.picture, h("span", {}, group.name)), track, summary);
}
