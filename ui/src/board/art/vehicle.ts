import { contrasting, css, PALETTE, paintwork, type Rgb, shade } from "../palette";
import { type Art, circle, fillPath, line, placed, slab, strokePath } from "./pen";
import { paintSymbol } from "./symbols";

export interface CarLook {
  rgb: Rgb;
  symbol: number;
  braking?: boolean;
  /** The indicator that is lit: -1 for left, 1 for right. */
  indicator?: number;
}

const GLASS = "#223044";

/** A car that faces east. Its white rim keeps it visible on ground of its own colour. */
export function carArt({ rgb, symbol, braking = false, indicator = 0 }: CarLook): Art {
  return {
    key: `car ${rgb} ${symbol} ${braking} ${indicator}`,
    width: 0.96,
    height: 0.64,
    paint: (pen) => {
      const body = paintwork(rgb);
      const corners = [0.1, 0.16, 0.16, 0.1];
      fillPath(slab(pen, 0, 0, 0.84, 0.52, 0.2), PALETTE.shadow);
      for (const x of [-0.21, 0.21]) fillPath(slab(pen, x, 0, 0.15, 0.49, 0.03), PALETTE.ink);
      strokePath(slab(pen, 0, 0, 0.73, 0.4, corners), PALETTE.white, 0.045);
      fillPath(pen, css(body));
      fillPath(slab(pen, -0.04, 0, 0.46, 0.32, [0.07, 0.12, 0.12, 0.07]), GLASS);
      fillPath(slab(pen, -0.07, 0, 0.27, 0.325, 0.04), css(shade(body, 0.12)));
      strokePath(line(pen, 0.12, -0.08, 0.135, 0), "rgba(255, 255, 255, 0.55)", 0.022);
      placed(pen, { x: -0.07, y: 0 }, Math.PI / 2, () => paintSymbol(pen, symbol, 0.18, contrasting(body)));
      for (const side of [-1, 1]) {
        fillPath(slab(pen, 0.315, 0.115 * side, 0.05, 0.08, 0.025), "#fff6cf");
        if (braking) fillPath(circle(pen, -0.38, 0.125 * side, 0.09), "rgba(255, 50, 40, 0.45)");
        fillPath(slab(pen, -0.35, 0.125 * side, 0.045, 0.1, 0.02), braking ? "#ff4438" : "#7d1f22");
      }
      if (indicator === 0) return;
      for (const x of [-0.31, 0.29]) {
        fillPath(circle(pen, x, 0.2 * indicator, 0.1), "rgba(255, 182, 39, 0.45)");
        fillPath(circle(pen, x, 0.2 * indicator, 0.05), "#ffd24d");
      }
    },
  };
}
