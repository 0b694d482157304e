import { expect, test } from "vitest";
import { openRepo, query } from "../src/index.ts";
import { scratchRepo } from "./testing.ts";

const lengthOf = query("length in a test", (repo, path) => repo.remember(path, () => repo.read(path)).value.length);

test("past a limit heavy values are dropped, and what was computed from them still follows the disk", () => {
  const { root, write } = scratchRepo({ "a.txt": "one" });
  const repo = openRepo(root);
  const heavy = () => repo.remember("tree", () => ({}));
  const first = heavy();
  expect(lengthOf(repo, "a.txt")).toBe(3);
  repo.workspace.shed();
  expect(heavy()).toBe(first);

  for (let index = 0; index < 10_000; index++) repo.remember(`value ${index}`, () => index);
  repo.workspace.shed();
  expect(heavy()).not.toBe(first);
  write("a.txt", "three");
  repo.workspace.recheck();
  expect(lengthOf(repo, "a.txt")).toBe(5);
});
