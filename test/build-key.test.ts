import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchRepo } from "../packages/rule-kit/test/testing.ts";
import { root } from "../scripts/set-up.mjs";

test("the action builds again for a new version, which the bundle holds", () => {
  const manifest = "packages/preset-openenv/package.json";
  const copied = ["scripts/build-key.mjs", "scripts/set-up.mjs", "package.json", manifest];
  const empty = ["pnpm-lock.yaml", "tsup.config.ts", "tsconfig.json", "docs/rules/a.md"];
  const repo = scratchRepo({
    ...Object.fromEntries(copied.map((path) => [path, readFileSync(join(root, path), "utf8")])),
    ...Object.fromEntries(empty.map((path) => [path, ""])),
    "packages/preset-openenv/config.json": "",
    "packages/preset-openenv/src/bin.ts": "",
  });
  const key = () => execFileSync(process.execPath, [join(repo.root, "scripts/build-key.mjs")], { encoding: "utf8" });
  const before = key();
  repo.write(manifest, '{"version": "9.0.0"}');
  expect(key()).not.toBe(before);
});
