import { expect, test } from "vitest";
import { mouseButton } from "../src/board/mouse-button";

test.each([
  ["MacIntel", 0, true, "right"],
  ["MacIntel", 0, false, "left"],
  ["MacIntel", 1, true, "other"],
  ["Win32", 0, true, "left"],
  ["Linux x86_64", 0, true, "left"],
  ["Linux x86_64", 2, false, "right"],
])("on %s, button %i with Ctrl %s is the %s one", (platform, button, ctrlKey, meant) => {
  expect(mouseButton({ button, ctrlKey }, platform)).toBe(meant);
});
