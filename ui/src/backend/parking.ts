// The commands of src-tauri/src/commands/parking.rs. They reject with a `Fault`.

import type {
  LotAdvice,
  LotHelp,
  LotMove,
  LotStanding,
  LotTier,
  Opening,
  PackPage,
  SearchProgress,
  Star,
} from "./generated";
import { Channel, invoke } from "./invoke";

export const parking = {
  slide: (step: LotMove): Promise<LotStanding> => invoke("slide_vehicle", { step }),
  undo: (): Promise<LotStanding> => invoke("undo_slide"),
  redo: (): Promise<LotStanding> => invoke("redo_slide"),
  restart: (): Promise<LotStanding> => invoke("restart_lot"),
  standing: (): Promise<LotStanding> => invoke("lot_standing"),
  findPar: (): Promise<void> => invoke("find_par"),
  advise: (help: LotHelp, report: (progress: SearchProgress) => void): Promise<LotAdvice> =>
    invoke("advise_on_lot", { help, progress: new Channel(report) }),
  possibleTargets: (): Promise<string[]> => invoke("possible_targets"),
  chooseTarget: (name: string): Promise<Opening> => invoke("choose_target", { name }),
  /** Lots are numbered from 1. */
  page: (number: number): Promise<PackPage> => invoke("pack_page", { number }),
  /** For each lot on that page. */
  starsOnPage: (number: number): Promise<Star[][]> => invoke("pack_stars", { number }),
  openInPack: (number: number): Promise<Opening> => invoke("open_pack_lot", { number }),
  openNext: (): Promise<Opening> => invoke("open_next_lot"),
  openNew: (tier?: LotTier): Promise<Opening> => invoke("open_new_lot", { tier }),
};
