import { expect, test } from "vitest";
import { Mirror } from "../src/backend/mirror";
import { patched } from "../src/backend/patch";

test("changes are made in order, and carry on after a refusal", async () => {
  const mirror = new Mirror("");
  void mirror.change(() => new Promise((resolve) => setTimeout(resolve, 5, "slow")));
  const refused = mirror.change(() => Promise.reject("no"));
  void mirror.change(async () => `${mirror.view}, quick`);
  await expect(refused).rejects.toBe("no");
  await mirror.settled();
  expect([mirror.view, mirror.isBusy]).toEqual(["slow, quick", false]);
});

test("a refusal that nobody catches is reported as unhandled, which is how the player hears of it", async () => {
  const others = process.listeners("unhandledRejection");
  process.removeAllListeners("unhandledRejection");
  const reported = new Promise((resolve) => process.once("unhandledRejection", resolve));
  void new Mirror(0).change(() => Promise.reject("too dear"));
  expect(await reported).toBe("too dear");
  for (const listener of others) process.on("unhandledRejection", listener);
});

test("nothing is sent once the screen has closed", async () => {
  const mirror = new Mirror("before", AbortSignal.abort());
  await mirror.change(async () => "after");
  expect(mirror.view).toBe("before");
});

test("a question is about the view after the changes before it, and those after it wait", async () => {
  const mirror = new Mirror("first");
  const slowly = (value) => new Promise((resolve) => setTimeout(resolve, 5, value));
  void mirror.change(() => slowly("second"));
  const answer = mirror.ask((view) => slowly(view).then((asked) => [asked, mirror.view]));
  void mirror.change(async () => "third");
  expect(await answer).toEqual(["second", "second"]);
  await mirror.settled();
  expect(mirror.view).toBe("third");
});

test("a patch keeps stretches of each list, in any order, and puts new items between them", () => {
  const before = {
    lanes: ["a", "b", "c", "d"],
    controls: ["e"],
    routes: ["f"],
    rightOfWay: ["g"],
    crawling: ["h"],
    picture: ["i"],
  };
  const lanes = [{ kept: [2, 4] }, { new: "x" }, { kept: [0, 1] }];
  expect(
    patched(before, {
      lanes,
      controls: [],
      routes: [{ new: "y" }],
      rightOfWay: [{ kept: [0, 1] }],
      crawling: [],
      picture: [{ kept: [0, 1] }],
    }),
  ).toEqual({
    lanes: ["c", "d", "x", "a"],
    controls: [],
    routes: ["y"],
    rightOfWay: ["g"],
    crawling: [],
    picture: ["i"],
  });
});
