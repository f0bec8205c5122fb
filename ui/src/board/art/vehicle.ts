import { contrasting, css, paintwork, type Rgb } from "../palette";
import { type Art, placed } from "./pen";
import { stencil } from "./stencils";
import { paintSymbol } from "./symbols";

export interface CarLook {
  rgb: Rgb;
  symbol: number;
  braking?: boolean;
  /** The indicator that is lit: -1 for left, 1 for right. */
  indicator?: number;
}

/** A car that faces east. */
export function carArt({ rgb, symbol, braking = false, indicator = 0 }: CarLook): Art {
  return {
    key: `car ${rgb} ${symbol} ${braking} ${indicator}`,
    width: 0.96,
    height: 0.64,
    paint: (pen) => {
      const body = paintwork(rgb);
      stencil(pen, "car", css(body));
      placed(pen, { x: -0.07, y: 0 }, Math.PI / 2, () => paintSymbol(pen, symbol, 0.2, contrasting(body)));
      if (braking) stencil(pen, "brake-lights");
      if (indicator === 0) return;
      pen.scale(1, indicator);
      stencil(pen, "indicators");
    },
  };
}

/** The same car by night, with its headlights on. */
export function litCarArt(look: CarLook): Art {
  const car = carArt(look);
  return {
    ...car,
    key: `lit ${car.key}`,
    width: 1.64,
    paint: (pen) => {
      stencil(pen, "headlight-beams");
      car.paint(pen);
    },
  };
}
