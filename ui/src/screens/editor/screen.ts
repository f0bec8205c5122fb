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
import { follow, watch } from "../../kit/state";
import { labelled, say } from "../../kit/words";
import { borderOf, type Tool, toolWords } from "../../shared/editor/tool";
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

export function showDraft(screen: Screen, store: DraftStore, actions: Actions): void {
  const { frame, stage, closed } = screen;
  const { draft } = store.view;
  const { boardEditor, scene } =
    draft.kind === "traffic" ? trafficEditor(screen, store, draft) : lotEditor(screen, store, draft);
  const tools = [...boardEditor.tools, boardEditor.eraser];
  const selectedTool = (): Tool => tools.find(({ id }) => id === store.tool.value) ?? boardEditor.tools[0];
  const input = new DraftInput(store, boardEditor, selectedTool, closed);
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
  watch(
    () => ({ draft: store.view.draft, tool: selectedTool() }),
    ({ draft, tool }) => {
      boardEditor.show(draft);
      help.textContent = toolWords(tool.id).help;
      scene.mark("border", tool.isForBorder ? borderMark(boardEditor.grid()) : undefined);
      cursor.refresh();
    },
    closed,
  );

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
  const { id, key } = tool;
  const { label } = toolWords(id);
  const picture = h("div", { class: "picture" });
  const element = button({ label, content: [picture, label], look: "tool", tip: label, keys: [key] }, () => {
    store.tool.value = id;
    play("pick");
  });
  follow(() => setPressed(element, isSelected()), closed);
  follow(() => fill(picture, tool.picture()), closed);
  return element;
}

function playTestButton(store: DraftStore, actions: Actions, closed: AbortSignal): HTMLElement {
  const element = button(
    { ...labelled("play-test"), icon: "play", look: "primary", keys: KEYS.play },
    actions.playTest,
  );
  element.classList.add("main-action");
  follow(() => {
    element.disabled = store.view.lacks.length > 0;
  }, closed);
  return element;
}

function fileButtons(store: DraftStore, actions: Actions, closed: AbortSignal): HTMLElement[] {
  const state = h("small", { class: "editor-file", "data-tip": say("editor-draft.tip") });
  follow(() => {
    const { file, isUnsaved } = store.view;
    fill(
      state,
      file && isUnsaved && h("b", {}, say("editor-changed")),
      h("span", {}, file ?? say("editor-draft")),
    );
  }, closed);
  return [
    state,
    button(
      {
        ...labelled("editor-drafts"),
        icon: "layers",
        keys: KEYS.newDraft,
      },
      actions.startAnew,
    ),
    button({ ...labelled("editor-save"), icon: "save", keys: KEYS.save }, () => actions.save(false)),
    button({ ...labelled("editor-save-as"), keys: KEYS.saveAs }, () => actions.save(true)),
    button({ ...labelled("editor-close"), icon: "close", look: "quiet" }, actions.close),
  ];
}
