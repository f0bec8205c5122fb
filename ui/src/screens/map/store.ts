import { signal } from "@preact/signals-core";
import type { CutoutView, MapFrame, MapSketch, MapView, RoadSide } from "../../backend/generated";
import { Latest } from "../../backend/latest";
import { maps } from "../../backend/maps";
import { clamp } from "../../board/geometry";
import { follow } from "../../kit/state";
import { gripPoint, type Point } from "./frame";

/** The part of the map that is in sight. */
export interface Camera {
  centre: Point;
  /** CSS pixels a metre. */
  zoom: number;
}

/** From about 6 km across a window, to about 60 m. */
const ZOOMS: [number, number] = [0.15, 16];
/** A frame that is fitted leaves this much room around it, for its gates and what lies beyond. */
const ROOM = 1.55;
/** A sketch reaches this many times as far as can be seen, so that a small move needs no new one. */
const SPARE = 2;

/** The frame on the open map, what it holds, and what is in sight. */
export class MapStore {
  readonly frame;
  /** The side that the player has chosen, or null for that of the place. */
  readonly side = signal<RoadSide | null>(null);
  /** It follows the frame a little late. */
  readonly cutout = signal<CutoutView | undefined>(undefined);
  readonly sketch = signal<MapSketch>({ areas: [], lines: [] });
  readonly camera;
  /** Of the map's place in the window, in CSS pixels. */
  readonly size = signal<Point>([0, 0]);
  private sketched?: { centre: Point; reach: number };

  constructor(
    readonly map: MapView,
    closed: AbortSignal,
  ) {
    this.frame = signal(map.frame);
    this.camera = signal<Camera>({ centre: map.frame.centre, zoom: 1 });
    const previews = new Latest<[MapFrame, RoadSide | null], CutoutView>(
      (question) => maps.preview(...question),
      (cutout) => {
        this.cutout.value = cutout;
      },
    );
    const sketches = new Latest<[Point, number], MapSketch>(
      (question) => maps.sketch(...question),
      (sketch) => {
        this.sketch.value = sketch;
      },
    );
    follow(() => previews.ask([this.frame.value, this.side.value]), closed);
    follow(() => {
      const { centre, zoom } = this.camera.value;
      const reach = Math.max(...this.size.value) / 2 / zoom;
      if (reach === 0 || this.isSketched(centre, reach)) return;
      this.sketched = { centre, reach: SPARE * reach };
      sketches.ask([centre, SPARE * reach]);
    }, closed);
  }

  change(next: (frame: MapFrame) => MapFrame): void {
    this.frame.value = next(this.frame.value);
  }

  /** Puts the frame on the junction that is nearest to a point, turned along its streets. */
  async snapTo(centre: Point): Promise<void> {
    this.frame.value = await maps.snap({ ...this.frame.value, centre });
  }

  /** Goes back to the frame that the map began with. */
  reset(): void {
    this.frame.value = this.map.frame;
    this.fit();
  }

  /** From CSS pixels in the map's place. */
  toMap([x, y]: Point): Point {
    const [{ centre, zoom }, [width, height]] = [this.camera.value, this.size.value];
    return [centre[0] + (x - width / 2) / zoom, centre[1] + (y - height / 2) / zoom];
  }

  toPixels([x, y]: Point): Point {
    const [{ centre, zoom }, [width, height]] = [this.camera.value, this.size.value];
    return [width / 2 + (x - centre[0]) * zoom, height / 2 + (y - centre[1]) * zoom];
  }

  /** The point of the map at `around` stays where it is. */
  zoomBy(factor: number, around: Point = this.camera.value.centre): void {
    const { centre, zoom: before } = this.camera.value;
    const zoom = clamp(before * factor, ...ZOOMS);
    const kept = (axis: 0 | 1): number => around[axis] + ((centre[axis] - around[axis]) * before) / zoom;
    this.camera.value = { centre: [kept(0), kept(1)], zoom };
  }

  /** Moves the view by so many CSS pixels. */
  pan([right, down]: Point): void {
    const { centre, zoom } = this.camera.value;
    this.camera.value = { centre: [centre[0] + right / zoom, centre[1] + down / zoom], zoom };
  }

  fit(): void {
    const [frame, size] = [this.frame.value, this.size.value];
    const corners = [gripPoint(frame, [1, 1]), gripPoint(frame, [1, -1])];
    const zoom = (axis: 0 | 1): number =>
      size[axis] / 2 / ROOM / Math.max(...corners.map((it) => Math.abs(it[axis] - frame.centre[axis])));
    this.camera.value = { centre: frame.centre, zoom: clamp(Math.min(zoom(0), zoom(1)), ...ZOOMS) };
  }

  /** For a frame that the keys have moved: the view follows before its centre is lost. */
  keepInSight(): void {
    const [[x, y], [width, height]] = [this.toPixels(this.frame.value.centre), this.size.value];
    const beyond = (at: number, side: number): number => at - clamp(at, 0.3 * side, 0.7 * side);
    const by: Point = [beyond(x, width), beyond(y, height)];
    if (by.some((pixels) => pixels !== 0)) this.pan(by);
  }

  /** Whether the sketch covers a view, and in enough detail. */
  private isSketched(centre: Point, reach: number): boolean {
    if (!this.sketched) return false;
    const { centre: known, reach: knownReach } = this.sketched;
    const away = Math.max(Math.abs(centre[0] - known[0]), Math.abs(centre[1] - known[1]));
    return away + reach <= knownReach && knownReach <= 2 * SPARE * reach;
  }
}
