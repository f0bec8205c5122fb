import { signal } from "@preact/signals-core";
import type { ApproachRule, Cell, Edit } from "../../backend/generated";
import { Latest } from "../../backend/latest";
import type { CursorMap } from "../../board/cursor";
import { cellAt, centre, hasCell, isNear, offset, type Point, sameCell } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import type { Drag, PointerHandlers } from "../../board/pointer";
import type { Mark } from "../../board/scene";
import { Tag } from "../../board/tag";
import { fill, h } from "../../kit/dom";
import { dollars } from "../../kit/format";
import { alongScale } from "../../kit/sound/effects";
import { play } from "../../kit/sound/play";
import { distinct, watch } from "../../kit/state";
import { say, sentences } from "../../kit/words";
import { paintArrows } from "../../shared/traffic/art/arrows";
import { frames } from "../../shared/traffic/art/marks";
import { givingWay } from "../../shared/traffic/art/right-of-way";
import { describeCell, gatesOf, placeOf, rulesAt } from "../../shared/traffic/cell-words";
import { gridBox } from "../../shared/traffic/layout";
import type { Mode } from "../../shared/traffic/mode";
import type { Trial } from "../../shared/traffic/store";
import { type ToolName, toolNamed } from "../../shared/traffic/tools";
import { Trail } from "../../shared/traffic/trail";
import type { Forecasts } from "./forecasts";
import type { SignalPanel } from "./signal-panel";

/** What is under the pointer. The board is painted again only when this changes. */
interface Hovered {
  cell?: Cell;
  /** What a click would do. */
  edit?: Edit;
  rules: ApproachRule[];
  crawls: boolean;
  load: string;
  isDeleting: boolean;
}

/** Turns what the mouse or the cursor does on the board into edits, and shows what they would do. */
export class BuildingInput implements PointerHandlers, CursorMap {
  private readonly priceTag: Tag;
  /** The row and column, by which warnings and losses name cells, and what cars do there. */
  private readonly position = h("small", { class: "position" });
  private readonly pointer = signal<Point>();

  constructor(
    private readonly mode: Mode,
    private readonly signals: SignalPanel,
    private readonly forecasts: Forecasts,
  ) {
    this.priceTag = new Tag(mode.scene.view);
    mode.frame.overlay.append(this.priceTag.element, this.position);
    watch(
      distinct(() => this.hovered()),
      (hovered) => this.showHover(hovered),
      mode.closed,
    );
  }

  hover(point: Point | undefined): void {
    this.pointer.value = point;
  }

  private hovered(): Hovered {
    const { memory, store } = this.mode;
    const [point, tool] = [this.pointer.value, memory.tool.value];
    const cell = point && isNear(gridBox(store.level), point, 0) ? cellAt(point) : undefined;
    return {
      cell,
      edit: point && cell && toolNamed(tool).click?.(point),
      rules: rulesAt(store.design, point && cellAt(point)),
      crawls: cell !== undefined && hasCell(store.design.crawling, cell),
      load: this.forecasts.describe(point && cellAt(point)),
      isDeleting: tool === "delete",
    };
  }

  private showHover({ cell, edit, rules, crawls, load, isDeleting }: Hovered): void {
    const about = sentences([...rules.map(({ text }) => text), crawls && say("hover-crawls")]);
    fill(this.position, cell && placeOf(cell), about && h("strong", {}, about), load);
    const mark: Mark = (brush) => {
      for (const rule of rules) givingWay(rule)(brush);
      frames(cell ? [cell] : [], isDeleting ? PALETTE.bad : PALETTE.white)(brush);
      if (edit?.kind !== "toggle-arrow") return;
      paintArrows(brush, [[centre(edit.cell), edit.direction, edit.direction]], PALETTE.caution);
    };
    this.mode.scene.mark("hover", cell || rules.length > 0 ? mark : undefined);
  }

  press(point: Point, button: "left" | "right"): Drag | undefined {
    const name = button === "right" ? "delete" : this.mode.memory.tool.value;
    const tool = toolNamed(name);
    return tool.drag && this.isOnBoard(point) ? this.beginStroke(name, tool.drag, point) : undefined;
  }

  async click(point: Point): Promise<void> {
    const tool = toolNamed(this.mode.memory.tool.value);
    if (!tool.click || !this.isOnBoard(point)) return this.signals.close();
    const edit = tool.click(point);
    try {
      await this.mode.store.edit(edit);
    } finally {
      if (edit.kind === "install-signal") this.signals.openAt(edit.cell);
    }
  }

  allows(cell: Cell): boolean {
    const { scene, store } = this.mode;
    return (
      isNear(gridBox(store.level), centre(cell), 0) || scene.gates.some((gate) => sameCell(gate.cell, cell))
    );
  }

  landmarks(): Cell[] {
    const { level, design } = this.mode.store;
    return [...gatesOf(level), ...design.junctions.flatMap(({ cells }) => cells.slice(0, 1))];
  }

  describe(cell: Cell): string {
    const { level, design } = this.mode.store;
    return sentences([describeCell(level, design, cell), this.forecasts.describe(cell)]);
  }

  wantsSide(): boolean {
    return this.mode.memory.tool.value === "arrow";
  }

  /** On the grid or on the road to a gate. A press anywhere else pans. */
  private isOnBoard(point: Point): boolean {
    const onLane = this.mode.scene.gates.some(({ cell, inward, entering }) => {
      const far = offset(centre(cell), inward ?? "up", inward && entering.length > 0 ? -10 : 0);
      const [left, right] = [Math.min(far.x, cell.column), Math.max(far.x, cell.column)];
      return isNear(
        { left, right, top: Math.min(far.y, cell.row), bottom: Math.max(far.y, cell.row) },
        point,
        0.5,
      );
    });
    return onLane || isNear(gridBox(this.mode.store.level), point, 0);
  }

  private beginStroke(name: ToolName, toEdit: (cells: Cell[]) => Edit, start: Point): Drag {
    const { scene, store } = this.mode;
    const trail = new Trail(store.level, start, name !== "delete");
    // On a huge board a preview takes a moment. The cells that it has yet to reach are framed.
    let answered = 1;
    const showLead = (): void => {
      const lead = trail.cells.slice(answered);
      scene.mark("lead", lead.length > 1 ? frames(lead, PALETTE.white) : undefined);
    };
    const previews = new Latest(
      async (cells: Cell[]) => ({ length: cells.length, preview: await store.preview(toEdit(cells)) }),
      ({ length, preview }) => {
        answered = length;
        showLead();
        this.showPreview(preview, name, trail.cells);
      },
    );
    const restore = (): void => scene.showDesign(store.design);
    let latest = start;
    const stop = (): void => {
      this.hover(latest);
      previews.forget();
      this.priceTag.show("");
      scene.mark("stroke", undefined);
      scene.mark("lead", undefined);
    };
    this.hover(undefined);
    this.priceTag.moveTo(start);
    if (!toolNamed(name).click) previews.ask(trail.cells);
    return {
      move: (point) => {
        latest = point;
        this.priceTag.moveTo(point);
        if (!trail.follow(point)) return;
        previews.ask(trail.cells);
        showLead();
        play("tick", { semitones: alongScale(trail.cells.length - 2) });
      },
      cancel: () => {
        stop();
        restore();
      },
      end: () => {
        stop();
        const isClick = trail.cells.length === 1;
        if (isClick && toolNamed(name).click) return void this.click(start).finally(restore);
        if (isClick && name === "road" && this.signals.openAt(cellAt(start))) return;
        void store.edit(toEdit(trail.cells)).finally(restore);
      },
    };
  }

  private showPreview({ price, refusal, design }: Trial, name: ToolName, cells: Cell[]): void {
    const { scene } = this.mode;
    scene.showDesign(design);
    scene.mark("stroke", refusal || name === "delete" ? frames([...cells], PALETTE.bad) : undefined);
    const cost =
      price < 0 ? say("edit-refund", { amount: dollars(-price) }) : price > 0 ? dollars(price) : "";
    this.priceTag.show(refusal ?? cost, refusal ? "bad" : "plain");
  }
}
