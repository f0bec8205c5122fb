import type { Direction } from "../backend/generated";
import { isNear, type Point, STEPS } from "../board/geometry";
import { type Drag, followPointer, type PointerHandlers } from "../board/pointer";
import { onClose } from "../shell/screen";
import type { Attendant } from "./attendant";
import { along, boxOf, offsetOf, vehicleAt, vehicleToward, withinReach } from "./geometry";
import type { LotScene, Placing } from "./scene";

const ARROWS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
};

/** A press that does nothing more, and keeps the board from being panned by a near miss. */
const IDLE: Drag = { move: () => {}, end: () => {}, cancel: () => {} };

/** The mouse and the keyboard on a lot. */
export class Hands implements PointerHandlers {
  private selected?: number;
  /** The vehicle being dragged, and where the pointer wants it, which may be out of its reach. */
  private held?: Placing;

  constructor(
    private readonly scene: LotScene,
    private readonly attendant: Attendant,
    closed: AbortSignal,
  ) {
    followPointer(scene, this, closed);
    addEventListener("keydown", (event) => this.key(event), { signal: closed });
    attendant.watch(() => this.show(), closed);
    onClose(closed, () => {
      this.select(undefined);
      this.hover(undefined);
    });
  }

  select(vehicle: number | undefined): void {
    this.selected = vehicle;
    this.scene.mark({ selected: vehicle });
  }

  hover(point: Point | undefined): void {
    const hovered = point && this.movableAt(point);
    if (hovered === this.scene.marks.hovered) return;
    this.scene.stage.host.style.cursor = hovered === undefined ? "" : "grab";
    this.scene.mark({ hovered });
  }

  press(point: Point, button: "left" | "right"): Drag | undefined {
    const index = button === "left" ? this.movableAt(point) : undefined;
    this.select(index);
    const vehicle = index === undefined ? undefined : this.attendant.lot.vehicles[index];
    if (index === undefined || !vehicle)
      return isNear(boxOf(this.attendant.lot), point, 0.5) ? IDLE : undefined;

    const held = { vehicle: index, to: offsetOf(vehicle) };
    const grip = along(vehicle, point) - held.to;
    const letGo = (): void => {
      this.held = undefined;
      this.scene.mark({ landing: undefined, hovered: undefined });
      this.scene.stage.host.style.cursor = "";
    };
    this.held = held;
    this.scene.stage.host.style.cursor = "grabbing";
    return {
      move: (point) => {
        held.to = along(vehicle, point) - grip;
        this.show();
      },
      end: () => {
        letGo();
        if (Math.round(held.to) === offsetOf(vehicle)) this.show();
        else void this.attendant.slide(index, () => Math.round(held.to));
      },
      cancel: () => {
        letGo();
        this.show();
      },
    };
  }

  private movableAt(point: Point): number | undefined {
    const { vehicles, won } = this.attendant.lot;
    return won ? undefined : vehicleAt(vehicles, point);
  }

  private show(): void {
    // The answer that is on its way will bring the position, and with it the reach of the vehicle in hand.
    if (this.attendant.isBusy) return;
    const { lot } = this.attendant;
    const vehicle = this.held && lot.vehicles[this.held.vehicle];
    const inHand = this.held && vehicle && { ...this.held, to: withinReach(vehicle, this.held.to) };
    if (inHand) {
      this.scene.hold(inHand);
      this.scene.mark({ landing: { ...inHand, to: Math.round(inHand.to) } });
    }
    this.scene.showLot(lot, inHand ? [inHand] : []);
  }

  private key(event: KeyboardEvent): void {
    const isTaken = event.defaultPrevented || event.target instanceof HTMLInputElement;
    if (isTaken || this.held || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") this.select(undefined);
    const direction = ARROWS[event.key];
    if (!direction || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    void this.arrow(direction, event.shiftKey);
  }

  /** Along its lane an arrow slides the selected vehicle. With Shift it selects another. */
  private async arrow(direction: Direction, selects: boolean): Promise<void> {
    const { vehicles, won } = this.attendant.lot;
    const index = this.selected;
    const vehicle = index === undefined ? undefined : vehicles[index];
    if (won) return;
    if (index === undefined || !vehicle)
      return this.select(
        Math.max(
          0,
          vehicles.findIndex(({ target }) => target),
        ),
      );
    if (selects) return this.select(vehicleToward(vehicles, vehicle, direction) ?? index);
    const sign = along(vehicle, STEPS[direction]);
    if (sign !== 0 && !(await this.attendant.slide(index, (offset) => offset + sign)))
      this.scene.bump(index, sign);
  }
}
