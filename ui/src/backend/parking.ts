// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { HarderLot, LotAdvice, LotFilter, LotGrade, LotHelp, LotMove, LotStanding, LotTally, LotTier, MoveList, Opening, PackList, PackPage, SearchProgress, Star, TierPage } from "./generated";
import { Channel, invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const parking = {
  slide: (step: LotMove): Promise<LotStanding> => invoke("slide_vehicle", { step }),
  undo: (): Promise<LotStanding> => invoke("undo_slide"),
  redo: (): Promise<LotStanding> => invoke("redo_slide"),
  restart: (): Promise<LotStanding> => invoke("restart_lot"),
  standing: (): Promise<LotStanding> => invoke("lot_standing"),
  /** Answers once the lot's standing has the par. The player may play meanwhile. */
  findPar: (): Promise<void> => invoke("find_par"),
  advise: (help: LotHelp, progress: (message: SearchProgress) => void): Promise<LotAdvice> => invoke("advise_on_lot", { help, progress: new Channel(progress) }),
  possibleTargets: (): Promise<Array<string>> => invoke("possible_targets"),
  chooseTarget: (name: string): Promise<Opening> => invoke("choose_target", { name }),
  /** The page of the pack that holds this lot. Lots are numbered from 1. */
  page: (number: number): Promise<PackPage> => invoke("pack_page", { number }),
  /** For each lot on that page. */
  starsOnPage: (number: number): Promise<Array<Array<Star>>> => invoke("pack_stars", { number }),
  openInPack: (number: number): Promise<Opening> => invoke("open_pack_lot", { number }),
  openNext: (): Promise<Opening> => invoke("open_next_lot"),
  /** Makes a lot and opens it. Without a tier, it is about as hard as the lot that is open. */
  openNew: (tier?: LotTier | null): Promise<Opening> => invoke("open_new_lot", { tier }),
  /** Ends the search for the par, so ask once that has answered. */
  grade: (): Promise<LotGrade | null> => invoke("grade_lot"),
  moveList: (): Promise<MoveList> => invoke("move_list"),
  /** The solution that `advise` has just given. */
  solutionList: (): Promise<MoveList> => invoke("solution_list"),
  /** Undoes or redoes until this many moves are made. */
  goToMove: (moves: number): Promise<LotStanding> => invoke("go_to_move", { moves }),
  boardLine: (): Promise<string | null> => invoke("board_line"),
  /** The page of the open pack that has this lot, or the nearest that passes the filter. */
  list: (filter: LotFilter, around: number): Promise<PackList> => invoke("pack_list", { filter, around }),
  /** Finds the pars that the pack's file doesn't state. `bell` hears now and then that `list` has more of them. */
  findPackPars: (bell: (message: null) => void): Promise<void> => invoke("find_pack_pars", { bell: new Channel(bell) }),
  stopPackPars: (): Promise<void> => invoke("stop_pack_pars"),
  tierTallies: (): Promise<Array<[LotTier, LotTally]>> => invoke("tier_tallies"),
  /** Without a lot to turn to, it is the page of the one to play next. */
  tierPage: (tier: LotTier, filter: LotFilter, around?: number | null): Promise<TierPage> => invoke("tier_page", { tier, filter, around }),
  /** Looks for a harder lot than the draft, which it leaves as it is. */
  findHarder: (): Promise<HarderLot> => invoke("find_harder_lot"),
};
