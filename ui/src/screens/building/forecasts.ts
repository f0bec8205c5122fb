import { batch, signal } from "@preact/signals-core";
import { forecasts } from "../../backend/forecasts";
import type {
  Cell,
  DesignView,
  Forecast,
  ForecastQuestion,
  Report,
  VehicleKind,
} from "../../backend/generated";
import { hasCell, sameCell } from "../../board/geometry";
import { failedAs } from "../../kit/faults";
import { seconds } from "../../kit/format";
import { onClose } from "../../kit/lifetime";
import { setSetting, setting } from "../../kit/settings";
import { watch } from "../../kit/state";
import { say, sentences } from "../../kit/words";
import { vehicleCount } from "../../shared/traffic/flows";
import type { Mode } from "../../shared/traffic/mode";
import type { Retiming } from "./retiming";

export const isLive = (): boolean => setting("live", [true, false]);
export const setLive = (live: boolean): void => setSetting("live", live);

/** Asks Rust, after every change, what the design would do. Each question ends the one before. */
export class Forecasts {
  readonly latest = signal<Forecast>();
  /** The report on the design as it was before the last change. */
  readonly earlier = signal<Report>();
  /** Whether `latest` is about a design that has since changed. */
  readonly isStale = signal(true);
  /** The route that gets a diagram, while one is shown. */
  readonly route = signal<number>();
  private settled?: { design: DesignView; report?: Report };
  private asked = 0;

  constructor(
    private readonly mode: Mode,
    retiming: Retiming,
  ) {
    const { store, memory, closed } = mode;
    watch(
      (): [DesignView, ForecastQuestion] => [
        store.design,
        {
          run: isLive() || store.design === memory.lastDesign,
          route: this.route.value ?? null,
          trial: retiming.trial.value ?? null,
        },
      ],
      ([design, question]) => this.ask(design, question),
      closed,
    );
    onClose(closed, () => {
      this.asked++;
      void forecasts.stop();
    });
  }

  /** The load of the approach on a cell, and its delay and queue if they are known. */
  describe(cell: Cell | undefined): string {
    const { load, holdups } = this.latest.value?.approaches.find((it) => sameCell(it.cell, cell)) ?? {};
    return sentences([
      cell && load && say("hover-load", { ...load, who: vehicleCount(load.cars, this.kindsAt(cell)) }),
      holdups && say("hover-holdups", { delay: seconds(holdups.delay), queue: holdups.queue }),
    ]);
  }

  private kindsAt(cell: Cell): VehicleKind[] {
    const { level, design } = this.mode.store;
    return design.routes.flatMap(
      ({ flow, cells }) => (hasCell(cells, cell) && level.flows[flow]?.kind) || [],
    );
  }

  private async ask(design: DesignView, question: ForecastQuestion): Promise<void> {
    const number = ++this.asked;
    this.isStale.value = true;
    try {
      const forecast = await forecasts.ask(question);
      if (number === this.asked) batch(() => this.take(forecast, design, question));
    } catch (reason) {
      if (!failedAs(reason, "cancelled")) throw reason;
    }
  }

  private take(forecast: Forecast, design: DesignView, { trial }: ForecastQuestion): void {
    if (trial || design !== this.settled?.design) this.earlier.value = this.settled?.report;
    if (!trial) this.settled = { design, report: forecast.report ?? undefined };
    this.latest.value = forecast;
    this.isStale.value = false;
  }
}
