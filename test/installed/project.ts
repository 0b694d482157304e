import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as oldest from "markdownlint-cli2";
import * as newest from "markdownlint-cli2-next";
import { expect, inject } from "vitest";
import { root } from "../../scripts/set-up.mjs";

export const PRESET = "markdownlint-preset-openenv";
export const HOSTS = ["oldest", "newest"];
export const installed = inject("installed");

/** `README.md:3 error rule-name` */
export const brief = ({ fileName, lineNumber, severity, ruleNames }) =>
  `${fileName}:${lineNumber} ${severity} ${ruleNames[0]}`;

/** A copy of an example, as a git repo in which the installed tarballs and one markdownlint-cli2 resolve. */
export function project(example = "drifted", host = "newest") {
  const folder = mkdtempSync(join(installed, host, "repo "));
  cpSync(join(root, "examples", example), folder, { recursive: true });
  rmSync(join(folder, ".markdownlint-root"));
  mkdirSync(join(folder, ".git"));
  const at = (path) => join(folder, path);
  const read = (path) => readFileSync(at(path), "utf8");

  function write(path, content) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), typeof content === "string" ? content : JSON.stringify(content));
  }

  /** Runs Node in the repo with nothing on the PATH: no compiler, and no Python. */
  function node(...args) {
    const env = { ...process.env, PATH: "", NODE_PATH: "", NO_COLOR: "1" };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, env, encoding: "utf8" });
    return { status, stdout, stderr };
  }

  return {
    folder,
    at,
    read,
    write,
    node,
    has: (path) => existsSync(at(path)),
    remove(...paths) {
      for (const path of paths) rmSync(at(path));
    },
    edit(path, old, text) {
      expect(read(path)).toContain(old);
      write(path, read(path).replace(old, text));
    },
    configure: (config) => write(".markdownlint.jsonc", { extends: `${PRESET}/config`, ...config }),
    bin: (...args) => node(join(installed, "node_modules", PRESET, "dist", "bin.js"), ...args),
    cli2: (...args) =>
      node(join(installed, host, "node_modules", "markdownlint-cli2", "markdownlint-cli2-bin.mjs"), ...args),
    /** markdownlint-cli2's results, from this process, whose working directory is elsewhere. */
    async lint(parameters = {}) {
      const found = [];
      const keep = ({ results }) => found.push(...results);
      await { oldest, newest }[host].main({
        directory: folder,
        optionsOverride: { outputFormatters: [[keep]] },
        ...parameters,
      });
      return found;
    },
  };
}
