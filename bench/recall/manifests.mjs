import { posix } from "node:path";

/**
 * What each `pyproject.toml` and `setup.py` declares, by patterns alone.
 * @param {import("./scratch.mjs").Scratch} scratch
 */
export function manifestsOf({ code }) {
  return [...code]
    .filter(([path]) => /(^|\/)(pyproject\.toml|setup\.py)$/.test(path))
    .map(([path, text]) => {
      /** @param {RegExp} pattern */
      const all = (pattern, within = text) => [...within.matchAll(pattern)].map((found) => found[1] ?? "");
      /** @param {string} name */
      const keysOf = (name) => all(/^"?([\w-]+)"? *=/gm, text.split(`[project.${name}]`)[1]?.split(/^\[/m)[0] ?? "");
      return {
        folder: posix.dirname(path),
        name: all(/^ *name *= *"([\w.-]+)"/gm)[0] ?? "",
        scripts: [...keysOf("scripts"), ...all(/"([\w-]+) *= *[\w.]+:\w+"/g)],
        extras: [...keysOf("optional-dependencies"), ...all(/^extras\["([\w-]+)"\]/gm)],
      };
    });
}
