import { button } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { labelled, say } from "../../kit/words";

/** Turns a row of a list into the question whether to delete what it shows. */
export function askToDelete(
  row: HTMLElement,
  name: string,
  remove: () => unknown,
  keep: () => unknown,
): void {
  const [confirm, cancel] = [button(labelled("delete-confirm"), remove), button(labelled("cancel"), keep)];
  confirm.classList.add("danger");
  fill(row, h("p", {}, say("delete-question", { name })), confirm, cancel);
  cancel.focus();
}
