// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { Codes, Opening, RecentCard, RecentLevel, Report, Theme } from "./generated";
import { Channel, invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const sharing = {
  codes: (): Promise<Codes> => invoke("level_codes"),
  openPasted: (text: string): Promise<Opening> => invoke("open_pasted", { text }),
  /** Runs the design of this name without putting it on the board. */
  tryDesign: (name: string): Promise<Report> => invoke("try_design", { name }),
  exportPng: (theme?: Theme | null): Promise<string> => invoke("export_png", { theme }),
  /** `progress` hears how much is done, from 0 to 1. It first hears 0, once the player has chosen a file. */
  exportGif: (progress: (message: number) => void, theme?: Theme | null): Promise<string> => invoke("export_gif", { progress: new Channel(progress), theme }),
  /** `bell` hears when a file is dropped on the window, or passed on by a second copy of the game. */
  watchArrivals: (bell: (message: null) => void): Promise<void> => invoke("watch_arrivals", { bell: new Channel(bell) }),
  /** Opens the file that has arrived, if one has. The first is the one that was named on the command line. */
  openArrival: (): Promise<Opening | null> => invoke("open_arrival"),
  recent: (): Promise<Array<RecentLevel>> => invoke("recent_levels"),
  recentCard: (key: string): Promise<RecentCard> => invoke("recent_card", { key }),
  openRecent: (key: string): Promise<Opening> => invoke("open_recent", { key }),
  forgetRecent: (key: string): Promise<void> => invoke("forget_recent", { key }),
  /** A word that stands for what the level's file holds now, if that is not what was opened. */
  fileChange: (): Promise<string | null> => invoke("file_change"),
  reload: (): Promise<Opening> => invoke("reload_file"),
};
