import { signal } from "@preact/signals-core";
import { dequal } from "dequal/lite";
import { editor } from "../../backend/editor";
import type { Cell, DraftEdit, DraftView, Fault } from "../../backend/generated";
import { Latest } from "../../backend/latest";
import { dust, glint } from "../../board/effects";
import { cellAt, centre, isNear, type Point } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import type { Drag, PointerHandlers } from "../../board/pointer";
import { Tag } from "../../board/tag";
import { alongScale } from "../../kit/sound/effects";
import { play } from "../../kit/sound/play";
import { distinct, onChange } from "../../kit/state";
import { REACH, type Tool } from "../../shared/editor/tool";
import { frames } from "../../shared/traffic/art/marks";
import type { BoardEditor } from "./board-editor";
import type { DraftStore } from "./store";

/** Turns what the mouse or the cursor does on the board into edits, and shows what they would do. */
export class DraftInput implements PointerHandlers {
  readonly tag: Tag;
  private readonly pointer = signal<Point>();

  constructor(
    private readonly store: DraftStore,
    private readonly boardEditor: BoardEditor,
    private readonly selectedTool: () => Tool,
    closed: AbortSignal,
  ) {
    this.tag = new Tag(boardEditor.scene.view);
    onChange(
      distinct(() => this.hovered()),
      (hovered) => boardEditor.scene.mark("hover", hovered && frames([hovered.cell], hovered.color)),
      closed,
    );
  }

  hover(point: Point | undefined): void {
    this.pointer.value = point;
    this.boardEditor.selecting?.hover?.(point);
  }

  click(point: Point): void {
    this.selecting()?.click?.(point);
  }

  private selecting(): PointerHandlers | undefined {
    return this.selectedTool().id === "select" ? this.boardEditor.selecting : undefined;
  }

  /** The cell that the tool would work on, and the colour of its frame. */
  private hovered(): { cell: Cell; color: string } | undefined {
    const [point, tool] = [this.pointer.value, this.selectedTool()];
    const isErasing = tool === this.boardEditor.eraser;
    const reach = tool.isForBorder || isErasing ? REACH : 0;
    if (!point || !isNear(this.boardEditor.grid(), point, reach)) return undefined;
    return {
      cell: cellAt(point),
      color: isErasing ? PALETTE.bad : tool.isForBorder ? PALETTE.focus : PALETTE.white,
    };
  }

  press(start: Point, button: "left" | "right"): Drag | undefined {
    const { store, boardEditor } = this;
    const own = this.selecting()?.press?.(start, button);
    if (own || !isNear(boardEditor.grid(), start, REACH)) return own;
    const tool = button === "right" ? boardEditor.eraser : this.selectedTool();
    const gesture = tool.begin?.(start);
    if (!gesture) return undefined;
    let [edit, steps, end] = [gesture(start), 0, start];
    const previews = new Latest(
      (edit: DraftEdit) => editor.preview(edit).catch((fault: Fault) => fault),
      (answer: DraftView | Fault) => {
        const isDraft = answer.kind === "traffic" || answer.kind === "parking";
        boardEditor.show(isDraft ? answer : store.view.draft, true);
        // A drag that has only just begun is not yet a mistake.
        this.tag.show("message" in answer && steps > 0 ? answer.message : "", "bad");
      },
    );
    const stop = (): void => {
      previews.forget();
      this.tag.show("");
    };
    this.hover(undefined);
    previews.ask(edit);
    return {
      move: (point) => {
        this.tag.moveTo(point);
        end = point;
        const next = gesture(point);
        if (dequal(next, edit)) return;
        edit = next;
        play("tick", { semitones: alongScale(steps++) });
        previews.ask(edit);
      },
      cancel: () => {
        stop();
        boardEditor.show(store.view.draft);
      },
      end: () => {
        stop();
        const effect = tool === boardEditor.eraser ? dust : glint;
        void store.edit(edit).then(() => boardEditor.scene.play(effect(centre(cellAt(end)))));
      },
    };
  }
}
