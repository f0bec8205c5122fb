import { signal } from "@preact/signals-core";
import type { LotSetting, LotStanding } from "../../backend/generated";
import { parking } from "../../backend/parking";
import { zoomButtons } from "../../board/pointer";
import { fill, h } from "../../kit/dom";
import { within } from "../../kit/lifetime";
import { playMusic } from "../../kit/music/play";
import { follow } from "../../kit/state";
import { say, sayAround } from "../../kit/words";
import { setTopic } from "../../shared/help-topic";
import { parWords, standingWords } from "../../shared/parking/words";
import { slotsIfSeveral } from "../../shared/saves/slots";
import type { Screen } from "../../shared/screen";
import { shareButton } from "../../shared/sharing/menu";
import { gradeLabel } from "./grade";
import { legend } from "./legend";
import type { LotMode, Solution } from "./mode";
import { moveList, type Watched } from "./move-list";
import { Notice } from "./notice";
import { packList } from "./pack-list";
import { showPlaying } from "./playing";
import { showReplay } from "./replay";
import { LotScene } from "./scene";
import { starPanel } from "./stars";
import { LotStore } from "./store";
import { targetButton } from "./target";

export function showParking(screen: Screen, setting: LotSetting, standing: LotStanding): void {
  const { frame, stage, closed } = screen;
  const scene = new LotScene(stage, standing.lot);
  const store = new LotStore(standing, closed);
  const notice = new Notice();
  const shownSolution = signal<Watched>();
  const isInPack = setting.page.total > 1;
  setTopic("parking");
  playMusic("parking", closed);
  stage.show(scene, closed);
  fill(frame.title, setting.title);
  fill(
    frame.status,
    targetButton(screen, store),
    shareButton(screen, { settled: () => store.settled(), boardLine: parking.boardLine }),
    moveMeter(store, closed),
  );
  fill(frame.overlay, zoomButtons(scene), spokenLot(store, closed));
  fill(
    frame.side,
    screen.endTest ? notice.element : starPanel(store, notice.element, closed),
    slotsIfSeveral(screen, "attempt"),
    moveList(store, shownSolution, !isInPack, closed),
    isInPack ? packList(screen, setting, store) : legend(standing.lot),
  );

  let current = within(closed);
  const enter = (show: (mode: LotMode) => void): void => {
    current.abort();
    current = within(closed);
    const play = (): void => enter(showPlaying);
    const replay = (solution: Solution, leave?: () => void): void =>
      enter((mode) => showReplay(mode, solution, leave));
    show({ ...screen, closed: current.signal, setting, scene, store, notice, shownSolution, play, replay });
  };
  enter((mode) => showPlaying(mode, screen.showsSolution));
  void measure(screen, store);
}

/** Finds the par and the grade while the player plays. */
async function measure({ frame, closed }: Screen, store: LotStore): Promise<void> {
  await parking.findPar();
  await store.change(parking.standing);
  const grade = !closed.aborted && store.lot.par.kind === "exact" && (await parking.grade());
  if (grade && !closed.aborted) frame.title.append(gradeLabel(grade));
}

function moveMeter(store: LotStore, closed: AbortSignal): HTMLElement {
  const [made, par, level] = [h("div"), h("small"), h("i")];
  const label = h("div", { class: "row" }, made, par);
  const meter = h("div", { class: "meter lot-moves" }, label, h("div", { class: "gauge" }, level));
  follow(() => {
    const { lot } = store;
    const goal = "moves" in lot.par ? lot.par.moves : Infinity;
    fill(made, ...sayAround("moves-made", { figure: [h("strong", {}, `${lot.moves}`)], moves: lot.moves }));
    par.textContent = parWords(lot.par);
    level.style.width = `${Math.min(100, (100 * lot.moves) / Math.max(1, goal))}%`;
    meter.classList.toggle("over", lot.moves > goal);
  }, closed);
  return meter;
}

/** The position in words, for those who can't see the canvas. */
function spokenLot(store: LotStore, closed: AbortSignal): HTMLElement {
  const list = h("ul", { class: "spoken lot-spoken", "aria-label": say("vehicle-list") });
  follow(() => {
    const { lot } = store;
    fill(list, ...lot.vehicles.map((vehicle) => h("li", {}, standingWords(vehicle))));
  }, closed);
  return list;
}
