// Playing in other languages.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./harness/index.mjs";
import { cells, draw, hasLeft, shows, start } from "./playing.mjs";

/** Returns a function that gives a one-line message of a translation, or one of its attributes. */
function wordsOf(locale) {
  const folder = join(ROOT, "src-tauri/crates/words/locales", locale);
  const files = ["campaign.ftl", ...readdirSync(join(folder, "page")).map((name) => `page/${name}`)];
  const text = files.map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
  return (id, attribute) => {
    const rest = attribute ? `.*\\n(?: .*\\n)*? +\\.${attribute} =` : "";
    return new RegExp(`^${id} =${rest} (.+)$`, "m").exec(text)[1];
  };
}

const hasNoEnglish = (game, selector) =>
  game.text(selector).then((text) => assert.doesNotMatch(text.replace(/Ctrl|Shift|Enter/g, ""), /[a-z]{3}/i));

test("the language is changed to Chinese in a level, which is then won with the work done before", async (t) => {
  const [game, say] = [await start(t), wordsOf("zh-Hans")];
  const street = (from, to) =>
    draw(game, [
      [3, from],
      [3, to],
    ]);
  await street(0, 4);
  await hasLeft(game, "$8,000");
  await game.clickText("Settings");
  await game.clickText("简体中文");
  await shows(game, "dialog.settings", say("settings-language-remark"));
  await game.clickText(say("done"));
  await shows(game, "h1", say("campaign-first-street"));
  await shows(game, "aside", say("campaign-first-street", "brief"));
  assert.equal(await game.evaluate(() => document.documentElement.lang), "zh-Hans");
  assert.ok(
    await game.evaluate(() =>
      [...document.fonts].some((it) => it.family === "Hanzi" && it.status === "loaded"),
    ),
  );

  // The explanation of a loss is worded by Rust, and its places still lead to the board.
  await game.clickText(say("simulate"));
  await game.text(".result .note.bad button.link");
  await hasNoEnglish(game, ".result .note.bad");
  await game.key("Escape");
  await game.text(".lesson");
  await street(4, 9);
  await game.clickText(say("simulate"));
  await game.clickText(say("skip-to-result"));
  await shows(game, ".reward", say("praise-three-stars"));
  await hasNoEnglish(game, ".reward");
});

test("the editor shows a colour by the player's word for it, and takes that word or a CSS name", async (t) => {
  const [game, say] = [await start(t, { env: { LANGUAGE: "de" } }), wordsOf("de")];
  for (const id of ["editor-open", "draft-start-traffic"]) await game.clickText(say(id));
  const field = `input[aria-label="${say("cars-color")}"]`;
  const reads = (word) =>
    game.waitFor((field, word) => document.querySelector(field)?.value === word, word, field, word);
  await reads("Rot");
  for (const [typed, shown] of [
    ["blau", "Blau"],
    ["green", "Grün"],
    ["teal", "teal"],
  ]) {
    await game.click(field);
    await game.type(typed);
    await game.key("Enter");
    await reads(shown);
  }
});

test("a Russian system gets Russian, and a level is won on its keyboard", async (t) => {
  const [game, say] = [await start(t, { env: { LANGUAGE: "ru_RU" } }), wordsOf("ru")];
  // X takes up the keyboard that xdotool types on, with a layout of its own, at the first key.
  await game.key("Escape");
  execFileSync("setxkbmap", ["ru"], { env: game.env });
  await shows(game, "h1", say("campaign-first-street"));
  await game.evaluate(() => addEventListener("keydown", ({ key }) => (window.lastKey = key), true));
  // X's codes for the keys that bear D, R, Z and N on an American keyboard.
  const [erase, road, undo, next] = ["40", "27", "ctrl+52", "57"];
  const isChosen = (tool) => game.text(`[data-tool="${tool}"][aria-pressed="true"]`);
  await game.key(erase);
  await isChosen("delete");
  assert.equal(await game.evaluate(() => window.lastKey), "в");
  await game.key(road);
  await isChosen("road");

  const at = await cells(game);
  await game.clickAt(at(3, 1));
  await hasLeft(game, "11\u00a0000\u00a0$");
  await game.key(undo);
  await hasLeft(game, "12\u00a0000\u00a0$");
  await game.drag([at(3, 0), at(3, 9)]);
  await hasLeft(game, "4\u00a0000\u00a0$");
  await game.key("Space");
  await game.clickText(say("skip-to-result"));
  await shows(game, ".reward", say("praise-three-stars"));
  await hasNoEnglish(game, ".reward");
  await game.key(next);
  await shows(game, "h1", say("campaign-duck-pond"));
});
