import type { Point } from "../../board/geometry";

/** Moves neighbours along a way apart, each by half of what they lack of `gap`. */
export function spacedOut(points: Point[], gap: number): Point[] {
  return points.map((point, index) => {
    const moved = { ...point };
    for (const other of [points[index - 1], points[index + 1]]) {
      if (!other) continue;
      const [x, y] = [point.x - other.x, point.y - other.y];
      const distance = Math.hypot(x, y);
      const share = distance > 0 ? Math.max(0, gap - distance) / (2 * distance) : 0;
      moved.x += share * x;
      moved.y += share * y;
    }
    return moved;
  });
}
