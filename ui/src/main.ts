import "@fontsource-variable/nunito";
import "./styles/base.css";
import "./styles/charts.css";
import "./styles/editor.css";
import "./styles/ending.css";
import "./styles/faces.css";
import "./styles/frame.css";
import "./styles/guide.css";
import "./styles/help.css";
import "./styles/import.css";
import "./styles/keyboard.css";
import "./styles/logo.css";
import "./styles/map.css";
import "./styles/menu.css";
import "./styles/packs.css";
import "./styles/parking.css";
import "./styles/progress.css";
import "./styles/score-chart.css";
import "./styles/scores.css";
import "./styles/settings.css";
import "./styles/share.css";
import "./styles/side.css";
import "./styles/sound.css";
import "./styles/themes.css";
import "./styles/title.css";
import "./styles/tools.css";
import "./styles/traffic.css";
import "./styles/trouble.css";
import { App } from "./app";
import { shell } from "./backend/shell";
import { FONTS } from "./board/art/pen";
import { readSheets } from "./board/art/stencils";
import { Stage } from "./board/stage";
import { limitContextMenu } from "./kit/context-menu";
import { showFault } from "./kit/faults";
import { Frame } from "./kit/frame";
import { locale, say, useLanguage } from "./kit/words";
import { fetchTown } from "./screens/title/town";
import { watchClosing } from "./shared/saves/closing";
import { watchSaves } from "./shared/saves/news";
import { loadPieces } from "./shared/traffic/pieces";

async function start(): Promise<void> {
  const [language, renderer] = [shell.language(), shell.renderer()];
  // Most starts end at the title, whose town Rust can work out meanwhile.
  void fetchTown();
  const wordless = Promise.all([watchClosing(), loadPieces()]);
  readSheets();
  await useLanguage(await language);
  document.documentElement.lang = locale();
  const frame = new Frame(document.body);
  const [stage] = await Promise.all([
    renderer.then((kind) => Stage.start(frame.board, kind)),
    // Text that is baked into a texture isn't drawn again when its font arrives.
    document.fonts.load(`800 1em ${FONTS}`, `A${say("levels")}`),
    watchSaves(frame),
    wordless,
  ]);
  await new App(frame, stage).start();
}

addEventListener("unhandledrejection", (event) => showFault(event.reason));
addEventListener("error", (event) => showFault(event.error ?? event.message));
limitContextMenu();
void start();
