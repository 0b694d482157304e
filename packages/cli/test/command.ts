import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { scratchRepo } from "@internal/rule-kit/testing";
import { onTestFinished, vi } from "vitest";
import { preset } from "../../preset-openenv/src/preset.ts";
import { check } from "../src/check.ts";

export const DEAD_LINK = "[a](gone.md)\n";
export const OUT_OF_SYNC = "<!-- snippet: file /a.txt -->\n```text\nold\n```\n";
export const config = (value) => ({ ".markdownlint-cli2.jsonc": JSON.stringify(value) });

/** A scratch repo with a cache of its own, on which `check` runs in this process. */
export function repoWith(files) {
  const repo = scratchRepo(files);
  const cache = scratchRepo().root;
  for (const name of ["XDG_CACHE_HOME", "LOCALAPPDATA"]) vi.stubEnv(name, cache);
  onTestFinished(() => vi.unstubAllEnvs());
  const at = (path) => join(repo.root, path);

  async function run({ trust, use = "found", ...flags } = {}, paths = [""]) {
    const { status, stdout, stderr } = await check(preset, paths.map(at), { use, isTrusted: trust }, flags);
    return { status, stdout: stdout.map((line) => `${line}\n`).join(""), text: [...stderr, ...stdout].join("\n") };
  }

  const printed = async (paths, flags) => (await run(flags, paths)).stdout;
  const findings = async (paths = [""], flags = {}) => JSON.parse(await printed(paths, { format: "json", ...flags }));
  const pages = async (...paths) => (await findings(paths)).map(({ path }) => relative(repo.root, path));
  return { ...repo, at, run, printed, findings, pages, read: (path) => readFileSync(at(path), "utf8") };
}
