import { expect, test } from "vitest";
import { Latest } from "../src/backend/latest";

test("only the first and the latest of many questions are sent", async () => {
  const answers = [];
  const latest = new Latest(
    async (question) => question * 10,
    (answer) => answers.push(answer),
  );
  for (const question of [1, 2, 3, 4]) latest.ask(question);
  await new Promise(setImmediate);
  expect(answers).toEqual([10, 40]);
});

test("an answer that was given up on is dropped", async () => {
  const answers = [];
  const latest = new Latest(
    async (question) => question,
    (answer) => answers.push(answer),
  );
  latest.ask("old");
  latest.forget();
  latest.ask("new");
  await new Promise(setImmediate);
  expect(answers).toEqual(["new"]);
});
