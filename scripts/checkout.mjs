// What it takes to lint somebody else's checkout with a build of the preset.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/**
 * The built preset's rules and config.
 * @param {string} workspace a checkout of this repo
 */
export async function loadPreset(workspace = fileURLToPath(new URL("..", import.meta.url))) {
  const preset = join(workspace, "packages", "preset-openenv");
  /** @type {{ default: import("@internal/rule-kit").Rule[] }} */
  const { default: customRules } = await import(pathToFileURL(join(preset, "dist", "index.js")).href);
  /** @type {import("markdownlint").Configuration} */
  const config = JSON.parse(readFileSync(join(preset, "config.json"), "utf8"));
  return { customRules, config };
}

/**
 * A checkout's own markdownlint config would win over the preset, and could load code. This `fs` hides it from cli2.
 * @param {typeof import("node:fs")} fs
 */
export function withoutOwnConfig(fs) {
  /** @type {typeof fs.promises.access} */
  const access = (path, mode) =>
    basename(String(path)).startsWith(".markdownlint")
      ? Promise.reject(new Error("hidden"))
      : fs.promises.access(path, mode);
  return { ...fs, promises: { ...fs.promises, access } };
}
