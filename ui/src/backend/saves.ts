// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { CampaignMap, Choice, LevelPlace, Menu, Opening, Progress, SavedSettings, SaveNews, SettingValue, SlotChange, Thumbnail } from "./generated";
import { Channel, invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const saves = {
  /** A page begins with this, which clears away what an earlier page has left and answers with the settings. From now on `news` gets what the player should hear about their saves. */
  watch: (news: (message: SaveNews) => void): Promise<SavedSettings> => invoke("watch_saves", { news: new Channel(news) }),
  retry: (): Promise<void> => invoke("retry_saving"),
  /** `notice` hears when the window is about to close. That waits a few seconds for `readyToClose`. */
  watchClosing: (notice: (message: null) => void): Promise<void> => invoke("watch_closing", { notice: new Channel(notice) }),
  readyToClose: (): Promise<void> => invoke("ready_to_close"),
  setSetting: (key: string, value: SettingValue): Promise<void> => invoke("set_setting", { key, value }),
  resume: (): Promise<Opening> => invoke("resume"),
  /** Its cards come without their pictures. */
  menu: (dates: Array<string>): Promise<Menu> => invoke("level_menu", { dates }),
  cardPicture: (choice: Choice): Promise<Thumbnail | null> => invoke("card_picture", { choice }),
  /** The campaign as an island, which grows with the wins. */
  campaignMap: (): Promise<CampaignMap> => invoke("campaign_map"),
  open: (choice: Choice): Promise<Opening> => invoke("open_choice", { choice }),
  progress: (): Promise<Progress> => invoke("level_progress"),
  place: (): Promise<LevelPlace | null> => invoke("level_place"),
  changeSlots: (change: SlotChange): Promise<Opening | null> => invoke("change_slots", { change }),
};
