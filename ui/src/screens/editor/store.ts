import { signal } from "@preact/signals-core";
import { editor } from "../../backend/editor";
import type { Cell, DraftEdit, DraftVerdict, EditorView, Keep, LandmarkKind } from "../../backend/generated";
import { Mirror } from "../../backend/mirror";
import { soundOf } from "../../kit/sound/edits";
import { play } from "../../kit/sound/play";
import { toast } from "../../kit/toast";
import type { ToolId } from "../../shared/editor/tool";

export type Tab = "traffic" | "level" | "brief" | "stars";

/** The draft as Rust last reported it. */
export class DraftStore extends Mirror<EditorView> {
  /** The tool that is chosen. Like the fields below, it is kept while a play-test has the screen. */
  readonly tool = signal<ToolId>();
  /** The index of the colour that is chosen. */
  readonly flow = signal(0);
  /** What the Landmark and Label tools put down. */
  readonly landmark = signal<LandmarkKind>("church");
  readonly label = signal("");
  /** Whether scenery fills the rectangle of a drag, and not its trail. */
  readonly isRectangle = signal(false);
  /** Nothing, until the author chooses a side. */
  readonly keep = signal<Keep>();
  readonly tab = signal<Tab>("traffic");
  readonly hasTimeline = signal(false);
  /** Nothing, while the search goes on. */
  readonly verdict = signal<DraftVerdict>();
  readonly memory: { cursor?: Cell } = {};

  /** An edit given as a function is made from the draft as it is when its turn comes. With `revises`, it is made instead of the last one. */
  edit(edit: DraftEdit | (() => DraftEdit), revises = false): Promise<void> {
    return this.change(async () => {
      const made = typeof edit === "function" ? edit() : edit;
      const view = await (revises ? editor.revise(made) : editor.edit(made));
      play(soundOf(made.edit));
      if (view.loss) toast(view.loss);
      return view;
    });
  }
}
