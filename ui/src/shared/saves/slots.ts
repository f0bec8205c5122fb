// A level's named designs, or the attempts at a lot.

import type { Measure, Progress, SlotCard, SlotChange } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { scores } from "../../backend/scores";
import { button, setPressed } from "../../kit/controls";
import { showDialog } from "../../kit/dialog";
import { type Child, fill, h } from "../../kit/dom";
import { failedAs } from "../../kit/faults";
import { refill } from "../../kit/focus";
import { dollars } from "../../kit/format";
import { icon } from "../../kit/icons";
import { labelled, listed, say } from "../../kit/words";
import { recordList } from "../progress/records";
import { scoreList } from "../scores/score-list";
import { figuresLine, helpWords } from "../scores/words";
import type { Screen } from "../screen";
import { forgetThumbnails, lazyThumbnail } from "../thumbnail";
import { askToDelete } from "./deleting";
import { onSlotsChanged } from "./news";

type Noun = "design" | "attempt";

/** A design's picture is this many times as large as a level's card has it. */
const REDUCED = 0.55;

function designContent({ name, cost, won, help }: SlotCard, remarks: string, isShared: boolean): Child[] {
  const figures = won ? figuresLine(won) : listed([dollars(cost), !isShared && say("slot-not-won")]);
  const picture = lazyThumbnail(() => scores.thumbnail({ kind: "slot", name }), REDUCED);
  // Until it has been on the board, the player may not want to see a friend's design.
  picture.classList.toggle("spoiler", isShared && !help);
  const about = listed([remarks, !isShared && helpWords(help)]);
  return [
    picture,
    h("span", { class: "words" }, h("span", {}, name), h("small", {}, figures), h("small", {}, about)),
  ];
}

/** Shows the name of what is on the board, and opens the list of the others. */
export function slotButton(screen: Screen, noun: Noun, { current }: Progress): HTMLElement {
  const name = h("span", {}, current);
  const refresh = async (): Promise<Progress> => {
    const progress = await saves.progress();
    name.textContent = progress.current;
    return progress;
  };
  onSlotsChanged(refresh, screen.closed);
  const element = button(
    {
      ...labelled(`slots-of-${noun}`),
      content: [icon("layers"), name],
      look: "chip",
    },
    () => new SlotList(screen, noun, refresh).show(),
  );
  element.classList.add("slot-button");
  return element;
}

/** Like the attempts at a lot, which are of interest only once there are several, or a record to load. */
export function slotsIfSeveral(screen: Screen, noun: Noun): HTMLElement {
  const section = h("section");
  if (screen.endTest) return section;
  const show = async (): Promise<void> => {
    const progress = await saves.progress();
    const hasChoice = progress.slots.length > 1 || progress.keptBests.length > 0;
    if (hasChoice && !section.firstChild) fill(section, slotButton(screen, noun, progress));
  };
  onSlotsChanged(show, screen.closed);
  void show();
  return section;
}

class SlotList {
  private readonly list = h("ul", { class: "slots" });
  private readonly records = h("div");
  private readonly refusal = h("p", { class: "note bad", role: "alert", hidden: true });
  private dialog?: HTMLDialogElement;

  constructor(
    private readonly screen: Screen,
    private readonly noun: Noun,
    private readonly refresh: () => Promise<Progress>,
  ) {}

  async show(): Promise<void> {
    await this.fill();
    this.dialog = showDialog(
      say(`slots-of-${this.noun}`),
      [h("p", { class: "file" }, say("slots-note")), this.list, this.records, this.refusal],
      [
        button({ label: say(`slots-of-${this.noun}.new`), icon: "plus" }, () => this.change({ kind: "new" })),
        button({ ...labelled("done"), look: "primary" }, () => {}),
      ],
    );
    this.dialog.addEventListener("close", () => forgetThumbnails(this.list));
    this.list.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
  }

  private async fill(): Promise<void> {
    const progress = await this.refresh();
    const cards = this.noun === "design" ? await scores.slotCards() : [];
    const cardOf = (name: string): SlotCard | undefined => cards.find((card) => card.name === name);
    forgetThumbnails(this.list);
    refill(this.list, ...progress.slots.map((name) => this.row(name, progress, cardOf(name))));
    const load = (measure: Measure): Promise<void> => this.change({ kind: "load-best", measure });
    fill(this.records, (this.noun === "design" ? scoreList : recordList)(progress, load));
  }

  private async change(change: SlotChange): Promise<void> {
    try {
      const opening = await saves.changeSlots(change);
      this.refusal.hidden = true;
      if (opening) this.screen.open(opening);
      if (change.kind === "switch" || change.kind === "load-best") this.dialog?.close();
      await this.fill();
    } catch (reason) {
      // A toast would be hidden behind the dialog.
      if (!failedAs(reason, "refused")) throw reason;
      this.refusal.textContent = reason.message;
      this.refusal.hidden = false;
    }
  }

  private row(name: string, { current, slots, sharedSlots }: Progress, card?: SlotCard): HTMLElement {
    const row = h("li");
    const isShared = sharedSlots.includes(name);
    const remarks = listed([isShared && say("slot-borrowed"), name === current && say("slot-current")]);
    const content = card
      ? designContent(card, remarks, isShared)
      : [h("span", {}, name), h("small", {}, remarks)];
    const choose = button({ id: `slot ${name}`, label: name, content }, () =>
      name === current ? this.dialog?.close() : this.change({ kind: "switch", name }),
    );
    choose.classList.toggle("design", card !== undefined);
    setPressed(choose, name === current);
    const remove = button({ ...labelled("delete-named", { name }), icon: "trash", look: "quiet" }, () =>
      askToDelete(
        row,
        name,
        () => this.change({ kind: "delete", name }),
        () => this.fill(),
      ),
    );
    remove.disabled = slots.length === 1;
    fill(
      row,
      choose,
      button({ ...labelled("slot-rename", { name }), icon: "build", look: "quiet" }, () =>
        this.askForName(row, name),
      ),
      button({ ...labelled("slot-duplicate", { name }), icon: "duplicate", look: "quiet" }, () =>
        this.change({ kind: "duplicate", name }),
      ),
      remove,
    );
    return row;
  }

  private askForName(row: HTMLElement, name: string): void {
    const input = h("input", { type: "text", value: name, maxlength: 60, "aria-label": say("slot-name") });
    const rename = (): Promise<void> => this.change({ kind: "rename", name, to: input.value });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== "Escape") return;
      event.preventDefault();
      void (event.key === "Enter" ? rename() : this.fill());
    });
    fill(
      row,
      input,
      button(labelled("slot-rename-confirm"), rename),
      button(labelled("cancel"), () => this.fill()),
    );
    input.focus();
    input.select();
  }
}
