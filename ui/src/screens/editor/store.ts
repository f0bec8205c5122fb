import { editor } from "../../backend/editor";
import type { Cell, DraftEdit, EditorView } from "../../backend/generated";
import { Mirror } from "../../backend/mirror";
import { soundOf } from "../../kit/sound/edits";
import { play } from "../../kit/sound/play";
import { toast } from "../../kit/toast";

/** The draft as Rust last reported it. */
export class DraftStore extends Mirror<EditorView> {
  /** What is kept while a play-test has the screen. Call `announce` after changing it. */
  readonly memory: { tool: string; flow: number; cursor?: Cell } = { tool: "", flow: 0 };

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
