import Ajv from "ajv";
import { expect, test } from "vitest";

const FILES: Record<string, object> = import.meta.glob("../../levels/**/*.json", {
  eager: true,
  import: "default",
});

function validator(name: string): (file: unknown) => string {
  const ajv = new Ajv();
  const validate = ajv.compile(FILES[`../../levels/schemas/${name}.json`] ?? {});
  return (file) => (validate(file) ? "" : ajv.errorsText(validate.errors));
}

test.each([
  ["level", /campaign\/levels\/|brief-example/],
  ["design", /campaign\/(solutions|starters|tempting)\//],
])("every built-in %s fits its schema", (name, paths) => {
  const errorsOf = validator(name);
  const files = Object.entries(FILES).filter(([path]) => paths.test(path));
  expect(files.length).toBeGreaterThan(30);
  for (const [path, file] of files) expect(errorsOf(file), path).toBe("");
});

test("a misspelt key or a bad value is marked, and a comment is not", () => {
  const [errorsOf, example] = [validator("level"), FILES["../../levels/brief-example.json"]];
  expect(errorsOf({ ...example, $schema: "level.json", comment: "easy" })).toBe("");
  expect(errorsOf({ ...example, budgte: 1 })).toContain("additional properties");
  expect(errorsOf({ ...example, grid: { rows: 257, column: 1 } })).toContain("<= 256");
  expect(validator("lot")(example)).toContain("required property");
});
