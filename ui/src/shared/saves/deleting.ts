import { button } from "../../kit/controls";
import { fill, h } from "../../kit/dom";

/** Turns a row of a list into the question whether to delete what it shows. */
export function askToDelete(
  row: HTMLElement,
  name: string,
  remove: () => unknown,
  keep: () => unknown,
): void {
  const [confirm, cancel] = [button({ label: "Delete" }, remove), button({ label: "Cancel" }, keep)];
  confirm.classList.add("danger");
  fill(row, h("p", {}, `Delete “${name}” for good?`), confirm, cancel);
  cancel.focus();
}
