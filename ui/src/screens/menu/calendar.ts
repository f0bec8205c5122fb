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
    const weekday = day.toLocaleDateString("en-US", { weekday: "long", timeZone: "UTC" });
    return { date: day.toISOString().slice(0, 10), name: ["Today", "Yesterday"][ago] ?? weekday };
  });
}

/** What a tear-off calendar shows on a date. */
export function leafOf(date: string): { month: string; day: string } {
  const part = (options: Intl.DateTimeFormatOptions): string =>
    new Date(date).toLocaleDateString("en-US", { ...options, timeZone: "UTC" });
  return { month: part({ month: "short" }), day: part({ day: "numeric" }) };
}
