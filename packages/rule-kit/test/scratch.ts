import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { lint as lintNewest } from "markdownlint/sync";
import { lint as lintOldest } from "markdownlint-oldest/sync";
import { onTestFinished } from "vitest";

export const hosts = { newest: lintNewest, oldest: lintOldest };

/** A git repo of these files, by path, which is removed when the test ends. */
export function scratchRepo(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "docs-lint-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  mkdirSync(join(root, ".git"));

  function write(path, text) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }

  /** The host's errors for one page, with only `rules` on. `text` stands in for the file, as in an editor. */
  function lint(rules, path, { config = {}, host = hosts.newest, text = undefined } = {}) {
    const name = join(root, path);
    const on = Object.fromEntries(rules.map((rule) => [rule.names[0].toUpperCase(), true]));
    const input = text === undefined ? { files: [name] } : { strings: { [name]: text } };
    return host({ ...input, customRules: rules, config: { default: false, ...on, ...config } })[name];
  }

  function git(...args) {
    const settings = ["-c", "user.name=A", "-c", "user.email=a@example.com", "-c", "protocol.file.allow=always"];
    return execFileSync("git", [...settings, ...args], { cwd: root, encoding: "utf8", stdio: "pipe" });
  }

  /** Until this is called, `.git` is an empty folder, and every file counts as tracked. */
  function commit() {
    git("init");
    git("add", "--all");
    git("commit", "--allow-empty", "--message", "Save");
  }

  for (const [path, text] of Object.entries(files)) write(path, text);
  return { root, write, lint, git, commit };
}
