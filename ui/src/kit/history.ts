import type { Mirror } from "../backend/mirror";
import { type ButtonOptions, button } from "./controls";
import { KEYS } from "./keymap";
import { play } from "./sound/play";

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
  const step = (name: "undo" | "redo", label: string, can: "canUndo" | "canRedo"): HTMLButtonElement => {
    const element = button({ label, icon: name, look, tip: label, keys: KEYS[name] }, async () => {
      await mirror.change(commands[name]);
      play(name);
    });
    mirror.watch((view) => {
      element.disabled = !reach(view)[can];
    }, closed);
    return element;
  };
  return [step("undo", "Undo", "canUndo"), step("redo", "Redo", "canRedo")];
}
