// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { Arrivals, Forecast, ForecastQuestion } from "./generated";
import { invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const forecasts = {
  arrivals: (): Promise<Arrivals> => invoke("list_arrivals"),
  /** Ends the forecast before it, whose command then rejects as cancelled. */
  ask: (question: ForecastQuestion): Promise<Forecast> => invoke("forecast", { question }),
  stop: (): Promise<void> => invoke("stop_forecast"),
};
