import { files } from "./backend/files";
import type { Opening, Scene } from "./backend/generated";
import type { Stage } from "./board/stage";
import { showParking } from "./parking/screen";
import { button } from "./shell/controls";
import { showFault, showWarnings } from "./shell/faults";
import type { Frame } from "./shell/frame";
import type { Screen } from "./shell/screen";
import { showTraffic } from "./traffic/screen";

const FIRST_LEVEL = "first-street";

/** Opens levels, and swaps one screen for the next. */
export class App {
  private shown = new AbortController();
  private isChoosing = false;

  constructor(
    private readonly frame: Frame,
    private readonly stage: Stage,
  ) {
    frame.navigation.append(
      button({ label: "Open…", icon: "open", tip: "Open a level file", keys: ["Ctrl+O"] }, () =>
        this.choose(),
      ),
    );
  }

  async start(): Promise<void> {
    const named = await files.openLaunchFile().catch(showFault);
    this.open(named ?? (await files.openBuiltIn(FIRST_LEVEL)));
  }

  private async choose(): Promise<void> {
    if (this.isChoosing) return;
    this.isChoosing = true;
    try {
      this.open(await files.openWithDialog());
    } finally {
      this.isChoosing = false;
    }
  }

  private open({ scene, warnings }: Opening): void {
    this.show(scene);
    showWarnings(warnings);
  }

  private show(scene: Scene): void {
    this.shown.abort();
    this.shown = new AbortController();
    this.frame.clear();
    const screen: Screen = { frame: this.frame, stage: this.stage, closed: this.shown.signal };
    switch (scene.kind) {
      case "parking":
        showParking(screen, scene.setting, scene.standing, (opening) => this.open(opening));
        break;
      case "traffic":
        showTraffic(screen, scene.level, scene.design);
        break;
    }
  }
}
