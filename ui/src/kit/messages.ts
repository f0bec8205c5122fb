// Generated from the English Fluent files by `npm run messages`.

/** The id of each message, with the names of its variables. */
export interface Messages {
  "levels": never;
  "levels.tip": never;
  "open-level": never;
  "open-level.tip": never;
}
