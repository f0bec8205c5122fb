// Making a pack, handing it on as a code, and playing through it.

import { test } from "node:test";
import { clickCell, draw, folderWith, lane, shows, start } from "./playing.mjs";

const hasNames = (game, ...expected) =>
  game.waitFor(
    (expected) =>
      `${[...document.querySelectorAll(".pack-levels .words .row > span")].map((it) => it.textContent)}` ===
      expected,
    `the levels ${expected}`,
    `${expected}`,
  );

async function typeInto(game, label, text) {
  await game.click(`[aria-label="${label}"]`);
  await game.type(text);
  await game.key("Enter");
}

/** In the pack editor: a level whose cars cross the blank grid on `row`. */
async function makeLevel(game, name, brief, row) {
  await game.clickText("New level");
  await shows(game, ".editor-verdict", "Not ready");
  await typeInto(game, "The level's name", name);
  await game.clickText("Entrance");
  await clickCell(game, row, 0);
  await game.clickText("Exit");
  await clickCell(game, row, 13);
  await shows(game, ".editor-verdict", "Winnable");
  await game.clickText("Brief");
  await typeInto(game, "What the player reads first", brief);
  await game.clickText("Stars");
  await game.clickText("Suggest pars");
  await shows(game, "aside", "Three stars can be won");
  await game.clickText("Back to the pack");
  await shows(game, ".pack-levels", name);
}

test("a pack that is made in the editor is played through to three stars from its code", async (t) => {
  const author = await start(t);
  await author.clickText("Editor");
  await author.clickText("New pack");
  await shows(author, ".pack-empty", "no levels yet");
  await typeInto(author, "The pack's name", "Week <b>1</b>");
  await typeInto(author, "Author", "Class 4");
  await makeLevel(author, "Second", "Further down.", 5);
  await makeLevel(author, "First", "Straight across.", 2);
  await author.clickText("Move First up");
  await hasNames(author, "First", "Second");
  await shows(author, ".pack-check", "Every star can be earned");
  await author.clickText("Copy the code");
  await shows(author, ".toast", "copied");
  await author.key("ctrl+v");
  const code = await author.waitFor(() => document.querySelector("textarea.code")?.value);
  await author.close();

  const pupil = await start(t);
  await pupil.key("ctrl+v");
  await pupil.text("textarea.code");
  await pupil.type(code);
  await pupil.key("Enter");
  await shows(pupil, ".pack h3", "Week <b>1</b>");
  await shows(pupil, ".pack", "2 levels · By Class 4");
  await pupil.clickText("Start with First");
  for (const [brief, row, onward] of [
    ["Straight across.", 2, "Next level"],
    ["Further down.", 5, "Choose a level"],
  ]) {
    await shows(pupil, "aside", brief);
    await draw(pupil, [
      [row, 0],
      [row, 13],
    ]);
    await pupil.clickText("Simulate");
    await pupil.clickText("Skip to result");
    await pupil.text('.reward [aria-label="3 of 3 stars"]');
    await pupil.clickText(onward);
  }
  await shows(pupil, ".pack", "You have won every level, with every star.");
  await pupil.clickText("Your levels");
  await shows(pupil, ".recent .card", "2 of 2 won");
  await pupil.text(".recent .card canvas");
});

test("a pack's file is reordered by dragging, and a bad one takes nothing away", async (t) => {
  const pack = (...levels) => `{"name": "Lanes", "levels": [\n${levels.join(",\n")}]}`;
  const file = await folderWith(t, {
    "lanes.json": pack(lane("A"), lane("B"), lane("C")),
    "bad.json": pack(lane("A"), lane("B", -1)),
    "one.json": lane("D"),
  });
  const game = await start(t, { args: [file("lanes.json")] });
  await game.clickText("Edit");
  await hasNames(game, "A", "B", "C");
  const [first, last] = await game.evaluate(() =>
    [0, 2].map((index) => {
      const { x, y, width, height } = document.querySelectorAll(".grip")[index].getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }),
  );
  await game.drag([first, { ...first, y: first.y + 20 }, last]);
  await hasNames(game, "B", "C", "A");

  for (const name of ["bad.json", "one.json"]) {
    await game.clickText("Add levels…");
    await game.clickText("Open a file…");
    await game.chooseFile("Open a level", file(name));
    if (name !== "bad.json") continue;
    await shows(game, ".problems", 'Line 3, column 22Level 2, "B": "budget"');
    await game.clickText("OK");
  }
  await hasNames(game, "B", "C", "A", "D");
  await game.clickText("Save");
  await shows(game, ".toast", "Saved as lanes.json");
  await game.clickText("Play the pack");
  await game.clickText("Start with B");
  await shows(game, "h1", "Level 1");
});
