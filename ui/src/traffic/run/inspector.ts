import type { Car } from "../../backend/frames";
import type { CarId, CarView } from "../../backend/generated";
import { Latest } from "../../backend/latest";
import { traffic } from "../../backend/traffic";
import type { Point } from "../../board/geometry";
import { fill, h } from "../../shell/dom";
import { seconds } from "../../shell/format";
import { paintWholeRoute } from "../art/routes";
import type { Mode } from "../screen";
import type { Cars } from "./cars";
import type { Player } from "./player";

/** How far from a car's centre a click still picks it, in cells. */
const PICKING = 0.7;
/** While the run plays, the car is asked about once in this many ticks. */
const TICKS_A_QUESTION = 3;

/** Shows the route of the car that was clicked, and what it is waiting for. */
export class Inspector {
  readonly element = h("section", { class: "inspector" });
  private asked?: number;
  private readonly answers = new Latest<[number, CarId], CarView | null>(
    ([time, car]) => traffic.inspectCar(time, car),
    (view) => this.show(view),
  );

  constructor(
    private readonly mode: Mode,
    private readonly player: Player,
    private readonly cars: Cars,
  ) {
    this.select(undefined);
  }

  pick({ x, y }: Point): void {
    const distance = (car: Car): number => Math.hypot(car.column - x, car.row - y);
    this.select(
      this.player.cars.filter((car) => distance(car) < PICKING).sort((a, b) => distance(a) - distance(b))[0],
    );
  }

  refresh(): void {
    const { selected } = this.cars;
    const tick = Math.floor(this.player.time);
    const isRecent =
      Math.abs(tick - (this.asked ?? Infinity)) < (this.player.isPlaying ? TICKS_A_QUESTION : 1);
    if (selected === undefined || isRecent) return;
    this.asked = tick;
    this.answers.ask([tick, selected]);
  }

  private select(car: Car | undefined): void {
    const { scene, workshop } = this.mode;
    const route = car && workshop.design.routes[car.route];
    const look = route && scene.looks[route.flow];
    scene.mark("route", route && look && ((brush) => paintWholeRoute(brush, route, look)));
    this.answers.forget();
    this.asked = undefined;
    this.cars.selected = car?.id;
    this.cars.awaited = undefined;
    if (!car) fill(this.element, h("small", {}, "Click a car to see its route and what it is waiting for."));
  }

  private show(view: CarView | null): void {
    this.cars.awaited = view?.other ?? undefined;
    this.mode.scene.redraw();
    const lost = view && h("small", {}, `It has lost ${seconds(view.delay)} so far.`);
    const doing = h("strong", {}, view?.doing ?? "It isn't on the road at this moment.");
    fill(this.element, h("h2", {}, "This car"), h("div", { class: "note stack" }, doing, lost));
  }
}
