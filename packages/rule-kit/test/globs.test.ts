import picomatch from "picomatch";
import { expect, test } from "vitest";
import { matchesGlob } from "../src/workspace/globs.ts";

const NAMES = [
  "a",
  "A",
  "ab",
  "a.b",
  "aXb",
  "a/b",
  "A/B.md",
  "a/b/",
  "a/b/c",
  "./a",
  "--wet",
  "--WET",
  "a_1",
  "a.",
  "é",
];

test.each(NAMES)("the plain name %s matches what it would as a glob", (glob) => {
  const matches = picomatch(glob, { dot: true, nocase: true, windows: false });
  expect(NAMES.filter((name) => matchesGlob(name, [glob]))).toEqual(NAMES.filter((name) => matches(name)));
});
