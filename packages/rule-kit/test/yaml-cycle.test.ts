import { expect, test } from "vitest";
import { parseYaml } from "../src/yaml.ts";

test("an alias inside its own anchor is refused, so that no caller meets an endless value", () => {
  expect(parseYaml("a: &x [*x]")).toEqual({ fault: "an alias stands inside the value that it names", offset: 7 });
  expect(parseYaml("a: &x [1]\nb: [*x]").value).toEqual({ a: [1], b: [[1]] });
});
