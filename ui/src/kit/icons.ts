import { svg } from "./dom";

/** Outlines on a grid of 24. */
const PATHS = {
  open: "M3 18V6a1 1 0 0 1 1-1h5l2 2h7a1 1 0 0 1 1 1v2M3 18l2.6-7.3a1 1 0 0 1 1-.7H21l-2.8 8.3a1 1 0 0 1-1 .7H4z",
  levels: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  map: "M9 4 3.5 6v14L9 18l6 2 5.5-2V4L15 6zM9 4v14M15 6v14",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  layers: "m12 4 9 5-9 5-9-5zM3 15l9 5 9-5",
  duplicate: "M9 9h11v11H9zM5 15H4V4h11v1",
  flag: "M6 21V4c4-2 8 3 13 0v9c-5 3-9-2-13 0",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  parking:
    "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4zM9.5 17V7.5H13a2.8 2.8 0 0 1 0 5.6H9.5",
  import: "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 16v3h14v-3",
  export: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 16v3h14v-3",
  save: "M5 4h11l4 4v11a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM8 4v4h6V4M8 20v-6h8v6",
  share:
    "M8.4 10.7l7.2-3.9M8.4 13.3l7.2 3.9M6 9.5a2.5 2.5 0 1 0 .01 0M18 3a2.5 2.5 0 1 0 .01 0M18 16a2.5 2.5 0 1 0 .01 0",
  paste: "M9 3.5h6v3H9zM9 5H5.5v15.5h13V5H15M9 12h6M9 16h4",
  picture: "M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9v.2",
  copy: "M9 9h11v11H9zM15 9V4H4v11h5",
  lane: "M3 6h18M3 18h18M7 12h10M14.5 9.8 17 12l-2.5 2.2",
  street: "M20 7.5H4M7.5 4 4 7.5 7.5 11M4 16.5h16M16.5 13l3.5 3.5-3.5 3.5",
  roundabout: "M12 6.5a5.5 5.5 0 1 0 .01 0M12 2v4.5M12 17.5V22M2 12h4.5M17.5 12H22M12 12h.1",
  swap: "M8 20V4M4.5 7.5 8 4l3.5 3.5M16 4v16M12.5 16.5 16 20l3.5-3.5",
  select: "M4 7V4h3M10.5 4h3M17 4h3v3M20 10.5v3M20 17v3h-3M13.5 20h-3M7 20H4v-3M4 13.5v-3",
  turn: "M4 12h9v9H4zM9 5.5h4a6 6 0 0 1 6 6V15M16 12.5l3 3 3-3",
  mirror: "M12 3v3M12 10.5v3M12 18v3M8.5 7v10H2.5zM15.5 7v10h6z",
  flip: "M3 12h3M10.5 12h3M18 12h3M7 8.5h10v-6zM7 15.5h10v6z",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  restart: "M5 12a7 7 0 1 0 2.3-5.2L4.5 9.5M4.5 4.5v5h5",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  step: "M6 6v12l9-6zM18 6v12",
  back: "M18 6v12l-9-6zM6 6v12",
  skip: "M3 7v10l7-5zM11 7v10l7-5zM21 7v10",
  build: "m4 20 1-4L16 5l3 3L8 19zM14 7l3 3",
  heat: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5 0 2 1 3 2 3 1-3-.5-6 1.5-10z",
  chart: "M4 4v16h16M9 7v.1M11.5 12v.1M17 15v.1M16.5 8v.1",
  gauge: "M5 18.5a9 9 0 1 1 14 0zM12 14l4-5",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 5 4 5M17 6h3.5c0 3-1.5 5-4 5M12 14v6M8 20h8",
  eye: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  hint: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9.5a3.6 3.6 0 0 1 0 5M18.3 6.8a7.4 7.4 0 0 1 0 10.4",
  muted: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  help: "M12 3a9 9 0 1 0 .01 0M9.4 9.6a2.6 2.6 0 1 1 4.2 2c-.9.7-1.6 1-1.6 2M12 16.8v.1",
  settings: "M4 7h8M16.5 7H20M4 17h3.5M12 17h8M14.2 4.7a2.3 2.3 0 1 0 .01 0M9.8 14.7a2.3 2.3 0 1 0 .01 0",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "m6 6 12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7.5",
  warning: "M12 4 2.5 20h19zM12 10v4.5M12 17.3v.2",
  chevron: "m9 6 6 6-6 6",
  clock: "M12 3.5a8.5 8.5 0 1 0 .01 0M12 7.5V12l3 2",
  up: "M12 19V5M6 11l6-6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  left: "M19 12H5M11 6l-6 6 6 6",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
}
