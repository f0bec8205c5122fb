import { parking } from "../../backend/parking";
import { button } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { historyButtons } from "../../kit/history";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { playEnding } from "../../kit/music/play";
import { play } from "../../kit/sound/play";
import { distinct, follow, onChange } from "../../kit/state";
import { labelled, say } from "../../kit/words";
import { newPuzzle } from "../../shared/parking/new-puzzle";
import { endTestButton } from "../../shared/progress/panels";
import { LotHints } from "./hints";
import { LotInput } from "./input";
import type { LotMode } from "./mode";
import { openNextLot } from "./pack-list";

/** In seconds. The last slide is heard first. */
const WIN_DELAY = 0.15;

/** The player's own game: the pointer and keys on the board, and the buttons under it. */
export function showPlaying(mode: LotMode, solvesAtOnce = false): void {
  const { frame, scene, store, setting, closed, endTest } = mode;
  const input = new LotInput(scene, store, closed);
  const hints = new LotHints(mode);

  const showSolution = async (leave?: () => void): Promise<void> => {
    const solution = await hints.ask("solution");
    if (solution) mode.replay(solution, leave);
  };
  if (solvesAtOnce) void showSolution(endTest);

  const history = historyButtons(
    store,
    { commands: parking, reach: ({ lot }) => lot, look: "quiet" },
    closed,
  );
  const restart = button({ ...labelled("lot-restart"), icon: "restart", keys: KEYS.restart }, () =>
    store.change(parking.restart).then(() => play("erase")),
  );
  const hint = button({ ...labelled("lot-hint"), icon: "hint", keys: KEYS.hint }, async () => {
    const vehicle = await hints.giveHint();
    if (vehicle !== undefined) input.select(vehicle);
  });
  const solve = button(
    {
      ...labelled("lot-solve", { isTest: endTest !== undefined }),
      icon: "play",
      keys: KEYS.showWayOut,
    },
    () => showSolution(),
  );
  const fresh = button(
    {
      ...labelled("lot-new"),
      icon: "plus",
      keys: setting.hasNext ? undefined : KEYS.nextLevel,
    },
    async () => mode.open(await newPuzzle()),
  );
  const next =
    setting.hasNext &&
    button({ ...labelled("lot-next"), icon: "right", keys: KEYS.nextLevel }, async () => {
      const opening = await openNextLot(setting);
      if (opening) mode.open(opening);
    });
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
  onChange(
    distinct(() => store.lot.won),
    (won) => won && playEnding("won", WIN_DELAY),
    closed,
  );
  follow(() => {
    const { lot, sawSolution } = store.standing;
    restart.disabled = !lot.canUndo && !sawSolution;
    hint.disabled = solve.disabled = lot.won;
    onward.classList.toggle("primary", lot.won);
    banner.textContent = say("lot-won-banner", { moves: lot.moves });
    if (!lot.won) banner.remove();
    else if (!banner.isConnected) frame.overlay.append(banner);
  }, closed);
}
