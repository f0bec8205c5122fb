import type { VehicleView } from "../../backend/generated";
import { isNear, type Point, STEPS } from "../../board/geometry";
import { arrowOf, type Drag, followPointer, type PointerHandlers } from "../../board/pointer";
import { setText } from "../../kit/dom";
import { spokenLine, steerByKeys } from "../../kit/focus";
import { KEYS, type Keys } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { onKeys } from "../../kit/shortcuts";
import { play } from "../../kit/sound/play";
import { watch } from "../../kit/state";
import { say } from "../../kit/words";
import {
  along,
  boxOf,
  middleOf,
  offsetOf,
  offsetToReach,
  vehicleAt,
  vehicleToward,
  withinReach,
} from "../../shared/parking/geometry";
import { standingWords } from "../../shared/parking/words";
import type { LotScene, Placing } from "./scene";
import type { LotStore } from "./store";

/** A press that does nothing more, and keeps the board from being panned by a near miss. */
const IDLE: Drag = { move: () => {}, end: () => {}, cancel: () => {} };

/** The mouse and the keyboard on a lot. */
export class LotInput implements PointerHandlers {
  private selected?: number;
  /** The vehicle being dragged, and where the pointer wants it, which may be out of its reach. */
  private held?: Placing;
  private readonly spoken = spokenLine();

  constructor(
    private readonly scene: LotScene,
    private readonly store: LotStore,
    private readonly closed: AbortSignal,
  ) {
    followPointer(scene, this, closed);
    const vehicles = (): VehicleView[] => store.lot.vehicles;
    this.onKeys(KEYS.move, (event, index, vehicle) =>
      this.slideByKey(index, along(vehicle, STEPS[arrowOf(event)])),
    );
    this.onKeys(KEYS.drag, (event, index, vehicle) =>
      this.pickByKey(vehicleToward(vehicles(), vehicle, arrowOf(event)) ?? index),
    );
    this.onKeys(KEYS.jump, (_, index) => this.pickByKey((index + 1) % vehicles().length));
    this.onKeys(KEYS.jumpBack, (_, index) => this.pickByKey((index || vehicles().length) - 1));
    onKeys(KEYS.cancel, () => this.select(undefined), closed);
    scene.stage.host.append(this.spoken);
    watch(
      () => store.lot,
      () => this.show(),
      closed,
    );
    onClose(closed, () => {
      this.select(undefined);
      this.hover(undefined);
      this.spoken.remove();
    });
  }

  select(vehicle: number | undefined): void {
    this.selected = vehicle;
    this.scene.showMarks({ selected: vehicle, landing: undefined });
  }

  hover(point: Point | undefined): void {
    const hovered = point && this.movableAt(point);
    const landing = point && this.dotAt(point);
    const { marks, stage } = this.scene;
    if (hovered === marks.hovered && landing?.to === marks.landing?.to) return;
    stage.host.style.cursor = landing ? "pointer" : hovered === undefined ? "" : "grab";
    this.scene.showMarks({ hovered, landing });
  }

  press(point: Point, button: "left" | "right"): Drag | undefined {
    const dot = button === "left" && this.dotAt(point);
    if (dot) return { ...IDLE, end: () => this.park(dot) };
    const index = button === "left" ? this.movableAt(point) : undefined;
    this.select(index);
    const vehicle = index === undefined ? undefined : this.store.lot.vehicles[index];
    if (index === undefined || !vehicle) return isNear(boxOf(this.store.lot), point, 0.5) ? IDLE : undefined;

    const held = { vehicle: index, to: offsetOf(vehicle) };
    const grip = along(vehicle, point) - held.to;
    const landing = (): number => Math.round(withinReach(vehicle, held.to));
    const letGo = (): void => {
      this.held = undefined;
      this.scene.showMarks({ landing: undefined, hovered: undefined });
      this.scene.stage.host.style.cursor = "";
    };
    play("pick");
    this.held = held;
    this.scene.stage.host.style.cursor = "grabbing";
    return {
      move: (point) => {
        const before = landing();
        held.to = along(vehicle, point) - grip;
        if (landing() !== before) play("slide");
        this.show();
      },
      end: () => {
        letGo();
        if (Math.round(held.to) === offsetOf(vehicle)) this.show();
        else this.park({ ...held, to: Math.round(held.to) });
      },
      cancel: () => {
        letGo();
        this.show();
      },
    };
  }

  private park({ vehicle, to }: Placing): void {
    void this.store.slide(vehicle, () => to).then((hasMoved) => play(hasMoved ? "park" : "bump"));
  }

  /** Where a click would slide the selected vehicle, which has a dot on each cell that it can reach. */
  private dotAt(point: Point): Placing | undefined {
    const { vehicles, won } = this.store.lot;
    const index = this.selected ?? -1;
    const vehicle = vehicles[index];
    const to = vehicle && !won ? offsetToReach(vehicle, point) : undefined;
    return to === undefined ? undefined : { vehicle: index, to };
  }

  private movableAt(point: Point): number | undefined {
    const { vehicles, won } = this.store.lot;
    return won ? undefined : vehicleAt(vehicles, point);
  }

  private show(): void {
    // The answer that is on its way will bring the position, and with it the reach of the dragged vehicle.
    if (this.store.isBusy) return;
    const { lot } = this.store;
    const vehicle = this.held && lot.vehicles[this.held.vehicle];
    const held = this.held && vehicle && { ...this.held, to: withinReach(vehicle, this.held.to) };
    if (held) this.scene.hold(held);
    this.scene.showMarks({ landing: held && { ...held, to: Math.round(held.to) } });
    this.scene.showLot(lot, held ? [held] : []);
  }

  /** A key's first job is to select a vehicle: the target. `act` gets its turn once there is one. */
  private onKeys(
    keys: Keys,
    act: (event: KeyboardEvent, index: number, vehicle: VehicleView) => unknown,
  ): void {
    const listener = (event: KeyboardEvent): unknown => {
      const { vehicles, won } = this.store.lot;
      const index = this.selected ?? -1;
      const vehicle = vehicles[index];
      if (won) return;
      steerByKeys();
      this.scene.stage.host.focus();
      if (vehicle) return act(event, index, vehicle);
      this.pickByKey(
        Math.max(
          0,
          vehicles.findIndex(({ target }) => target),
        ),
      );
    };
    onKeys(keys, listener, this.closed);
  }

  private pickByKey(index: number): void {
    this.select(index);
    play("pick");
    this.speak();
  }

  private async slideByKey(index: number, sign: number): Promise<void> {
    if (sign === 0) return;
    const hasMoved = await this.store.slide(index, (offset) => offset + sign);
    play(hasMoved ? "park" : "bump");
    if (!hasMoved) this.scene.bump(index, sign);
    this.speak(!hasMoved);
  }

  /** Brings the selected vehicle into view, and tells screen readers where it is. */
  private speak(isBlocked = false): void {
    const vehicle = this.store.lot.vehicles[this.selected ?? -1];
    if (!vehicle || this.closed.aborted) return;
    this.scene.reveal(middleOf(vehicle));
    const standing = standingWords(vehicle);
    setText(this.spoken, isBlocked ? say("vehicle-blocked", { standing }) : standing);
  }
}
