// Functions that are sent to the page as text. They can't use anything else from this file.
// biome-ignore-all lint/performance/useDomNodeTextContent: the tests want the text that a player sees.

/** What a player can click, as a selector. */
export const CONTROLS = "button, a, label, summary, [role=button], [role=tab], [role=menuitem], [role=radio]";

/**
 * The centre of a control that a user could click now: enabled, at rest and not covered. It is found by
 * `selector`, and by `label` if there is one: its whole text or aria-label, or else one of its lines.
 */
export async function findControl(selector, label) {
  const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim();
  const isNamed = (element) =>
    [element.textContent, element.innerText, element.getAttribute("aria-label")].map(tidy).includes(label);
  const hasLine = (element) => element.innerText?.split("\n").map(tidy).includes(label);
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const all = [...document.querySelectorAll(selector)];
  for (const element of label === null ? all : [...all.filter(isNamed), ...all.filter(hasLine)]) {
    if (element.matches(":disabled") || element.getClientRects().length === 0) continue;
    element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const before = centre(element);
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const { x, y } = centre(element);
    if (Math.hypot(x - before.x, y - before.y) < 1 && element.contains(document.elementFromPoint(x, y))) {
      return { x, y };
    }
  }
  return null;
}

export function visibleText(selector) {
  const element = [...document.querySelectorAll(selector)].find((each) => each.getClientRects().length > 0);
  return element && { text: (element.innerText ?? element.textContent).trim() };
}

/** Starts to listen for the next event of one of `types`. */
export function expectEvent(types) {
  const done = new AbortController();
  window.expectedEvent = new Promise((resolve) => {
    for (const type of types) addEventListener(type, resolve, { capture: true, signal: done.signal });
  }).then(() => done.abort());
}

/** Waits for that event, but no longer than `timeout`, since a native dialog may have taken it. */
export async function awaitEvent(timeout) {
  await Promise.race([window.expectedEvent, new Promise((resolve) => setTimeout(resolve, timeout))]);
}

export function nextFrames() {
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => resolve(true))));
}

/**
 * Whether a board is on the screen. If the title is, this presses its Play: by script, so that the game has had no
 * input when a test begins.
 */
export function reachBoard() {
  const play = document.querySelector(".title-screen .primary");
  play?.click();
  return !play && document.querySelector(".board")?.dataset.scale !== undefined;
}
