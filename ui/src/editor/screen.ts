import { editor } from "../backend/editor";
import type { DesignView, DraftView } from "../backend/generated";
import { slab, strokePath } from "../board/art/pen";
import { Cursor } from "../board/cursor";
import type { Box } from "../board/geometry";
import { followPointer, zoomButtons } from "../board/pointer";
import type { Mark } from "../board/scene";
import { setTopic } from "../guide/topic";
import { button, setPressed } from "../shell/controls";
import { fill, h } from "../shell/dom";
import { historyButtons } from "../shell/history";
import { KEYS } from "../shell/keymap";
import { onClose, type Screen } from "../shell/screen";
import { play } from "../sound/play";
import type { Desk } from "./desk";
import { Hand } from "./hand";
import { lotBench } from "./parking/bench";
import type { DraftScene } from "./scene";
import { draftTerrain } from "./terrain";
import { borderOf, type Tool, type Toolbox } from "./tool";
import { trafficBench } from "./traffic/bench";
import { verdictPanel } from "./verdict";

/** What differs between editing a traffic level and editing a lot. */
export interface Bench extends Toolbox {
  scene: Pick<DraftScene<unknown>, "mark" | "play" | "view">;
  title: HTMLElement;
  panels: HTMLElement[];
  /** The outer edges of the cells. */
  grid(): Box;
  /** Puts a draft on the board, which may be a preview. */
  show(draft: DraftView, isPreview?: boolean): void;
  /** Lays a winning design over the draft, or takes it off. */
  showDesign?(design: DesignView | undefined): void;
}

export interface Actions {
  startAnew(): Promise<void>;
  save(ask: boolean): Promise<void>;
  playTest(): Promise<void>;
  close(): Promise<void>;
}

const DRAFT_TIP = "The draft saves itself as you go. Save writes it to a file, to play or to share";

export function showDraft(screen: Screen, desk: Desk, actions: Actions): void {
  const { frame, stage, closed } = screen;
  const { draft } = desk.view;
  const { bench, scene } =
    draft.kind === "traffic" ? trafficBench(screen, desk, draft) : lotBench(screen, desk, draft);
  const tools = [...bench.tools, bench.eraser];
  const inHand = (): Tool => tools.find(({ label }) => label === desk.memory.tool) ?? bench.tools[0];
  const hand = new Hand(desk, bench, inHand);
  const help = h("p", { class: "editor-help" });

  setTopic("editor");
  stage.show(scene, closed);
  fill(frame.title, bench.title);
  fill(frame.status, ...fileButtons(desk, actions, closed));
  fill(frame.overlay, help, zoomButtons(scene), hand.tag.element);
  fill(frame.side, verdictPanel(desk, bench, closed), ...bench.panels);
  fill(
    frame.bar,
    ...tools.map((tool) => toolButton(tool, desk, () => tool === inHand(), closed)),
    h("hr"),
    ...historyButtons(desk, { commands: editor, reach: (view) => view, look: "quiet" }, closed),
    playTestButton(desk, actions, closed),
  );
  followPointer(scene, hand, closed);
  const cursor = new Cursor(scene, hand, draftTerrain(desk, bench, inHand), desk.memory, closed);
  desk.watch(({ draft }) => {
    const tool = inHand();
    bench.show(draft);
    help.textContent = tool.help;
    scene.mark("border", tool.isForBorder ? borderMark(bench.grid()) : undefined);
    cursor.refresh();
  }, closed);

  frame.board.dataset.tool = "editor";
  document.body.classList.add("editing");
  onClose(closed, () => {
    delete frame.board.dataset.tool;
    document.body.classList.remove("editing");
  });
}

/** A dashed bay on each place where a gate can go. */
function borderMark(grid: Box): Mark {
  const cells = borderOf(grid);
  return ({ pen, pixel }) => {
    pen.setLineDash([0.1, 0.1]);
    for (const { row, column } of cells) {
      strokePath(slab(pen, column, row, 0.6, 0.6, 0.14), "rgba(38, 48, 61, 0.35)", 1.5 * pixel, "butt");
    }
    pen.setLineDash([]);
  };
}

function toolButton(tool: Tool, desk: Desk, isInHand: () => boolean, closed: AbortSignal): HTMLElement {
  const { label, key } = tool;
  const picture = h("div", { class: "picture" });
  const element = button({ label, content: [picture, label], look: "tool", tip: label, keys: [key] }, () => {
    desk.memory.tool = label;
    desk.announce();
    play("pick");
  });
  desk.watch(() => {
    setPressed(element, isInHand());
    fill(picture, tool.picture());
  }, closed);
  return element;
}

function playTestButton(desk: Desk, actions: Actions, closed: AbortSignal): HTMLElement {
  const element = button(
    { label: "Play-test", icon: "play", look: "primary", tip: "Try the level as a player", keys: KEYS.play },
    actions.playTest,
  );
  element.classList.add("main-action");
  desk.watch(({ lacks }) => {
    element.disabled = lacks.length > 0;
  }, closed);
  return element;
}

function fileButtons(desk: Desk, actions: Actions, closed: AbortSignal): HTMLElement[] {
  const state = h("small", { class: "editor-file", "data-tip": DRAFT_TIP });
  desk.watch(({ file, isUnsaved }) => {
    fill(state, file && isUnsaved && h("b", {}, "Changed"), h("span", {}, file ?? "Draft"));
  }, closed);
  return [
    state,
    button(
      {
        label: "Drafts…",
        icon: "layers",
        tip: "Start another level, or go back to one",
        keys: KEYS.newDraft,
      },
      actions.startAnew,
    ),
    button({ label: "Save", icon: "save", tip: "Save the level to a file", keys: KEYS.save }, () =>
      actions.save(false),
    ),
    button({ label: "Save as…", tip: "Save to another file", keys: KEYS.saveAs }, () => actions.save(true)),
    button({ label: "Close the editor", icon: "close", look: "quiet" }, actions.close),
  ];
}
