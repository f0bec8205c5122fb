// Functions that are sent to the page as text. They can't use anything else from this file.

/** Starts to note the time of each frame in which something is drawn on the canvas. */
export function startCounting(selector) {
  const canvas = document.querySelector(selector);
  const pen = canvas.getContext("2d") ?? canvas.getContext("webgl");
  const calls = ["drawImage", "fillRect", "drawArrays", "drawElements"].filter((name) => name in pen);
  const times = [];
  let hasDrawn = false;
  // A trap removes itself when it is sprung, so the rest of the frame runs at full speed.
  const release = () => calls.map((name) => delete pen[name]);
  const look = () => {
    if (window.drawnAt !== times) return release();
    if (hasDrawn) times.push(performance.now());
    hasDrawn = false;
    for (const name of calls) {
      pen[name] = (...args) => {
        hasDrawn = true;
        release();
        return pen[name](...args);
      };
    }
    requestAnimationFrame(look);
  };
  window.drawnAt = times;
  window.countedFrom = performance.now();
  look();
}

export function stopCounting() {
  const [times, span] = [window.drawnAt, performance.now() - window.countedFrom];
  window.drawnAt = undefined;
  return { frames: times.length, rate: (1000 * times.length) / span };
}

/** Of 25 moments in the run, the one with the most cars on the road. `ticks` of the run are left after it. */
export async function busiestMoment(ticks) {
  const last = Math.max(0, document.querySelector(".scrubber").max - ticks);
  let busiest = { cars: -1 };
  for (let sample = 0; sample < 25; sample++) {
    const first = Math.floor((last * sample) / 24);
    const frame = await window.__TAURI_INTERNALS__.invoke("step_run", { first, count: 1 });
    const cars = new Float32Array(frame)[2];
    if (cars > busiest.cars) busiest = { tick: first, cars };
  }
  return busiest;
}

export function seek(tick) {
  const timeline = document.querySelector(".scrubber");
  timeline.value = tick;
  timeline.dispatchEvent(new Event("input"));
}

export function tick() {
  return document.querySelector(".scrubber").valueAsNumber;
}

/** Presses a button once it is there. The real pointer would take longer, and raise tooltips. */
export function press(label) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const button = scope.querySelector(`button[aria-label="${label}"]:enabled`);
  button?.click();
  return button !== null;
}

/** The middle of the board, in the window. */
export function boardMiddle() {
  const { x, y, width, height } = document.querySelector(".board").getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Starts to keep a weak reference to each element that the page makes, canvases included. */
export function trackElements() {
  window.tracked = [];
  for (const method of ["createElement", "createElementNS"]) {
    const create = document[method].bind(document);
    document[method] = (...details) => {
      const element = create(...details);
      window.tracked.push(new WeakRef(element));
      return element;
    };
  }
}

/** A page can't ask for a collection, so this provokes one. Untouched buffers take no real memory. */
export function makeGarbage() {
  return Array.from({ length: 10 }, () => new ArrayBuffer(20e6)).length;
}

/** How many of the tracked elements were ever `made`, and how many are still `alive`. */
export function countElements() {
  return { made: window.tracked.length, alive: window.tracked.filter((element) => element.deref()).length };
}

/** Promises the time from the next release of the mouse until the frame that shows the live result of its edit. */
export function timeLiveResult() {
  const panel = document.querySelector(".live");
  const before = panel.textContent;
  window.liveResultTime = new Promise((resolve) => {
    const look = (since) => {
      if (panel.textContent !== before && !panel.matches(".stale")) resolve(performance.now() - since);
      else requestAnimationFrame(() => look(since));
    };
    addEventListener("pointerup", () => look(performance.now()), { capture: true, once: true });
  });
}
