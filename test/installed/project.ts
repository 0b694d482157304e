import { execFileSync, spawnSync } from "node:child_process";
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

/** A copy of an example, or of none, as a git repo in which the installed tarballs and one markdownlint-cli2 resolve. */
export function project(example = "drifted", host = "newest") {
  const folder = mkdtempSync(join(installed, host, "repo "));
  if (example) cpSync(join(root, "examples", example), folder, { recursive: true });
  rmSync(join(folder, ".markdownlint-root"), { force: true });
  mkdirSync(join(folder, ".git"));
  const at = (path) => join(folder, path);
  const read = (path) => readFileSync(at(path), "utf8");

  function write(path, content) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), typeof content === "string" ? content : JSON.stringify(content));
  }

  /** Runs Node in the repo with nothing on the PATH: no compiler, and no Python. */
  const node = (...args) => nodeWith({ PATH: at("no programs") }, args);
  const bin = join(installed, "node_modules", PRESET, "dist", "bin.js");
  const home = `${folder} home`;

  function git(...args) {
    const identity = ["-c", "user.name=A", "-c", "user.email=a@example.com"];
    return execFileSync("git", [...identity, ...args], { cwd: folder, encoding: "utf8", stdio: "pipe" });
  }

  function nodeWith(more, args) {
    const caches = { XDG_CACHE_HOME: home, HOME: home, LOCALAPPDATA: home };
    const env = { ...process.env, ...caches, NODE_PATH: "", NO_COLOR: "1", ...more };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, env, encoding: "utf8" });
    return { status, stdout, stderr };
  }

  return {
    folder,
    at,
    read,
    write,
    node,
    nodeWithGit: (...args) => nodeWith({}, args),
    git,
    /** Where the cache is kept. */
    home,
    commit() {
      git("init", "--quiet");
      git("add", "--all");
      git("commit", "--quiet", "--allow-empty", "--message", "Save");
    },
    /** The command, with git on the PATH. */
    withGit: (...args) => nodeWith({}, [bin, ...args]),
    has: (path) => existsSync(at(path)),
    remove(...paths) {
      for (const path of paths) rmSync(at(path));
    },
    edit(path, old, text) {
      expect(read(path)).toContain(old);
      write(path, read(path).replace(old, text));
    },
    configure: (config) => write(".markdownlint.jsonc", { extends: `${PRESET}/config`, ...config }),
    bin: (...args) => node(bin, ...args),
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
