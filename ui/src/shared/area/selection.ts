import { signal } from "@preact/signals-core";
import type { Cell, CellArea, Motion } from "../../backend/generated";
import { boxOf, outline } from "../../board/area";
import { sameCell } from "../../board/geometry";
import { play } from "../../kit/sound/play";
import { follow, onChange } from "../../kit/state";
import type { AreaBoard, AreaEdit, AreaTrial } from "./board";
import { claimClipboard, copied } from "./clipboard";
import { Preview } from "./preview";

/** What is selected, and all that has been done to it since. */
interface Held {
  edit: AreaEdit;
  /** Whether an earlier form of the edit has been made. The next is made in its place, which uncovers what it hid. */
  revises: boolean;
}

/** The frame on the board. */
interface Shown {
  area: CellArea;
  isRefused: boolean;
}

function moved(held: Held, motion: Motion): Held {
  return { ...held, edit: { ...held.edit, motions: [...held.edit.motions, motion] } };
}

/**
 * The selected area. It *stands* where the board has it. After a motion that is refused it is *adrift*: it stays
 * where the player put it, in red, to be moved or turned further. A copy is *in hand* until it is put down.
 */
export class Selection {
  readonly shown = signal<Shown>();
  readonly isInHand = signal(false);
  private readonly preview: Preview<AreaEdit, AreaTrial>;
  private standing?: { held: Held; area: CellArea };
  /** What is adrift or in hand. */
  private loose?: Held;
  private handAt: Cell;
  /** Each motion starts from the result of the last, however fast they come. */
  private turns: Promise<unknown> = Promise.resolve();
  private isEditing = false;

  constructor(private readonly board: AreaBoard) {
    const { scene, closed } = board;
    const [, last] = board.bounds();
    this.preview = new Preview(board, board.trials);
    this.handAt = { row: Math.ceil(last.row / 2), column: Math.ceil(last.column / 2) };
    follow(() => {
      const shown = this.shown.value;
      scene.mark("selection", shown && outline(shown.area, shown.isRefused ? "bad" : "focus"));
      this.placeTag();
    }, closed);
    onChange(
      () => board.isChosen(),
      () => this.select(undefined),
      closed,
    );
    onChange(
      () => board.content(),
      () => this.isEditing || this.select(undefined),
      closed,
    );
  }

  select(area: CellArea | undefined): void {
    this.standing =
      area && this.board.canSelect(area)
        ? { held: { edit: { kind: "move-area", area, motions: [] }, revises: false }, area }
        : undefined;
    this.showStanding();
  }

  /** Takes back what is adrift or in hand, or else ends the selection. */
  cancel(): void {
    if (this.loose) this.showStanding();
    else this.select(undefined);
  }

  /** Shows what a motion would do. With none, it shows the selection as it is. */
  sketch(motion?: Motion): void {
    const held = this.loose ?? this.standing?.held;
    if (!held || !(motion || this.loose)) this.showStanding();
    else this.preview.ask({ ...(motion ? moved(held, motion) : held), shown: (trial) => this.frame(trial) });
  }

  move(motion: Motion): Promise<unknown> {
    return this.inTurn(async () => {
      const held = this.loose ?? this.standing?.held;
      if (!held) return;
      if (!this.isInHand.value) return this.settle(moved(held, motion));
      this.loose = moved(held, motion);
      this.sketch({ kind: "centre-on", cell: this.handAt });
    });
  }

  erase(): Promise<unknown> {
    return this.inTurn(async () => {
      if (this.standing) await this.board.erase(this.standing.area);
    });
  }

  /** A cut erases the area too. */
  copy(isCut = false): Promise<unknown> {
    claimClipboard();
    return this.inTurn(async () => {
      const area = this.standing?.area;
      if (!area) return;
      copied.value = await this.board.copy(area);
      if (isCut) await this.board.erase(area);
      this.takeCopy();
    });
  }

  /** Takes what was copied last in hand. */
  takeCopy(): void {
    if (!copied.value || !this.board.canPaste(copied.value) || this.board.closed.aborted) return;
    this.board.choose();
    this.select(undefined);
    this.loose = { edit: { kind: "paste", clip: copied.value, motions: [] }, revises: false };
    this.isInHand.value = true;
    this.sketch({ kind: "centre-on", cell: this.handAt });
    play("pick");
  }

  /** Tells where the pointer is, for what is in hand now or later. */
  pointAt(cell: Cell): void {
    if (sameCell(cell, this.handAt)) return;
    this.handAt = cell;
    if (this.isInHand.value) this.sketch({ kind: "centre-on", cell });
  }

  /** What can't stand under the pointer stays in hand. */
  putDown(): Promise<unknown> {
    const cell = this.handAt;
    return this.inTurn(async () => {
      if (this.loose && this.isInHand.value)
        await this.settle(moved(this.loose, { kind: "centre-on", cell }));
    });
  }

  /** Call it when the view has moved. */
  placeTag(): void {
    const box = this.shown.value && boxOf(this.shown.value.area);
    if (box) this.preview.tag.moveTo({ x: (box.left + box.right) / 2, y: box.top });
  }

  private inTurn(work: () => Promise<void>): Promise<unknown> {
    const done = this.turns.then(work);
    this.turns = done.catch(() => {});
    // The queue has handled `done`, so only a new promise can report a refusal.
    return done.then();
  }

  private async settle(held: Held): Promise<void> {
    const { trials, closed } = this.board;
    const before = this.standing;
    const trial = await trials.run(held.edit, held.revises);
    if (closed.aborted || this.standing !== before || !trial.area) return;
    if (trial.refusal) {
      this.loose = held;
      this.preview.show(trial);
      this.frame(trial);
      return play("refuse");
    }
    this.isEditing = true;
    try {
      await this.preview.clearAfter(this.board.edit(held.edit, held.revises));
      if (this.standing === before) this.standing = { held: { ...held, revises: true }, area: trial.area };
    } finally {
      this.isEditing = false;
      if (!closed.aborted) this.showStanding();
    }
  }

  private frame({ area, refusal }: AreaTrial): void {
    if (area) this.shown.value = { area, isRefused: refusal !== null };
  }

  private showStanding(): void {
    this.loose = undefined;
    this.isInHand.value = false;
    this.preview.clear();
    this.shown.value = this.standing && { area: this.standing.area, isRefused: false };
  }
}
