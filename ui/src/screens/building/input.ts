import { signal } from "@preact/signals-core";
import type { ApproachRule, Cell, Edit } from "../../backend/generated";
import type { CursorMap } from "../../board/cursor";
import { cellAt, centre, hasCell, isNear, offset, type Point, sameCell } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import type { Drag, PointerHandlers } from "../../board/pointer";
import type { Mark } from "../../board/scene";
import { alongScale } from "../../kit/sound/effects";
import { play } from "../../kit/sound/play";
import { distinct, watch } from "../../kit/state";
import { say, sentences } from "../../kit/words";
import { paintArrows } from "../../shared/traffic/art/arrows";
import { frames } from "../../shared/traffic/art/marks";
import { givingWay } from "../../shared/traffic/art/right-of-way";
import { describeCell, gatesOf, rulesAt } from "../../shared/traffic/cell-words";
import { gridBox } from "../../shared/traffic/layout";
import type { Mode } from "../../shared/traffic/mode";
import type { Trial } from "../../shared/traffic/store";
import { buttonOf, type ToolName, toolNamed } from "../../shared/traffic/tools";
import { Trail } from "../../shared/traffic/trail";
import type { AreaTools } from "./board-tools";
import type { CellTip } from "./cell-tip";
import { EditPreview } from "./edit-preview";
import type { Forecasts } from "./forecasts";
import type { SignalPanel } from "./signal-panel";

/** What is under the pointer. The board is painted again only when this changes. */
interface Hovered {
  cell?: Cell;
  /** What a click would do. */
  edit?: Edit;
  rules: ApproachRule[];
  crawls: boolean;
  /** Whom its filter lets through. */
  admitted?: string;
  load: string;
  isDeleting: boolean;
}

/** Turns what the mouse or the cursor does on the board into edits, and shows what they would do. */
export class BuildingInput implements PointerHandlers, CursorMap {
  private readonly preview: EditPreview;
  private readonly pointer = signal<Point>();

  constructor(
    private readonly mode: Mode,
    private readonly signals: SignalPanel,
    private readonly forecasts: Forecasts,
    private readonly areaTools: AreaTools,
    private readonly tip: CellTip,
  ) {
    this.preview = new EditPreview(mode);
    watch(
      distinct(() => this.hovered()),
      (hovered) => this.showHover(hovered),
      mode.closed,
    );
  }

  hover(point: Point | undefined): void {
    this.pointer.value = point;
    for (const tool of Object.values(this.areaTools)) tool.hover?.(point);
  }

  private hovered(): Hovered {
    const { memory, store } = this.mode;
    const [point, tool] = [this.pointer.value, memory.tool.value];
    const cell = point && isNear(gridBox(store.level), point, 0) ? cellAt(point) : undefined;
    return {
      cell,
      edit: point && cell && toolNamed(tool).click?.(point, memory.clicks.value),
      rules: rulesAt(store.design, point && cellAt(point)),
      crawls: cell !== undefined && hasCell(store.design.crawling, cell),
      admitted: store.design.filters.find(([at]) => sameCell(at, cell))?.[2],
      load: this.forecasts.describe(point && cellAt(point)),
      isDeleting: tool === "delete",
    };
  }

  private showHover({ cell, edit, rules, crawls, admitted, load, isDeleting }: Hovered): void {
    const about = sentences([
      ...new Set(rules.map(({ text }) => text)),
      crawls && say("hover-crawls"),
      admitted && say("hover-filter", { admitted }),
    ]);
    this.tip.show(cell, about, load);
    const mark: Mark = (brush) => {
      for (const rule of rules) givingWay(rule)(brush);
      frames(cell ? [cell] : [], isDeleting ? PALETTE.bad : PALETTE.white)(brush);
      if (edit?.kind !== "toggle-arrow") return;
      paintArrows(brush, [[centre(edit.cell), edit.direction, edit.direction]], PALETTE.caution);
    };
    this.mode.scene.mark("hover", cell || rules.length > 0 ? mark : undefined);
  }

  press(point: Point, button: "left" | "right"): Drag | undefined {
    const chosen = this.mode.memory.tool.value;
    const own = this.areaTools[chosen]?.press?.(point, button);
    return own ?? this.beginStroke(button === "right" ? "delete" : chosen, point);
  }

  async click(point: Point): Promise<void> {
    this.areaTools[this.mode.memory.tool.value]?.click?.(point);
    const tool = toolNamed(this.mode.memory.tool.value);
    if (!tool.click || !this.isOnBoard(point)) return this.signals.close();
    const edit = tool.click(point, this.mode.memory.clicks.value);
    // A click on a light only opens its signal, so that lights which were taken off stay off.
    const isOnLight = (cell: Cell): boolean =>
      this.mode.store.design.signals.some(({ lights }) => hasCell(lights, cell));
    try {
      if (edit.kind !== "install-signal" || !isOnLight(edit.cell)) await this.mode.store.edit(edit);
    } finally {
      if (edit.kind === "install-signal" || edit.kind === "install-light") this.signals.openAt(edit.cell);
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

  private beginStroke(name: ToolName, start: Point): Drag | undefined {
    const { mode, preview } = this;
    const { scene, store, memory } = mode;
    const { drag, click } = toolNamed(name);
    if (!drag || !this.isOnBoard(start)) return undefined;
    const trail = new Trail(store.level, start, name !== "delete");
    // On a huge board a preview takes a moment. The cells that it has yet to reach are framed.
    let answered = 1;
    const showLead = (): void => {
      const lead = trail.cells.slice(answered);
      scene.mark("lead", lead.length > 1 ? frames(lead, PALETTE.white) : undefined);
    };
    const ask = (): void => {
      const cells = [...trail.cells];
      const shown = ({ refusal, blocked }: Trial): void => {
        answered = cells.length;
        showLead();
        const isRed = name === "delete" || (refusal && blocked.length === 0);
        scene.mark("stroke", isRed ? frames(cells, PALETTE.bad) : undefined);
      };
      preview.ask({ edit: drag(cells, memory.keep.value), shown });
    };
    let latest = start;
    const stop = (): void => {
      this.hover(latest);
      scene.mark("stroke", undefined);
      scene.mark("lead", undefined);
    };
    const finish = async (): Promise<void> => {
      const isClick = trail.cells.length === 1;
      if (isClick && click) return this.click(start);
      if (isClick && buttonOf(name) === "road" && this.signals.openAt(cellAt(start))) return;
      return store.edit(drag(trail.cells, memory.keep.value));
    };
    this.hover(undefined);
    preview.tag.moveTo(start);
    // One cell is no street yet.
    if (!click && name !== "street") ask();
    return {
      move: (point) => {
        latest = point;
        preview.tag.moveTo(point);
        if (!trail.follow(point)) return;
        ask();
        showLead();
        play("tick", { semitones: alongScale(trail.cells.length - 2) });
      },
      cancel: () => {
        stop();
        preview.clear();
      },
      end: () => {
        stop();
        void preview.clearAfter(finish());
      },
    };
  }
}
