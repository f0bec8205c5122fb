// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { CutoutView, EditorView, MapFrame, MapSketch, MapView, RoadSide } from "./generated";
import { Channel, invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const maps = {
  /** `bell` hears the name of a map that was chosen or has arrived. The command that would have opened it as a level opens nothing. */
  watch: (bell: (message: string) => void): Promise<void> => invoke("watch_maps", { bell: new Channel(bell) }),
  /** Reads the map that was announced last. `progress` hears how much is done, from 0 to 1. */
  read: (progress: (message: number) => void): Promise<MapView> => invoke("read_map", { progress: new Channel(progress) }),
  /** What lies within `reach` metres of a point. */
  sketch: (centre: [number, number], reach: number): Promise<MapSketch> => invoke("sketch_map", { centre, reach }),
  /** The frame on the junction that is nearest to its centre, and turned along the streets there. */
  snap: (frame: MapFrame): Promise<MapFrame> => invoke("snap_frame", { frame }),
  /** Without a `side`, traffic keeps that of the place. */
  preview: (frame: MapFrame, side?: RoadSide | null): Promise<CutoutView> => invoke("preview_cutout", { frame, side }),
  /** Has the designer make the level, and opens it as a draft. */
  makeLevel: (frame: MapFrame, progress: (message: number) => void, side?: RoadSide | null): Promise<EditorView> => invoke("make_map_level", { frame, progress: new Channel(progress), side }),
  /** Ends the reading or the making, whose command then rejects as cancelled. */
  stop: (): Promise<void> => invoke("stop_map_work"),
  close: (): Promise<void> => invoke("close_map"),
};
