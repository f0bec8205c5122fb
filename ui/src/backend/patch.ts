// The other half of src-tauri/crates/game/src/traffic/preview.rs.

import type { DesignView, Patch, Stretch } from "./generated";

/** What the board draws of a design. */
export type DrawnDesign = Pick<DesignView, keyof Patch>;

function joined<Item>(before: Item[], stretches: Stretch<Item>[]): Item[] {
  const parts = stretches.map((stretch) =>
    "new" in stretch ? [stretch.new] : before.slice(...stretch.kept),
  );
  return parts.flat();
}

export function patched(before: DrawnDesign, patch: Patch): DrawnDesign {
  return {
    lanes: joined(before.lanes, patch.lanes),
    controls: joined(before.controls, patch.controls),
    routes: joined(before.routes, patch.routes),
    rightOfWay: joined(before.rightOfWay, patch.rightOfWay),
    crawling: joined(before.crawling, patch.crawling),
    picture: joined(before.picture, patch.picture),
  };
}
