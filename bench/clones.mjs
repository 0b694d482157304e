// Real repos are never stored here. The benchmarks read them from git clones at CLONES/OWNER+NAME/repo.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { root } from "../scripts/set-up.mjs";

const CLONES = resolve(process.env.CORPUS_CLONES ?? join(root, "..", ".mirror"));

/** @param {string} repo `owner/name` */
export function cloneOf(repo) {
  const clone = join(CLONES, repo.replace("/", "+"), "repo");
  if (!existsSync(clone)) throw new Error(`No clone of ${repo} at ${clone}. Set CORPUS_CLONES to their folder.`);
  return clone;
}

/**
 * A folder with the files of one revision, which is made once and kept among the temporary files.
 * @param {string} repo
 * @param {string} revision
 */
export function checkoutOf(repo, revision) {
  const folder = join(tmpdir(), "markdownlint-checkouts", `${repo.replace("/", "+")}@${revision}`, basename(repo));
  if (existsSync(folder)) return folder;
  mkdirSync(dirname(folder), { recursive: true });
  const cwd = mkdtempSync(`${folder}.`);
  /** @param {string[]} args */
  const git = (...args) => execFileSync("git", args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" });
  git("clone", "--shared", "--no-checkout", cloneOf(repo), ".");
  git("read-tree", revision);
  // This fails where a clone lacks its largest files. Those become empty files, so that links to them still resolve.
  spawnSync("git", ["checkout-index", "--all"], { cwd });
  for (const path of git("ls-files", "--deleted", "-z").split("\0").filter(Boolean)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), "");
    // Otherwise `--since` would ask git for the content that the clone lacks.
    git("update-index", "--assume-unchanged", "--", path);
  }
  renameSync(cwd, folder);
  return folder;
}
