import type { Car } from "../../backend/frames";
import type { CarId, CarView, JunctionView, RunView, VehicleKind } from "../../backend/generated";
import { Latest } from "../../backend/latest";
import { traffic } from "../../backend/traffic";
import { cellAt, centre, hasCell, isNear, type Point } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import { fill, h } from "../../kit/dom";
import { following } from "../../kit/focus";
import { seconds } from "../../kit/format";
import { KEYS } from "../../kit/keymap";
import { keyCaps, onKeys } from "../../kit/shortcuts";
import { say, sayAround } from "../../kit/words";
import { frames } from "../../shared/traffic/art/marks";
import { paintWholeRoute } from "../../shared/traffic/art/routes";
import type { Mode } from "../../shared/traffic/mode";
import type { Playback } from "../../shared/traffic/playback";
import type { Cars } from "./cars";
import { junctionReport } from "./junction";

/** How far from a car's centre a click still picks it, in cells. */
const PICKING = 0.7;
/** While the run plays, the car is asked about once in this many ticks. */
const TICKS_A_QUESTION = 3;

function nearest(cars: Car[], { x, y }: Point, within = Infinity): Car | undefined {
  const distance = (car: Car): number => Math.hypot(car.column - x, car.row - y);
  return cars.filter((car) => distance(car) < within).sort((a, b) => distance(a) - distance(b))[0];
}

function invitation(): HTMLElement {
  const cars = keyCaps([...KEYS.previousCar, ...KEYS.nextCar]);
  return h(
    "small",
    {},
    ...sayAround("inspect-invitation", { carKeys: cars, junctionKeys: keyCaps(KEYS.jump) }),
  );
}

/** Shows the route of the chosen car and what it is waiting for, or what the chosen junction costs the cars. */
export class Inspector {
  readonly element = h("section", { class: "inspector", "aria-live": "polite" });
  private asked?: number;
  private kind: VehicleKind = "car";
  private junction?: JunctionView;
  private readonly answers = new Latest<[number, CarId], CarView | null>(
    ([time, car]) => traffic.inspectCar(time, car),
    (view) => this.show(view),
  );

  constructor(
    private readonly mode: Mode,
    private readonly run: RunView,
    private readonly playback: Playback,
    private readonly cars: Cars,
    /** The clock of the cars on the board, which is another one in the scene after a win. */
    private readonly shown: () => Playback,
  ) {
    this.select(undefined);
    onKeys(KEYS.nextCar, () => this.pickCar(1), mode.closed);
    onKeys(KEYS.previousCar, () => this.pickCar(-1), mode.closed);
    onKeys(KEYS.jump, () => this.pickJunction(1), mode.closed);
    onKeys(KEYS.jumpBack, () => this.pickJunction(-1), mode.closed);
  }

  pick(point: Point): void {
    const { cars, movers } = this.shown();
    const half = nearest(
      movers.filter(({ part }) => part === "front" || part === "back"),
      point,
      PICKING,
    );
    const car = half?.part === "back" ? cars.find(({ id }) => id === -1 - half.id) : half;
    const junction = this.mode.store.design.junctions.find(({ cells }) => hasCell(cells, cellAt(point)));
    // A jammed junction always has a car on it, so a second click on that car means the junction.
    if (junction && (!car || car.id === this.cars.selected)) this.selectJunction(junction);
    else this.select(car);
  }

  refresh(): void {
    const { selected } = this.cars;
    const tick = Math.floor(this.playback.time);
    const isRecent =
      Math.abs(tick - (this.asked ?? Infinity)) < (this.playback.isPlaying ? TICKS_A_QUESTION : 1);
    if (selected === undefined || isRecent) return;
    this.asked = tick;
    this.answers.ask([tick, selected]);
  }

  private select(car: Car | undefined): void {
    const { scene, store } = this.mode;
    if (car && this.shown() !== this.playback) this.playback.seek(this.shown().time);
    const route = car && store.design.routes[car.route];
    this.kind = store.level.flows[route?.flow ?? 0]?.kind ?? "car";
    const look = route && scene.looks[route.flow];
    scene.mark("route", route && look && ((brush) => paintWholeRoute(brush, route, look)));
    scene.mark("junction", undefined);
    this.junction = undefined;
    this.answers.forget();
    this.asked = undefined;
    this.cars.selected = car?.id;
    this.cars.awaited = undefined;
    scene.redraw();
    if (!car) fill(this.element, invitation());
  }

  private selectJunction(junction: JunctionView): void {
    const { scene, store } = this.mode;
    this.select(undefined);
    this.junction = junction;
    scene.mark("junction", frames(junction.cells, PALETTE.focus));
    const report = junctionReport(junction, store.design, this.run.heat);
    fill(this.element, h("h2", {}, say("inspect-junction")), h("div", { class: "note stack" }, ...report));
  }

  /** Goes through the cars in view. The first is the one nearest to the chosen junction, or to the trouble. */
  private pickCar(by: 1 | -1): void {
    const visible = this.mode.scene.view.visible();
    const cars = this.shown().cars.filter((car) => isNear(visible, centre(car), 0));
    const current = cars.find(({ id }) => id === this.cars.selected);
    const culprit = cars.find(({ id }) => this.playback.isOver && id === this.run.report.failure?.car);
    const anchor = this.junction?.cells[0] ?? culprit;
    const middle = { x: (visible.left + visible.right) / 2, y: (visible.top + visible.bottom) / 2 };
    this.select(current ? following(cars, current, by) : nearest(cars, anchor ? centre(anchor) : middle));
  }

  private pickJunction(by: 1 | -1): void {
    const junction = following(this.mode.store.design.junctions, this.junction, by);
    if (!junction?.cells[0]) return;
    this.selectJunction(junction);
    this.mode.scene.reveal(centre(junction.cells[0]));
  }

  private show(view: CarView | null): void {
    this.cars.awaited = view?.other ?? undefined;
    this.mode.scene.redraw();
    const lost = view && h("small", {}, say("inspect-car-delay", { time: seconds(view.delay) }));
    const doing = h("strong", {}, view?.doing ?? say("inspect-car-absent"));
    // A car's news changes too often to be read out while the run plays.
    this.element.ariaLive = this.playback.isPlaying ? "off" : "polite";
    fill(
      this.element,
      h("h2", {}, say("inspect-car", { kind: this.kind })),
      h("div", { class: "note stack" }, doing, lost),
    );
  }
}
