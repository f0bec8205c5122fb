// The pages of the help. Each has two columns: the rules, and the controls.

import type { LevelView } from "../../backend/generated";
import { type Art, artElement } from "../../board/art/pen";
import { type IconName, icon } from "../../kit/icons";
import { LOT_TOOLS } from "../../shared/editor/parking-tools";
import type { Toolbox, ToolKind } from "../../shared/editor/tool";
import { TRAFFIC_TOOLS } from "../../shared/editor/traffic-tools";
import type { PageName } from "../../shared/help-topic";
import { SAMPLE_TARGET, SAMPLE_VEHICLE, WALL } from "../../shared/parking/art/vehicles";
import { star } from "../../shared/progress/stars";
import { patienceArt } from "../../shared/traffic/art/patience";
import { DIAMOND, SNAIL } from "../../shared/traffic/art/right-of-way";
import { priceLabel, TOOLS, type ToolName, toolPicture, toolsOf } from "../../shared/traffic/tools";
import { BUILDING, CURSOR, EDITING, FOCUS, GAME, PARKING, RUNNING, VIEW } from "./controls";
import { controls, type Piece, pieces, rules } from "./parts";

interface Page {
  title: string;
  icon: IconName;
  /** `level` is the traffic level that is open, if one is. */
  columns(level?: LevelView): [HTMLElement[], HTMLElement[]];
}

/** The toolbar says how to use each tool. This says when. */
const GOOD_FOR: Record<ToolName, string> = {
  road: "Drag from a car to its flag. A cell is one lane, and holds one car.",
  arrow:
    "Says which ways cars may leave a cell. With none, they go straight on. A drag makes a road one-way.",
  stop: "Goes on the last cell before a junction. Cars halt and take turns. Good for light, even traffic.",
  yield: "Goes there too. Cars wait for a gap. Good for a quiet road that meets a busy one.",
  light:
    "Goes on a junction, and lets whole queues through at speed. Good for heavy traffic. A longer green carries more.",
  bridge: "Goes on a crossing, and the two roads never meet. Nobody can turn on it.",
  delete: "Takes off a sign, a light, a bridge or a road, and gives all its money back.",
};

function buildingTools(level?: LevelView): Piece[] {
  const prices = new Map(level && toolsOf(level));
  return (Object.keys(TOOLS) as ToolName[]).map((name) => {
    const price = priceLabel(name, prices.get(name));
    return {
      picture: toolPicture(name),
      name: TOOLS[name].label,
      key: TOOLS[name].key,
      remark: level && (prices.has(name) ? price : "not in this level"),
      text: GOOD_FOR[name],
    };
  });
}

function editorTools<Subject>({ tools, eraser }: Toolbox<ToolKind<Subject>>): Piece[] {
  return [...tools, eraser].map(({ picture, label, key, help }) => ({
    picture: picture(),
    name: label,
    key,
    text: help,
  }));
}

const piece = (picture: Element, name: string, text: string): Piece => ({ picture, name, text });
const drawn = (art: Art, size: number, name: string, text: string): Piece =>
  piece(artElement(art, size), name, text);

export const PAGES: Record<PageName, Page> = {
  building: {
    title: "Building",
    icon: "flag",
    columns: (level) => [
      [
        rules(
          "The goal",
          "Get every car to the flag of its colour, within the budget.",
          "Cars take the shortest way that the arrows allow, and never turn back.",
          "Where roads meet with no sign at all, cars crawl, and can lock each other in.",
          "Green goes first, then a road with no sign, then yield, then stop.",
        ),
        pieces("Tools", buildingTools(level)),
        pieces("On the road", [
          drawn(SNAIL, 26, "Snail", "Cars crawl here."),
          drawn(
            DIAMOND,
            26,
            "Diamond",
            "Cars here have priority. Point at any way in to see who goes first.",
          ),
        ]),
      ],
      [
        controls("On the board", CURSOR),
        controls("Around it", BUILDING),
        rules(
          "Timing a signal",
          "A phase says which lights are green, and for how long.",
          "The offset starts the plan later. Match it to the drive from the last light, and cars ride a green wave.",
          "An adaptive signal ends a green early when nobody is coming.",
        ),
      ],
    ],
  },
  running: {
    title: "Running",
    icon: "play",
    columns: () => [
      [
        rules(
          "Winning",
          "You win when every car has reached its flag.",
          "The same design always gives the same run, at any speed.",
        ),
        pieces("Losing", [
          drawn(
            patienceArt(0.5),
            34,
            "Patience",
            "A car that can't get into town shows a dial. When that runs out, you lose, and the cells to blame turn red.",
          ),
          piece(icon("close"), "No way through", "A route stops short. Follow its dotted line to the cross."),
          piece(
            icon("restart"),
            "Gridlock",
            "Cars wait for each other in a ring. A sign or a light keeps a junction clear.",
          ),
          piece(
            icon("heat"),
            "Traffic jam",
            "A queue has reached the entrance. Give that road priority, more green or a bridge.",
          ),
        ]),
        pieces("Stars", [
          piece(
            star(true),
            "Through, cheap and quick",
            "One for a win, one for a low cost and one for little delay. Each may come from a different design.",
          ),
        ]),
      ],
      [controls("In a run", RUNNING)],
    ],
  },
  parking: {
    title: "Parking lots",
    icon: "parking",
    columns: () => [
      [
        rules(
          "The goal",
          "Slide the vehicles until the starred one can drive out.",
          "A slide of any length is one move. Par is the fewest moves that win.",
          "A win earns a star, and a win in par another. Hints cost nothing, but after watching the solution you must restart to earn that second star.",
        ),
        pieces("In a lot", [
          drawn(SAMPLE_TARGET, 54, "The target", "Only it may use the exit. It wins at the chequered line."),
          drawn(SAMPLE_VEHICLE, 54, "Cars and trucks", "They go forwards and backwards, and never turn."),
          drawn(WALL, 32, "Walls", "Nothing gets past them."),
        ]),
      ],
      [controls("In a lot", PARKING)],
    ],
  },
  editor: {
    title: "Editor",
    icon: "build",
    columns: () => [
      [
        rules(
          "Making a level",
          "A traffic level needs an entrance and a flag for each colour. A lot needs a target.",
          "Several groups of cars may share a colour, to come in waves. Each needs its own entrance and flag.",
          "After each change the game looks for a way to win, and says what it found.",
          "A play-test is the real game, but earns no stars.",
          "A draft saves itself, finished or not. Save writes it to a file, to play or to share.",
        ),
        pieces("Tools for a traffic level", editorTools(TRAFFIC_TOOLS)),
        pieces("Tools for a lot", editorTools(LOT_TOOLS)),
      ],
      [controls("On the board", CURSOR), controls("Around it", EDITING)],
    ],
  },
  everywhere: {
    title: "Everywhere",
    icon: "levels",
    columns: () => [
      [
        controls("The game", GAME),
        rules("Saving", "Your designs, your stars and your settings save themselves as you play."),
      ],
      [controls("The view", VIEW), controls("Getting about", FOCUS)],
    ],
  },
};
