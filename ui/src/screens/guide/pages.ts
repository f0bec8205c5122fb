// The pages of the help. Each has two columns: the rules, and the controls.

import type { LevelView } from "../../backend/generated";
import { RAILWAY, VEHICLES, WALKERS_PLATE } from "../../board/art/generated";
import { spriteArt } from "../../board/art/painter";
import { type Art, artElement } from "../../board/art/pen";
import { type IconName, icon } from "../../kit/icons";
import { type Between, say } from "../../kit/words";
import { LOT_TOOLS } from "../../shared/editor/parking-tools";
import { type Toolbox, type ToolKind, toolWords } from "../../shared/editor/tool";
import { TRAFFIC_TOOLS } from "../../shared/editor/traffic-tools";
import type { PageName } from "../../shared/help-topic";
import { SAMPLE_TARGET, SAMPLE_VEHICLE, WALL } from "../../shared/parking/art/vehicles";
import { star } from "../../shared/progress/stars";
import { patienceArt } from "../../shared/traffic/art/patience";
import { DIAMOND, SNAIL } from "../../shared/traffic/art/right-of-way";
import { allTools, priceLabel, toolNamed, toolPicture, toolsOf } from "../../shared/traffic/tools";
import {
  AREAS,
  BUILDING,
  CURSOR,
  EDITING,
  FOCUS,
  FRAMING,
  GAME,
  PARKING,
  RUNNING,
  TUNING,
  VIEW,
} from "./controls";
import { controls, type Piece, pieces, rules } from "./parts";

interface Page {
  icon: IconName;
  /** `level` is the traffic level that is open, if one is. */
  columns(level?: LevelView): [HTMLElement[], HTMLElement[]];
}

function buildingTools(level?: LevelView): Piece[] {
  return allTools().map((name) => {
    const { label, key } = toolNamed(name);
    const remark = level && (toolsOf(level).includes(name) ? priceLabel(name) : say("guide-not-offered"));
    return { picture: toolPicture(name), name: label, key, remark, text: say(`tool-${name}.good-for`) };
  });
}

function editorTools<Subject>({ tools, eraser }: Toolbox<ToolKind<Subject>>): Piece[] {
  return [...tools, eraser].map(({ id, picture, key }) => {
    const { label, help } = toolWords(id);
    return { picture: picture(), name: label, key, text: help };
  });
}

type Thing = Between<"guide-about-", ".text">;

function piece(picture: Element, thing: Thing): Piece {
  return { picture, name: say(`guide-about-${thing}`), text: say(`guide-about-${thing}.text`) };
}

const drawn = (art: Art, size: number, thing: Thing): Piece => piece(artElement(art, size), thing);

export const PAGES: Record<PageName, Page> = {
  building: {
    icon: "flag",
    columns: (level) => [
      [
        rules(
          "guide-building-goal",
          "guide-building-goal.flags",
          "guide-building-goal.routes",
          "guide-building-goal.crawling",
          "guide-building-goal.priority",
        ),
        pieces("guide-tools", buildingTools(level)),
        pieces("guide-on-road", [drawn(SNAIL, 26, "snail"), drawn(DIAMOND, 26, "diamond")]),
      ],
      [
        controls("guide-on-board", CURSOR),
        controls("guide-around", BUILDING),
        controls("guide-areas", AREAS),
      ],
    ],
  },
  tuning: {
    icon: "settings",
    columns: () => [
      [
        rules(
          "guide-signal-timing",
          "guide-signal-timing.phase",
          "guide-signal-timing.offset",
          "guide-signal-timing.bar",
          "guide-signal-timing.adaptive",
        ),
        rules(
          "guide-charts",
          "guide-charts.live",
          "guide-charts.arrivals",
          "guide-charts.junctions",
          "guide-charts.wave",
        ),
      ],
      [controls("guide-around", TUNING)],
    ],
  },
  traffic: {
    icon: "street",
    columns: () => [
      [
        pieces("guide-vehicles", [
          drawn(spriteArt(VEHICLES.lorry), 54, "lorry"),
          drawn(spriteArt(VEHICLES.bus), 54, "bus"),
          drawn(spriteArt(VEHICLES.ambulance), 34, "ambulance"),
        ]),
        rules("guide-stages", "guide-stages.grows", "guide-stages.stays", "guide-stages.back"),
      ],
      [
        pieces("guide-crossing", [
          drawn(spriteArt(RAILWAY.engine), 38, "railway"),
          drawn(spriteArt(WALKERS_PLATE), 38, "walkers"),
          piece(toolPicture("zebra"), "zebra"),
        ]),
      ],
    ],
  },
  running: {
    icon: "play",
    columns: () => [
      [
        rules("guide-winning", "guide-winning.arrive", "guide-winning.repeatable"),
        pieces("guide-losing", [
          drawn(patienceArt(0.5), 34, "patience"),
          piece(icon("close"), "no-route"),
          piece(icon("restart"), "gridlock"),
          piece(icon("heat"), "jam"),
        ]),
        pieces("stars-heading", [piece(star(true), "stars")]),
      ],
      [
        controls("guide-in-run", RUNNING),
        rules(
          "guide-scores",
          "guide-scores.three",
          "guide-scores.rush",
          "guide-scores.medals",
          "guide-scores.marks",
        ),
      ],
    ],
  },
  parking: {
    icon: "parking",
    columns: () => [
      [
        rules("guide-lot-goal", "guide-lot-goal.slide", "guide-lot-goal.par", "guide-lot-goal.stars"),
        pieces("guide-in-lot", [
          drawn(SAMPLE_TARGET, 54, "target"),
          drawn(SAMPLE_VEHICLE, 54, "vehicles"),
          drawn(WALL, 32, "walls"),
        ]),
      ],
      [controls("guide-in-lot", PARKING)],
    ],
  },
  editor: {
    icon: "build",
    columns: () => [
      [
        rules(
          "guide-making",
          "guide-making.needs",
          "guide-making.waves",
          "guide-making.verdict",
          "guide-making.stars",
          "guide-making.play-test",
          "guide-making.saving",
        ),
        rules("guide-packs", "guide-packs.making", "guide-packs.check", "guide-packs.sharing"),
        pieces("guide-traffic-tools", editorTools(TRAFFIC_TOOLS)),
        pieces("guide-lot-tools", editorTools(LOT_TOOLS)),
      ],
      [
        controls("guide-on-board", CURSOR),
        controls("guide-around", EDITING),
        controls(
          "guide-areas",
          AREAS.filter(({ aim }) => aim !== "remove-old-road"),
        ),
      ],
    ],
  },
  maps: {
    icon: "map",
    columns: () => [
      [
        rules(
          "guide-map-export",
          "guide-map-export.find",
          "guide-map-export.export",
          "guide-map-export.open",
        ),
        rules(
          "guide-map-level",
          "guide-map-level.ground",
          "guide-map-level.gates",
          "guide-map-level.editor",
          "guide-map-level.credit",
        ),
      ],
      [controls("guide-on-map", FRAMING)],
    ],
  },
  everywhere: {
    icon: "levels",
    columns: () => [
      [controls("guide-game", GAME), rules("guide-saving", "guide-saving.automatic")],
      [controls("guide-view", VIEW), controls("guide-focus", FOCUS)],
    ],
  },
};
