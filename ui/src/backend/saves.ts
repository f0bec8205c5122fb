// The commands of src-tauri/src/commands/{saves,closing}.rs. They reject with a `Fault`.

import type { Choice, Menu, Opening, Progress, SaveNews, SlotChange } from "./generated";
import { Channel, invoke } from "./invoke";

export const saves = {
  /** Resolves to the settings. */
  watch: (hear: (news: SaveNews) => void): Promise<Record<string, unknown>> =>
    invoke("watch_saves", { news: new Channel(hear) }),
  retry: (): Promise<void> => invoke("retry_saving"),
  /** The window waits a few seconds after `hear`, until `readyToClose` is called. */
  watchClosing: (hear: () => void): Promise<void> => invoke("watch_closing", { notice: new Channel(hear) }),
  readyToClose: (): Promise<void> => invoke("ready_to_close"),
  setSetting: (key: string, value: unknown): Promise<void> => invoke("set_setting", { key, value }),
  resume: (): Promise<Opening> => invoke("resume"),
  menu: (dates: string[]): Promise<Menu> => invoke("level_menu", { dates }),
  open: (choice: Choice): Promise<Opening> => invoke("open_choice", { choice }),
  progress: (): Promise<Progress> => invoke("level_progress"),
  changeSlots: (change: SlotChange): Promise<Opening | null> => invoke("change_slots", { change }),
};
