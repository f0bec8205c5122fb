import { parking } from "../backend/parking";
import { endTestButton } from "../progress/panels";
import { button } from "../shell/controls";
import { fill, h } from "../shell/dom";
import { count } from "../shell/format";
import { historyButtons } from "../shell/history";
import { KEYS } from "../shell/keymap";
import { onClose } from "../shell/screen";
import { play } from "../sound/play";
import { Adviser } from "./adviser";
import { Hands } from "./hands";
import { newPuzzle } from "./new-puzzle";
import type { LotMode } from "./screen";

/** In seconds. The last slide is heard first. */
const WIN_DELAY = 0.15;

/** The player's own game: the hands on the board, and the buttons under it. */
export function showPlaying(mode: LotMode): void {
  const { frame, scene, attendant, setting, closed, endTest } = mode;
  const hands = new Hands(scene, attendant, closed);
  const adviser = new Adviser(mode);

  const history = historyButtons(attendant, { commands: parking, reach: ({ lot }) => lot }, closed);
  const restart = button(
    { label: "Restart", icon: "restart", tip: "Go back to the start", keys: KEYS.restart },
    () => attendant.change(parking.restart).then(() => play("erase")),
  );
  const hint = button(
    { label: "Hint", icon: "hint", tip: "Show the best next move. Hints cost no star", keys: KEYS.hint },
    async () => {
      const vehicle = await adviser.giveHint();
      if (vehicle !== undefined) hands.select(vehicle);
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
      const solution = await adviser.ask("solution");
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
  let wasWon = attendant.lot.won;
  attendant.watch(({ lot, sawSolution }) => {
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
