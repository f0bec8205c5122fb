import { expect, test } from "vitest";
import { Mirror } from "../src/backend/mirror";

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
