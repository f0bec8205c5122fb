import { parking } from "../../backend/parking";
import { button } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { count } from "../../kit/format";
import { historyButtons } from "../../kit/history";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { play } from "../../kit/sound/play";
import { newPuzzle } from "../../shared/parking/new-puzzle";
import { endTestButton } from "../../shared/progress/panels";
import { LotHints } from "./hints";
import { LotInput } from "./input";
import type { LotMode } from "./mode";

/** In seconds. The last slide is heard first. */
const WIN_DELAY = 0.15;

/** The player's own game: the pointer and keys on the board, and the buttons under it. */
export function showPlaying(mode: LotMode): void {
  const { frame, scene, store, setting, closed, endTest } = mode;
  const input = new LotInput(scene, store, closed);
  const hints = new LotHints(mode);

  const history = historyButtons(store, { commands: parking, reach: ({ lot }) => lot }, closed);
  const restart = button(
    { label: "Restart", icon: "restart", tip: "Go back to the start", keys: KEYS.restart },
    () => store.change(parking.restart).then(() => play("erase")),
  );
  const hint = button(
    { label: "Hint", icon: "hint", tip: "Show the best next move. Hints cost no star", keys: KEYS.hint },
    async () => {
      const vehicle = await hints.giveHint();
      if (vehicle !== undefined) input.select(vehicle);
    },
  );
  const solve = button(
    {
      label: "Show solution",
      icon: "play",
      tip: `Watch the way out from here${endTest ? "" : ". The par star then takes a restart"}`,
      keys: KEYS.showWayOut,
    },
    async () => {
      const solution = await hints.ask("solution");
      if (solution) mode.replay(solution);
    },
  );
  const fresh = button(
    {
      label: "New puzzle",
      icon: "plus",
      tip: "Make a lot about as hard as this one",
      keys: setting.hasNext ? undefined : KEYS.nextLevel,
    },
    async () => mode.open(await newPuzzle()),
  );
  const next =
    setting.hasNext &&
    button(
      { label: "Next lot", icon: "right", tip: "Go on to the next lot", keys: KEYS.nextLevel },
      async () => mode.open(await parking.openNext()),
    );
  const onward = endTest ? endTestButton(endTest) : next || fresh;
  onward.classList.add("main-action");
  fill(
    frame.bar,
    h(
      "div",
      { class: "lot-bar" },
      ...history,
      restart,
      h("hr"),
      hint,
      solve,
      h("span"),
      next && fresh,
      onward,
    ),
  );

  const banner = h("div", { class: "banner good", role: "alert" });
  onClose(closed, () => banner.remove());
  let wasWon = store.lot.won;
  store.watch(({ lot, sawSolution }) => {
    if (lot.won && !wasWon) play("win", { delay: WIN_DELAY });
    wasWon = lot.won;
    restart.disabled = !lot.canUndo && !sawSolution;
    hint.disabled = solve.disabled = lot.won;
    onward.classList.toggle("primary", lot.won);
    banner.textContent = `You win! Out in ${count(lot.moves, "move")}`;
    if (!lot.won) banner.remove();
    else if (!banner.isConnected) frame.overlay.append(banner);
  }, closed);
}
