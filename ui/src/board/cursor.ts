import type { Cell, Direction } from "../backend/generated";
import { type Child, h, setText } from "../kit/dom";
import { following, spokenLine, steerByKeys, steersByKeys } from "../kit/focus";
import { KEYS, type Keys } from "../kit/keymap";
import { onClose } from "../kit/lifetime";
import { keyCaps, onKeys } from "../kit/shortcuts";
import { onChange } from "../kit/state";
import { say } from "../kit/words";
import { cellKey, centre, neighbour, offset, type Point } from "./geometry";
import { arrowOf, type Drag, type PointerHandlers } from "./pointer";
import type { BoardScene } from "./scene";

/** What the cursor has to know about a board. */
export interface CursorMap {
  allows(cell: Cell): boolean;
  /** The cells worth a jump, of which there is at least one. The cursor starts on the first. */
  landmarks(): Cell[];
  /** Where a cell is and what is on it, in words. */
  describe(cell: Cell): string;
  /** Whether the chosen tool acts on one side of a cell. A drag then clicks that side, and stays where it is. */
  wantsSide(): boolean;
}

/** The cursor points this far from its cell's centre, the way it last went, which picks a side. */
const LEAN = 0.01;

function keyStrip(name: string, entries: [Keys, Child][]): HTMLElement {
  const items = entries.map(([keys, does]) => h("span", {}, keyCaps(keys)[0], does));
  return h("div", { class: `key-strip ${name}`, "aria-hidden": "true" }, ...items);
}

/** The keyboard as a second mouse: it goes from cell to cell, and drives the same handlers. */
export class Cursor {
  private readonly ring = h("div", { class: "cursor" });
  private readonly spoken = spokenLine();
  private readonly dragWord = h("span");
  private readonly strips = h(
    "div",
    { class: "key-strips" },
    keyStrip("on-board", [
      [KEYS.click, say("cursor-click")],
      [KEYS.drag, this.dragWord],
      [KEYS.erase, say("cursor-erase")],
      [KEYS.jump, say("cursor-jump")],
    ]),
    keyStrip("off-board", [
      [["Tab"], say("cursor-next")],
      [KEYS.click, say("cursor-press")],
      [KEYS.move, say("cursor-back")],
    ]),
  );
  private cell: Cell;
  private facing: Direction = "right";
  private stroke?: { drag: Drag; start: Cell };

  constructor(
    private readonly scene: BoardScene,
    private readonly handlers: PointerHandlers,
    private readonly map: CursorMap,
    /** Keeps the cursor's place while another mode has the board. */
    memory: { cursor?: Cell },
    closed: AbortSignal,
  ) {
    const { host } = scene.stage;
    this.cell = memory.cursor ?? this.home();
    host.append(this.ring, this.strips, this.spoken);
    const views = new MutationObserver(() => this.place());
    views.observe(host, { attributeFilter: ["data-scale"] });
    this.listen(closed);
    onClose(closed, () => {
      this.finish("cancel");
      views.disconnect();
      memory.cursor = this.cell;
      for (const part of [this.ring, this.strips, this.spoken]) part.remove();
    });
    this.refresh();
  }

  /** Call it when the board or the chosen tool has changed. */
  refresh(): void {
    if (!steersByKeys()) return;
    if (!this.map.allows(this.cell)) this.cell = this.home();
    if (!this.stroke) this.handlers.hover?.(this.point());
    setText(this.dragWord, this.map.wantsSide() ? say("cursor-side") : say("cursor-drag"));
    setText(this.spoken, this.map.describe(this.cell));
    this.place();
  }

  private listen(signal: AbortSignal): void {
    /** The first key only brings the cursor out, so that nothing happens where the player isn't looking. */
    const on = (keys: Keys, act: (event: KeyboardEvent) => void): void => {
      const listener = (event: KeyboardEvent): void => {
        const { host } = this.scene.stage;
        const isOut = steersByKeys() && (event.target === host || event.target === document.body);
        host.focus();
        if (isOut) act(event);
        steerByKeys();
        this.goTo(this.cell);
      };
      onKeys(keys, listener, signal);
    };
    on(KEYS.move, (event) => this.step(arrowOf(event)));
    on(KEYS.drag, (event) => this.beginStroke(arrowOf(event)));
    on(KEYS.click, ({ repeat }) => repeat || this.click("left"));
    on(KEYS.erase, ({ repeat }) => repeat || this.click("right"));
    on(KEYS.jump, () => this.jump(1));
    on(KEYS.jumpBack, () => this.jump(-1));
    addEventListener("keydown", (event) => this.steerStroke(event), { signal, capture: true });
    addEventListener("keyup", ({ key, shiftKey }) => (key === "Shift" || !shiftKey) && this.finish("end"), {
      signal,
    });
    addEventListener("blur", () => this.finish("cancel"), { signal });
    const changeDevice = (): void => {
      this.finish("cancel");
      this.handlers.hover?.(undefined);
      this.refresh();
    };
    onChange(steersByKeys, changeDevice, signal);
  }

  private home(): Cell {
    return this.map.landmarks()[0] ?? { row: 1, column: 1 };
  }

  private point(): Point {
    return offset(centre(this.cell), this.facing, LEAN);
  }

  private goTo(cell: Cell): void {
    this.cell = cell;
    this.scene.reveal(centre(cell));
    this.stroke?.drag.move(this.point());
    this.refresh();
  }

  private step(direction: Direction): void {
    const next = neighbour(this.cell, direction);
    this.facing = direction;
    if (this.map.allows(next)) this.goTo(next);
  }

  private jump(by: 1 | -1): void {
    // A gate that colours share is one stop, or the jumps would never get past it.
    const stops = new Map(this.map.landmarks().map((cell) => [cellKey(cell), cell]));
    this.goTo(following([...stops.values()], stops.get(cellKey(this.cell)), by) ?? this.cell);
  }

  private click(button: "left" | "right"): void {
    const drag = this.handlers.press?.(this.point(), button);
    if (drag) drag.end();
    else if (button === "left") this.handlers.click?.(this.point());
  }

  private beginStroke(direction: Direction): void {
    if (this.map.wantsSide()) {
      this.facing = direction;
      this.click("left");
    } else if (this.map.allows(neighbour(this.cell, direction))) {
      const drag = this.handlers.press?.(this.point(), "left");
      this.stroke = drag && { drag, start: this.cell };
      this.step(direction);
    }
  }

  /** During a stroke the arrows lead it on, Escape gives it up, and no other key is a shortcut. */
  private steerStroke(event: KeyboardEvent): void {
    if (!this.stroke) return;
    event.preventDefault();
    if (event.key === "Escape") this.finish("cancel");
    else if (event.key.startsWith("Arrow")) this.step(arrowOf(event));
  }

  private finish(how: "end" | "cancel"): void {
    const { stroke } = this;
    if (!stroke) return;
    this.stroke = undefined;
    stroke.drag[how]();
    this.goTo(how === "cancel" ? stroke.start : this.cell);
  }

  private place(): void {
    if (!steersByKeys()) return;
    const { view } = this.scene;
    const { x, y } = view.toScreen(centre(this.cell));
    this.ring.style.setProperty("--cell", `${view.scale}px`);
    this.ring.style.translate = `${x}px ${y}px`;
    this.ring.classList.toggle("dragging", this.stroke !== undefined);
    const { offsetLeft, offsetTop, offsetWidth } = this.strips;
    const half = view.scale / 2;
    this.strips.classList.toggle("in-the-way", y + half > offsetTop && x - half < offsetLeft + offsetWidth);
  }
}
