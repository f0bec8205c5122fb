import { editor } from "../../backend/editor";
import { slab, strokePath } from "../../board/art/pen";
import { Cursor } from "../../board/cursor";
import type { Box } from "../../board/geometry";
import { followPointer, zoomButtons } from "../../board/pointer";
import type { Mark } from "../../board/scene";
import { button, setPressed } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { historyButtons } from "../../kit/history";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { play } from "../../kit/sound/play";
import { borderOf, type Tool } from "../../shared/editor/tool";
import { setTopic } from "../../shared/help-topic";
import type { Screen } from "../../shared/screen";
import { draftCursorMap } from "./cursor-map";
import { DraftInput } from "./input";
import { lotEditor } from "./parking/editor";
import type { DraftStore } from "./store";
import { trafficEditor } from "./traffic/editor";
import { verdictPanel } from "./verdict";

export interface Actions {
  startAnew(): Promise<void>;
  save(ask: boolean): Promise<void>;
  playTest(): Promise<void>;
  close(): Promise<void>;
}

const DRAFT_TIP = "The draft saves itself as you go. Save writes it to a file, to play or to share";

export function showDraft(screen: Screen, store: DraftStore, actions: Actions): void {
  const { frame, stage, closed } = screen;
  const { draft } = store.view;
  const { boardEditor, scene } =
    draft.kind === "traffic" ? trafficEditor(screen, store, draft) : lotEditor(screen, store, draft);
  const tools = [...boardEditor.tools, boardEditor.eraser];
  const selectedTool = (): Tool =>
    tools.find(({ label }) => label === store.memory.tool) ?? boardEditor.tools[0];
  const input = new DraftInput(store, boardEditor, selectedTool);
  const help = h("p", { class: "editor-help" });

  setTopic("editor");
  stage.show(scene, closed);
  fill(frame.title, boardEditor.title);
  fill(frame.status, ...fileButtons(store, actions, closed));
  fill(frame.overlay, help, zoomButtons(scene), input.tag.element);
  fill(frame.side, verdictPanel(store, boardEditor, closed), ...boardEditor.panels);
  fill(
    frame.bar,
    ...tools.map((tool) => toolButton(tool, store, () => tool === selectedTool(), closed)),
    h("hr"),
    ...historyButtons(store, { commands: editor, reach: (view) => view, look: "quiet" }, closed),
    playTestButton(store, actions, closed),
  );
  followPointer(scene, input, closed);
  const cursor = new Cursor(
    scene,
    input,
    draftCursorMap(store, boardEditor, selectedTool),
    store.memory,
    closed,
  );
  store.watch(({ draft }) => {
    const tool = selectedTool();
    boardEditor.show(draft);
    help.textContent = tool.help;
    scene.mark("border", tool.isForBorder ? borderMark(boardEditor.grid()) : undefined);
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

function toolButton(
  tool: Tool,
  store: DraftStore,
  isSelected: () => boolean,
  closed: AbortSignal,
): HTMLElement {
  const { label, key } = tool;
  const picture = h("div", { class: "picture" });
  const element = button({ label, content: [picture, label], look: "tool", tip: label, keys: [key] }, () => {
    store.memory.tool = label;
    store.announce();
    play("pick");
  });
  store.watch(() => {
    setPressed(element, isSelected());
    fill(picture, tool.picture());
  }, closed);
  return element;
}

function playTestButton(store: DraftStore, actions: Actions, closed: AbortSignal): HTMLElement {
  const element = button(
    { label: "Play-test", icon: "play", look: "primary", tip: "Try the level as a player", keys: KEYS.play },
    actions.playTest,
  );
  element.classList.add("main-action");
  store.watch(({ lacks }) => {
    element.disabled = lacks.length > 0;
  }, closed);
  return element;
}

function fileButtons(store: DraftStore, actions: Actions, closed: AbortSignal): HTMLElement[] {
  const state = h("small", { class: "editor-file", "data-tip": DRAFT_TIP });
  store.watch(({ file, isUnsaved }) => {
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
