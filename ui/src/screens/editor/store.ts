import { signal } from "@preact/signals-core";
import { editor } from "../../backend/editor";
import type { Cell, DraftEdit, EditorView, LandmarkKind } from "../../backend/generated";
import { Mirror } from "../../backend/mirror";
import { soundOf } from "../../kit/sound/edits";
import { play } from "../../kit/sound/play";
import { toast } from "../../kit/toast";
import type { ToolId } from "../../shared/editor/tool";

/** The draft as Rust last reported it. */
export class DraftStore extends Mirror<EditorView> {
  /** The tool that is chosen. Like the fields below, it is kept while a play-test has the screen. */
  readonly tool = signal<ToolId>();
  /** The index of the colour that is chosen. */
  readonly flow = signal(0);
  /** What the Landmark and Label tools put down. */
  readonly landmark = signal<LandmarkKind>("church");
  readonly label = signal("");
  readonly memory: { cursor?: Cell } = {};

  /** An edit given as a function is made from the draft as it is when its turn comes. */
  edit(edit: DraftEdit | (() => DraftEdit)): Promise<void> {
    return this.change(async () => {
      const made = typeof edit === "function" ? edit() : edit;
      const view = await editor.edit(made);
      play(soundOf(made.edit));
      if (view.loss) toast(view.loss);
      return view;
    });
  }
}
