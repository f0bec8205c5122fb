import { endingBar, flowingBar, type Note, waitingBar } from "./arrangement";
import { SECTION_BARS } from "./form";
import { approach, type Ending, type Mood } from "./mood";
import { stepSeconds, stepsInBar, type Tune } from "./tunes";

/** The strain at which the harmony starts to wait, and the lower one at which it goes on. */
const [TENSE, RELIEVED] = [0.55, 0.4];

export interface Step {
  /** Those that start in this step. Their `step` is counted from it, with any swing. */
  notes: Note[];
  /** The notes from before must end here, since they belong to another chord. */
  isBreak: boolean;
}

/** Goes through a tune step by step. Voices come and go on any step, and the harmony turns only with a bar. */
export class Composer {
  private step = 0;
  private mood?: Mood;
  private isWaiting = false;
  private ending?: Ending;
  private isBreak = false;

  constructor(
    private readonly tune: Tune,
    private readonly seed: number,
    private bar = 0,
  ) {}

  /** The first bar of the section after this one. */
  get nextSection(): number {
    return SECTION_BARS * (Math.floor(this.bar / SECTION_BARS) + 1);
  }

  /** Breaks off for the bar that ends a run. The next section follows it. */
  end(ending: Ending): void {
    if (!this.ending) this.bar = this.nextSection - 1;
    [this.ending, this.step, this.isBreak, this.mood] = [ending, 0, true, undefined];
  }

  next(wanted: Mood): Step {
    const { tune, step, isBreak } = this;
    this.mood = approach(this.mood ?? wanted, wanted, stepSeconds(tune));
    if (step === 0) this.isWaiting = this.mood.strain > (this.isWaiting ? RELIEVED : TENSE);
    const late = step % 2 === 1 ? (tune.swing ?? 0) : 0;
    const notes = this.notesOfBar(this.mood)
      .filter((note) => Math.floor(note.step) === step)
      .map((note) => ({ ...note, step: note.step - step + late }));
    [this.step, this.isBreak] = [(step + 1) % stepsInBar(tune), false];
    if (this.step === 0) [this.bar, this.ending] = [this.bar + 1, undefined];
    return { notes, isBreak };
  }

  private notesOfBar({ flow, strain }: Mood): Note[] {
    if (this.ending) return endingBar(this.tune, this.ending);
    if (this.isWaiting) return waitingBar(this.tune, this.bar);
    return flowingBar(this.tune, this.seed, this.bar, flow * (1 - strain));
  }
}
