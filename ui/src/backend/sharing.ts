// The commands of src-tauri/src/commands/sharing.rs. They reject with a `Fault`.

import type { Codes, Opening, RecentLevel, Report } from "./generated";
import { Channel, invoke } from "./invoke";

export const sharing = {
  codes: (): Promise<Codes> => invoke("level_codes"),
  openPasted: (text: string): Promise<Opening> => invoke("open_pasted", { text }),
  /** Runs the design of this name without putting it on the board. */
  tryDesign: (name: string): Promise<Report> => invoke("try_design", { name }),
  exportPng: (): Promise<string> => invoke("export_png"),
  /** `report` hears how much is done, from 0 to 1, once a file has been chosen. */
  exportGif: (report: (done: number) => void): Promise<string> =>
    invoke("export_gif", { progress: new Channel(report) }),
  /** `ring` is called when a file is dropped on the window, or passed on by a second copy of the game. */
  watchArrivals: (ring: () => void): Promise<void> => invoke("watch_arrivals", { bell: new Channel(ring) }),
  /** The first to arrive is the file that was named on the command line. */
  openArrival: (): Promise<Opening | null> => invoke("open_arrival"),
  recent: (): Promise<RecentLevel[]> => invoke("recent_levels"),
  openRecent: (key: string): Promise<Opening> => invoke("open_recent", { key }),
  forgetRecent: (key: string): Promise<void> => invoke("forget_recent", { key }),
  /** A word that stands for what the level's file holds now, if that is not what was opened. */
  fileChange: (): Promise<string | null> => invoke("file_change"),
  reload: (): Promise<Opening> => invoke("reload_file"),
};
