import type { Fault, FileReport, Problem } from "../backend/generated";
import { logError } from "../backend/invoke";
import { shell } from "../backend/shell";
import { button } from "./controls";
import { showDialog } from "./dialog";
import { h } from "./dom";
import { toast } from "./toast";
import { labelled, say } from "./words";

function isFault(reason: unknown): reason is Fault {
  return typeof reason === "object" && reason !== null && "kind" in reason;
}

/** Whether a command was rejected with a fault of one of these kinds. */
export function failedAs<Kind extends Fault["kind"]>(
  reason: unknown,
  ...kinds: Kind[]
): reason is Extract<Fault, { kind: Kind }> {
  return isFault(reason) && kinds.some((kind) => kind === reason.kind);
}

function listItem({ severity, message, place }: Problem): HTMLElement {
  const where = place && say("fault-place", { line: place.line, column: place.column });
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
  if (report.problems.length > 0) showReport(say("fault-warnings"), report);
}

/** Adds whether the work is saved, and where the log is. The dialog doesn't wait for them: Rust may be what has failed. */
function showTrouble(title: string, what: string, buttons?: HTMLButtonElement[]): void {
  if (document.querySelector("dialog.trouble[open]")) return;
  const first = h("p", {}, what);
  showDialog(title, [first], buttons).classList.add("trouble");
  shell.aftermath().then(
    (paragraphs) => first.after(...paragraphs.map((text) => h("p", {}, text))),
    () => {},
  );
}

/** An error of the page's own. */
function logged(error: unknown): Fault {
  logError(`In the page: ${error}${error instanceof Error ? `\n${error.stack}` : ""}`);
  return { kind: "broken", message: say("fault-bug", { error: `${error}` }) };
}

/** Tells the player why something came to nothing. Every rejection that nobody handles ends up here. */
export function showFault(reason: unknown, unusable = say("fault-file")): undefined {
  const fault = isFault(reason) ? reason : logged(reason);
  if (fault.kind === "file") showReport(unusable, fault.report);
  if (fault.kind === "refused") toast(fault.message, "bad");
  if (fault.kind === "broken") {
    showTrouble(say("fault-broken"), fault.message, [
      button(labelled("fault-carry-on"), () => {}),
      button({ ...labelled("fault-reload"), look: "primary" }, () => location.reload()),
    ]);
  }
}

/** Whether this page has taken over from an earlier one, in the same run of the game. */
export function isReloaded(): boolean {
  const [navigation] = performance.getEntriesByType("navigation");
  const isReload = navigation instanceof PerformanceNavigationTiming && navigation.type === "reload";
  return isReload || location.search === "?restarted";
}

/** Says so if the reload was not the player's doing. */
export async function explainReload(): Promise<void> {
  const cause = await shell.restartCause();
  if (cause) showTrouble(say("fault-recovered"), say("fault-recovered.text", { cause }));
}
