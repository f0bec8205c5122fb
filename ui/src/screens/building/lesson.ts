import { signal } from "@preact/signals-core";
import type { Cell, Guidance, LessonPointer, LessonView } from "../../backend/generated";
import { help } from "../../backend/help";
import { Latest } from "../../backend/latest";
import { centre, hasCell, offset, type Point } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import { prefersStillness } from "../../kit/appearance";
import { fill, h, svg } from "../../kit/dom";
import { onClose } from "../../kit/lifetime";
import { distinct, onChange, watch } from "../../kit/state";
import { say } from "../../kit/words";
import { frames } from "../../shared/traffic/art/marks";
import type { Mode } from "../../shared/traffic/mode";

/** A pointing hand whose fingertip is at (0, 0). */
const HAND =
  "M-3 3a3 3 0 0 1 6 0v9c1-2 5-2 5.5 1 1.5-2 5-1.5 5.5 1.5 2-1.5 5 0 5 2.5v8c0 5-3 9-8 9h-5c-3 0-5-1.5-7-4l-7-9c-1.5-2.5 2-5 4-2.5l1 1.5z";
const MS_A_CELL = 170;
const MS_TO_PRESS = 450;
/** The hand repeats itself for about this long, and then rests until the pointer moves. */
const MIMING_MS = 3500;

function cellsOf(pointer: LessonPointer): Cell[] {
  return pointer.kind === "drag" ? pointer.cells : [pointer.cell];
}

/** A stage's brief, and its lesson: a line of text, and a hand that shows what to do. */
export class Lesson {
  private readonly bubble = h("div", { class: "lesson", role: "status" });
  private readonly hand = svg("svg", { class: "hand", viewBox: "-12 -2 34 38" }, svg("path", { d: HAND }));
  private readonly guidance = signal<Guidance | null>(null);
  private readonly step = distinct(() => this.guidance.value?.lesson ?? undefined);

  constructor(private readonly mode: Mode) {
    const { frame, store, closed } = mode;
    const answers = new Latest<undefined, Guidance | null>(help.guidance, (guidance) => {
      this.guidance.value = guidance;
    });
    watch(
      () => store.design,
      () => answers.ask(undefined),
      closed,
    );
    onChange(this.step, (step) => this.show(step), closed);
    // The hand follows the view and the chosen tool, and waits for a signal's panel to open.
    const observer = new MutationObserver(() => this.point());
    observer.observe(frame.board, { attributes: true });
    observer.observe(frame.side, { childList: true, subtree: true });
    const resume = (): unknown =>
      this.hand.isConnected && this.hand.getAnimations().length === 0 && this.point();
    if (!prefersStillness()) frame.board.addEventListener("pointermove", resume, { signal: closed });
    onClose(closed, () => {
      answers.forget();
      observer.disconnect();
    });
  }

  get brief(): string | undefined {
    return this.guidance.value?.brief;
  }

  private show(step: LessonView | undefined): void {
    this.bubble.remove();
    this.mode.scene.mark(
      "lesson",
      step?.pointer ? frames(cellsOf(step.pointer), PALETTE.caution) : undefined,
    );
    if (step) {
      fill(this.bubble, h("b", {}, say("lesson-step", { step: step.step, steps: step.steps })), step.text);
      this.mode.frame.overlay.append(this.bubble);
    }
    this.point();
  }

  /** Points at a control if one has to be used first, and else at the board. */
  private point(): void {
    const control = this.control();
    for (const other of document.querySelectorAll(".pointed"))
      other.classList.toggle("pointed", other === control);
    control?.classList.add("pointed");
    for (const animation of this.hand.getAnimations()) animation.cancel();
    this.hand.remove();
    const pointer = this.step()?.pointer;
    if (!control && pointer) this.mime(pointer);
  }

  private control(): Element | null {
    const { frame, memory, store } = this.mode;
    const step = this.step();
    if (!step) return null;
    const { pointer } = step;
    const button = step.piece ?? step.button;
    if (button === "simulate") return frame.bar.querySelector(".main-action");
    if (pointer?.kind === "signal") {
      const { cell, setting } = pointer;
      const phases = store.design.signals.find(({ lights }) => hasCell(lights, cell))?.phases ?? [];
      const phase = phases.findIndex(({ green }) => hasCell(green, cell));
      const isOpen = frame.side.querySelector(`[data-light="${cell.row},${cell.column}"]`);
      const field = frame.side.querySelector(
        `[data-setting="${setting.kind === "green" ? phase : setting.kind}"]`,
      );
      if (isOpen) return field;
    }
    return memory.tool.value === button && pointer
      ? null
      : frame.bar.querySelector(`[data-tool="${button}"]`);
  }

  /** The hand comes down, travels along the cells, and lifts. */
  private mime(pointer: LessonPointer): void {
    const { frame, scene } = this.mode;
    const side = pointer.kind === "cell" ? pointer.direction : null;
    const points = cellsOf(pointer).map((cell) =>
      scene.view.toScreen(offset(centre(cell), side ?? "up", side ? 0.35 : 0)),
    );
    const [first, last] = [points[0], points.at(-1)];
    if (!first || !last) return;
    const pose = ({ x, y }: Point, size: number): string => `translate(${x}px, ${y}px) scale(${size})`;
    this.hand.style.transform = pose(first, 1);
    frame.overlay.append(this.hand);
    if (prefersStillness()) return;
    const duration = 3 * MS_TO_PRESS + MS_A_CELL * (points.length - 1);
    const travel = points.map((point, index) => ({
      transform: pose(point, 1),
      opacity: 1,
      offset: (MS_TO_PRESS + index * MS_A_CELL) / duration,
    }));
    const lifted = (point: Point): Keyframe => ({ transform: pose(point, 1.35), opacity: 0.25 });
    const rest = { transform: pose(last, 1), opacity: 1, offset: 1 - MS_TO_PRESS / duration };
    this.hand.animate([lifted(first), ...travel, rest, lifted(last)], {
      duration,
      iterations: Math.ceil(MIMING_MS / duration),
    });
  }
}
