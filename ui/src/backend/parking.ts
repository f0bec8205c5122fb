// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { LotAdvice, LotHelp, LotMove, LotStanding, LotTier, Opening, PackPage, SearchProgress, Star } from "./generated";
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
};
