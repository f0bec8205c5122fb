// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { CellArea, Codes, Demonstration, DraftCard, DraftEdit, DraftSketch, DraftStart, DraftVerdict, DraftView, EditorView, LevelClip, Opening, ParVerdict, TestStars, Theme, TrafficEdit } from "./generated";
import { Channel, invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const editor = {
  start: (start: DraftStart): Promise<EditorView> => invoke("start_draft", { start }),
  open: (id: string): Promise<EditorView> => invoke("open_draft", { id }),
  /** The draft that an earlier page has left open, or else an earlier run of the game. */
  resume: (): Promise<EditorView | null> => invoke("resume_draft"),
  /** Leaves the editor. The draft stays among the saves. */
  close: (): Promise<void> => invoke("drop_draft"),
  drafts: (): Promise<Array<DraftCard>> => invoke("list_drafts"),
  delete: (id: string): Promise<void> => invoke("delete_draft", { id }),
  preview: (edit: DraftEdit): Promise<DraftView> => invoke("preview_draft", { edit }),
  edit: (edit: DraftEdit): Promise<EditorView> => invoke("edit_draft", { edit }),
  /** With `revises`, it is about `revise`. */
  sketch: (edit: TrafficEdit, revises: boolean): Promise<DraftSketch> => invoke("sketch_draft", { edit, revises }),
  /** Makes the edit instead of the last one, as a further step to undo. */
  revise: (edit: DraftEdit): Promise<EditorView> => invoke("revise_draft", { edit }),
  copyArea: (area: CellArea): Promise<LevelClip> => invoke("copy_draft_area", { area }),
  undo: (): Promise<EditorView> => invoke("undo_draft"),
  redo: (): Promise<EditorView> => invoke("redo_draft"),
  /** Ends the search before it, whose command then rejects as cancelled. */
  judge: (thorough: boolean): Promise<DraftVerdict> => invoke("judge_draft", { thorough }),
  /** Takes turns with `judge`. There is nothing for a draft without pars. */
  judgePars: (): Promise<ParVerdict | null> => invoke("judge_pars"),
  /** It doesn't set them. */
  suggestPars: (): Promise<ParVerdict> => invoke("suggest_pars"),
  stopJudging: (): Promise<void> => invoke("stop_judging"),
  playTest: (): Promise<Opening> => invoke("play_test"),
  testStars: (): Promise<TestStars> => invoke("test_stars"),
  /** Runs a win that the searches have found, in the play-test. */
  watchWin: (at_par: boolean): Promise<Demonstration> => invoke("watch_found_win", { at_par }),
  /** Makes the design of the play-test the draft's starter. */
  adoptStarter: (): Promise<EditorView> => invoke("adopt_starter"),
  /** Opens the file that the draft is saved in, as any level. */
  playSaved: (): Promise<Opening> => invoke("play_saved_draft"),
  /** The work that goes with the level is a win that the searches have found. */
  codes: (): Promise<Codes> => invoke("draft_codes"),
  exportPng: (theme?: Theme | null): Promise<string> => invoke("export_draft_png", { theme }),
  exportGif: (progress: (message: number) => void, theme?: Theme | null): Promise<string> => invoke("export_draft_gif", { progress: new Channel(progress), theme }),
  /** Shows the dialog if `ask` is set, or if the draft has no file that is safe to replace. */
  save: (ask: boolean): Promise<EditorView> => invoke("save_draft", { ask }),
};
