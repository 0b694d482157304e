import { expect, test } from "vitest";
import { nearest } from "../src/index.ts";

test.each([
  ["a swap", "fier", "fire fired", "fire"],
  ["a plural", "shelf_name", "shelf_names shelf_game", "shelf_names"],
  ["a longer name, not an edit", "TileOuterGlaze", "TileOtherGlaze TileOuterGlazeSpec", "TileOuterGlazeSpec"],
  ["a longer name, not a shorter", "kiln_version", "version max_kiln_version", "max_kiln_version"],
  ["an edit, not a longer word", "rest", "reset restart", "reset"],
  ["a word cut short", "MazeConfiguration", "MazeConfig", "MazeConfig"],
  ["the twin in the same letter case", "Cleint", "client Client", "Client"],
  ["a name that is listed twice", "rest", "reset reset", "reset"],
  ["no opposite", "get_heat", "set_heat", undefined],
  ["no opposite", "TileInputGlaze", "TileOutputGlaze", undefined],
  ["no negation", "register", "unregister", undefined],
  ["no negation", "--no-cache", "--cache", undefined],
  ["no numbered sibling", "screenshot-3", "screenshot-1", undefined],
  ["neither of a tie", "stale", "state stake", undefined],
  ["neither of two longer names", "screenshot", "screenshot-home screenshot-settings", undefined],
  ["no name with a word less", "spec_version", "version", undefined],
  ["no name with another word", "connect_to_redis", "connect_to_rados", undefined],
])("%s: %s among %s", (_, word, among, meant) => {
  expect(nearest(word, among.split(" "))).toBe(meant);
});

test("a word past the limit is no slip", () => {
  const meant = (length) => nearest("a".repeat(length), [`${"a".repeat(length)}b`]);
  expect([meant(500)?.length, meant(501)]).toEqual([501, undefined]);
});
