import type { Fault, FileReport, Problem } from "../backend/generated";
import { showDialog } from "./dialog";
import { h } from "./dom";
import { toast } from "./toast";

export function isFault(reason: unknown): reason is Fault {
  return typeof reason === "object" && reason !== null && "kind" in reason;
}

function listItem({ severity, message, place }: Problem): HTMLElement {
  const where = place ? `Line ${place.line}, column ${place.column}` : "";
  return h(
    "li",
    { class: severity },
    where && h("strong", {}, where),
    message.replace(/^./, (it) => it.toUpperCase()),
  );
}

function showReport(title: string, { file, problems }: FileReport): void {
  showDialog(title, [
    h("p", { class: "file" }, file),
    h("ul", { class: "problems" }, ...problems.map(listItem)),
  ]);
}

export function showWarnings(report: FileReport): void {
  if (report.problems.length > 0) showReport("Opened, with warnings", report);
}

/** Tells the player why something came to nothing. Every rejection that nobody handles ends up here. */
export function showFault(reason: unknown): undefined {
  const fault: Fault = isFault(reason) ? reason : { kind: "broken", message: String(reason) };
  if (fault.kind === "file") showReport("This file can't be used", fault.report);
  if (fault.kind === "refused") toast(fault.message, "bad");
  if (fault.kind === "broken" && !document.querySelector("dialog")) {
    showDialog("Something went wrong", [h("p", {}, fault.message)]);
  }
}
