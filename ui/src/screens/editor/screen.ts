import { editor } from "../../backend/editor";
import { slab, strokePath } from "../../board/art/pen";
import { Cursor } from "../../board/cursor";
import type { Box } from "../../board/geometry";
import { followPointer, zoomButtons } from "../../board/pointer";
import type { Mark } from "../../board/scene";
import { button } from "../../kit/controls";
import { type Child, fill, h } from "../../kit/dom";
import { historyButtons } from "../../kit/history";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { follow, watch } from "../../kit/state";
import { labelled, say } from "../../kit/words";
import { borderOf, type Tool } from "../../shared/editor/tool";
import { setTopic } from "../../shared/help-topic";
import type { Screen } from "../../shared/screen";
import { draftCursorMap } from "./cursor-map";
import { type FileActions, fileButtons } from "./file-buttons";
import { DraftInput } from "./input";
import { lotEditor } from "./parking/editor";
import { shareDraft } from "./share";
import type { DraftStore } from "./store";
import { toolButtons, toolStrip } from "./toolbar";
import { trafficEditor } from "./traffic/editor";
import { verdictPanel } from "./verdict";

export interface Actions extends FileActions {
  playTest(): Promise<void>;
  watchWin(atPar: boolean): Promise<void>;
  watchSolution(): Promise<void>;
  playSaved(): Promise<void>;
  /** For a level of a pack, which is saved with the pack and has no file. */
  pack?: { name: string; back(): Promise<void> };
}

export function showDraft(screen: Screen, store: DraftStore, actions: Actions): void {
  const { frame, stage, closed } = screen;
  const { draft } = store.view;
  const { boardEditor, scene } =
    draft.kind === "traffic"
      ? trafficEditor(screen, store, draft, actions.watchWin)
      : lotEditor(screen, store, draft, actions.watchSolution);
  const tools = [...boardEditor.tools, boardEditor.eraser];
  const selectedTool = (): Tool => tools.find(({ id }) => id === store.tool.value) ?? boardEditor.tools[0];
  const input = new DraftInput(store, boardEditor, selectedTool, closed);
  const toolbox = { all: tools, selected: selectedTool, store, closed };

  setTopic("editor");
  stage.show(scene, closed);
  fill(frame.title, boardEditor.title);
  fill(frame.status, ...header(store, actions, closed));
  frame.overlay.prepend(toolStrip(toolbox, boardEditor.options ?? []), zoomButtons(scene), input.tag.element);
  fill(frame.side, verdictPanel(store, boardEditor, closed), ...boardEditor.panels);
  fill(
    frame.bar,
    ...toolButtons(toolbox),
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
      frame.board.dataset.tool = tool.id === "select" ? "select" : "editor";
      scene.mark("border", tool.isForBorder ? borderMark(boardEditor.grid()) : undefined);
      cursor.refresh();
    },
    closed,
  );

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

function header(store: DraftStore, actions: Actions, closed: AbortSignal): Child[] {
  const [{ pack }, share] = [actions, shareDraft(store, closed)];
  if (pack) {
    return [
      h("small", { class: "editor-file" }, h("span", {}, say("pack-member", { pack: pack.name }))),
      share,
      button({ ...labelled("pack-back"), icon: "layers", look: "primary", keys: KEYS.editor }, pack.back),
    ];
  }
  const play = button({ ...labelled("editor-play-saved"), icon: "play", look: "chip" }, actions.playSaved);
  play.classList.add("editor-play-saved");
  follow(() => {
    play.hidden = !store.view.file || store.view.isUnsaved;
  }, closed);
  return fileButtons(store, actions, closed, { afterName: play, afterSaving: share });
}
