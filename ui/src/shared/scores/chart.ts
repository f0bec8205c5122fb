// The chart of cost against delay, in a dialog of its own.

import type { Chart, ChartPoint } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { scores } from "../../backend/scores";
import { busyBar } from "../../kit/busy-bar";
import { button, setPressed } from "../../kit/controls";
import { showModal } from "../../kit/dialog";
import { type Child, fill, h } from "../../kit/dom";
import { failedAs } from "../../kit/faults";
import { moveFocusByArrows, refill } from "../../kit/focus";
import { labelled, listed, say } from "../../kit/words";
import { lazyThumbnail } from "../thumbnail";
import type { Mode } from "../traffic/mode";
import { type Maker, makerOf, Plot, symbol } from "./plot";
import { pointCard } from "./point-card";

const MAKERS: Maker[] = ["win", "designer", "friend"];
/** A design's picture is this many times as large as a level's card has it. */
const ENLARGED = 1.35;

const isBettered = (point: ChartPoint): boolean => makerOf(point) === "win" && !point.isOnFront;

function legend({ points, par }: Chart): HTMLElement {
  const makers = MAKERS.filter((maker) => points.some((point) => makerOf(point) === maker));
  return h(
    "ul",
    { class: "legend" },
    ...makers.map((maker) => h("li", {}, symbol(maker), say(`chart-${maker}.legend`))),
    points.some(({ help }) => help) && h("li", {}, symbol("win", "helped"), say("chart-helped")),
    par && h("li", {}, h("i", { class: "symbol par" }), say("chart-par")),
  );
}

export async function showChart(mode: Mode): Promise<void> {
  await mode.store.settled();
  if (!mode.closed.aborted && !document.querySelector("dialog.score-chart"))
    await new ChartDialog(mode).open();
}

class ChartDialog {
  private readonly tools = h("div", { class: "tools" });
  private readonly chart = h("div", { class: "drawing" }, busyBar());
  private readonly card = h("section", { class: "point-card" });
  private readonly dialog: HTMLDialogElement;
  private readonly pictures = new Map<string, HTMLElement>();
  private showsBestOnly = false;

  constructor(private readonly mode: Mode) {
    const title = say("chart-title");
    const close = button({ ...labelled("close"), icon: "close", look: "quiet" }, () => this.dialog.close());
    const header = h("header", {}, h("h2", {}, title), this.tools, close);
    this.dialog = h("dialog", { class: "score-chart", "aria-label": title }, header, this.chart, this.card);
    this.dialog.addEventListener("close", scores.stopCharting);
    moveFocusByArrows(this.dialog);
  }

  async open(): Promise<void> {
    showModal(this.dialog);
    this.show(await scores.chart(), { focus: true });
  }

  private show(chart: Chart, { focus = false } = {}): void {
    const points = chart.points.filter((point) => !(this.showsBestOnly && isBettered(point)));
    const load = (point: ChartPoint): Promise<void> => this.load(point);
    const select = (point: ChartPoint): void =>
      fill(this.card, ...pointCard(point, this.picture(point), () => load(point)));
    const plot = new Plot(points, chart.par, { select, load });
    const wins = points.filter((point) => makerOf(point) === "win");
    const losing = { count: chart.losing.length, names: listed(chart.losing) };
    fill(
      this.chart,
      plot.element,
      legend(chart),
      h("small", {}, say(wins.length > 0 ? "chart-invitation" : "chart-empty")),
      losing.count > 0 && h("small", {}, say("chart-losing", losing)),
    );
    this.showTools(chart);
    const first = points.find(({ isOnBoard }) => isOnBoard) ?? wins.at(-1) ?? points[0];
    if (first) plot.select(first, { focus });
  }

  private showTools(chart: Chart, remark?: Child): void {
    const bestOnly = button({ ...labelled("chart-best-only"), look: "chip" }, () => {
      this.showsBestOnly = !this.showsBestOnly;
      this.show(chart);
    });
    setPressed(bestOnly, this.showsBestOnly);
    const search = button({ ...labelled("chart-search"), icon: "eye", look: "chip" }, () =>
      this.search(chart),
    );
    refill(this.tools, remark, chart.canSearch && search, chart.points.some(isBettered) && bestOnly);
  }

  private async search(chart: Chart): Promise<void> {
    const bar = h("progress", { max: 1, value: 0 });
    const cancel = button({ ...labelled("cancel"), look: "chip" }, scores.stopCharting);
    refill(this.tools, h("small", { role: "status" }, say("chart-searching")), bar, cancel);
    try {
      await scores.findFront((done) => bar.setAttribute("value", `${done}`));
      this.show(await scores.chart(), { focus: true });
    } catch (reason) {
      const refusal = failedAs(reason, "refused") && h("small", { role: "alert" }, reason.message);
      this.showTools(chart, refusal);
      if (!refusal) throw reason;
    }
  }

  private picture({ key, isSpoiler }: ChartPoint): HTMLElement {
    const id = JSON.stringify(key);
    const picture = this.pictures.get(id) ?? lazyThumbnail(() => scores.thumbnail(key), ENLARGED);
    picture.classList.toggle("spoiler", isSpoiler);
    this.pictures.set(id, picture);
    return picture;
  }

  private async load({ key, isOnBoard }: ChartPoint): Promise<void> {
    this.dialog.close();
    if (isOnBoard) return;
    const opening = await saves.changeSlots({ kind: "load", key });
    if (opening) this.mode.open(opening);
  }
}
