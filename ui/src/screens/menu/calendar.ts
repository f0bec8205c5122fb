import { figure } from "../../kit/format";
import { say } from "../../kit/words";

// The days of the daily puzzle, by the player's own calendar.

/** A puzzle that was begun late in the evening must still be there in the morning. */
const DAYS_LISTED = 4;

export interface Day {
  /** Such as "2026-12-25". */
  date: string;
  name: string;
}

/** Today first, then the days before it. */
export function latestDays(now = new Date()): Day[] {
  return Array.from({ length: DAYS_LISTED }, (_, ago) => {
    const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - ago));
    const date = day.toISOString().slice(0, 10);
    return { date, name: say("day-name", { ago, date: noonOf(date) }) };
  });
}

/** What a tear-off calendar shows on a date. */
export function leafOf(date: string): { month: string; day: string } {
  const noon = { date: noonOf(date) };
  return { month: say("calendar-month", noon), day: figure(noon.date.getDate()) };
}

/** In local time, in which dates are worded. */
function noonOf(date: string): Date {
  return new Date(`${date}T12:00`);
}
