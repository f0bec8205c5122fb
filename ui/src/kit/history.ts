import type { Mirror } from "../backend/mirror";
import { type ButtonOptions, button } from "./controls";
import { KEYS } from "./keymap";
import { play } from "./sound/play";
import { follow } from "./state";
import { labelled } from "./words";

interface History<View> {
  commands: Record<"undo" | "redo", () => Promise<View>>;
  reach(view: View): { canUndo: boolean; canRedo: boolean };
  look?: ButtonOptions["look"];
}

/** Undo and redo, each enabled while there is something for it to do. */
export function historyButtons<View>(
  mirror: Mirror<View>,
  { commands, reach, look }: History<View>,
  closed: AbortSignal,
): HTMLButtonElement[] {
  const step = (name: "undo" | "redo", can: "canUndo" | "canRedo"): HTMLButtonElement => {
    const element = button({ ...labelled(name), icon: name, look, keys: KEYS[name] }, async () => {
      await mirror.change(commands[name]);
      play(name);
    });
    follow(() => {
      element.disabled = !reach(mirror.view)[can];
    }, closed);
    return element;
  };
  return [step("undo", "canUndo"), step("redo", "canRedo")];
}
