// The chart's field: axes, the par, the fronts, and a button for each design.

import type { ChartPoint, DesignKey, Figures, Par } from "../../backend/generated";
import { button } from "../../kit/controls";
import { type Child, h, svg } from "../../kit/dom";
import { steerByKeys } from "../../kit/focus";
import { dollars } from "../../kit/format";
import { chord } from "../../kit/shortcuts";
import { listed, say } from "../../kit/words";
import { axis } from "./axis";
import { helpWords, scoreFigure } from "./words";

export type Maker = Exclude<DesignKey["kind"], "slot">;
type Place = Pick<Figures, "cost" | "delay">;

export interface PlotActions {
  select(point: ChartPoint): void;
  load(point: ChartPoint): unknown;
}

const LEAST_COST_SPAN = 4000;
const LEAST_DELAY_SPAN = 1;

const byCost = (one: ChartPoint, other: ChartPoint): number =>
  one.figures.cost - other.figures.cost || one.figures.delay - other.figures.delay;
const byDelay = (one: ChartPoint, other: ChartPoint): number =>
  one.figures.delay - other.figures.delay || one.figures.cost - other.figures.cost;

/** Each arrow steps through one order, so that it also reaches the points that lie under others. */
const STEPS: Record<string, [typeof byCost, number]> = {
  ArrowLeft: [byCost, -1],
  ArrowRight: [byCost, 1],
  ArrowDown: [byDelay, -1],
  ArrowUp: [byDelay, 1],
};

export function makerOf({ key }: ChartPoint): Maker {
  return key.kind === "slot" ? "win" : key.kind;
}

export function symbol(maker: Maker, ...looks: (string | false | null)[]): HTMLElement {
  return h("i", { class: ["symbol", maker, ...looks].filter(Boolean).join(" ") });
}

export class Plot {
  readonly element: HTMLElement;
  private readonly buttons = new Map<ChartPoint, HTMLElement>();
  private readonly x: (cost: number) => number;
  private readonly y: (delay: number) => number;
  private selected?: ChartPoint;

  constructor(
    private readonly points: ChartPoint[],
    par: Par | null,
    private readonly actions: PlotActions,
  ) {
    const places: Place[] = [...points.map(({ figures }) => figures), ...(par ? [par] : [])];
    const across = axis(
      places.map(({ cost }) => cost),
      LEAST_COST_SPAN,
    );
    const up = axis(
      places.map(({ delay }) => delay),
      LEAST_DELAY_SPAN,
    );
    this.x = (cost) => 100 * across.place(cost);
    this.y = (delay) => 100 - 100 * up.place(delay);
    const [costs, delays] = places.length > 0 ? [across.ticks, up.ticks] : [[], []];
    const field = h(
      "div",
      { class: "field", role: "group", "aria-label": say("chart-title") },
      svg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
        par && svg("path", { class: "par-area", d: `M0 ${this.y(par.delay)}H${this.x(par.cost)}V100H0z` }),
        svg("path", { class: "grid", d: costs.map((cost) => `M${this.x(cost)} 0V100`).join("") }),
        svg("path", { class: "grid", d: delays.map((delay) => `M0 ${this.y(delay)}H100`).join("") }),
        par && svg("path", { class: "par", d: `M0 ${this.y(par.delay)}H100M${this.x(par.cost)} 0V100` }),
        this.front("designer"),
        this.front("win"),
      ),
      ...costs.map((cost) => this.label("cost-tick", dollars(cost), { cost })),
      ...delays.map((time) => this.label("delay-tick", say("seconds-plain", { time }), { delay: time })),
      ...points.map((point) => this.button(point)),
    );
    field.addEventListener("keydown", (event) => this.step(event));
    this.element = h(
      "div",
      { class: "plot" },
      h("small", { class: "delay-name" }, say("chart-delay-axis")),
      field,
      h("small", { class: "cost-name" }, say("chart-cost-axis")),
    );
  }

  /** Only the selected point is a stop for Tab. */
  select(point: ChartPoint, { focus = false } = {}): void {
    if (point !== this.selected) {
      this.selected = point;
      for (const [each, element] of this.buttons) {
        element.classList.toggle("selected", each === point);
        element.tabIndex = each === point ? 0 : -1;
      }
      this.actions.select(point);
    }
    if (focus) this.buttons.get(point)?.focus();
  }

  private step(event: KeyboardEvent): void {
    const [order, by] = STEPS[chord(event)] ?? [];
    if (!by || !this.selected) return;
    event.preventDefault();
    steerByKeys();
    const sorted = [...this.points].sort(order);
    this.select(sorted[sorted.indexOf(this.selected) + by] ?? this.selected, { focus: true });
  }

  /** A staircase, above and to the right of which all is dearer or slower. Help is left out of the player's. */
  private front(maker: Maker): Child {
    const points = this.points.filter((point) => makerOf(point) === maker && point.isOnFront);
    const own = points.filter(({ help }) => !help);
    const [first, ...rest] = (own.length > 0 ? own : points).sort(byCost).map(({ figures }) => figures);
    if (!first) return undefined;
    const stairs = rest.map(({ cost, delay }) => `H${this.x(cost)}V${this.y(delay)}`).join("");
    return svg("path", {
      class: `front ${maker}`,
      d: `M${this.x(first.cost)} 0V${this.y(first.delay)}${stairs}H100`,
    });
  }

  private put(element: HTMLElement, { cost, delay }: Partial<Place>): HTMLElement {
    if (cost !== undefined) element.style.left = `${this.x(cost)}%`;
    if (delay !== undefined) element.style.top = `${this.y(delay)}%`;
    return element;
  }

  private label(kind: string, text: string, place: Partial<Place>): HTMLElement {
    return this.put(h("small", { class: kind, "aria-hidden": "true" }, text), place);
  }

  private button(point: ChartPoint): HTMLElement {
    const { figures, help, isOnFront, isOnBoard } = point;
    const maker = makerOf(point);
    const words = {
      maker: say(`chart-${maker}`),
      cost: dollars(figures.cost),
      delay: scoreFigure("delay", figures.delay),
    };
    const label = listed([say("chart-point", words), helpWords(help)]);
    const content = [symbol(maker, help && "helped")];
    const element = button({ label, content }, () => this.actions.load(point));
    element.classList.add("point", maker);
    element.classList.toggle("bettered", maker === "win" && !isOnFront);
    element.classList.toggle("on-board", isOnBoard);
    for (const type of ["pointerenter", "focus"]) element.addEventListener(type, () => this.select(point));
    this.buttons.set(point, element);
    return this.put(element, figures);
  }
}
