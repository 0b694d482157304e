import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const PYRIGHT = "pyright@1.1.414";

const PYTHON_BLOCK = /^( *)```(?:python|py)\b.*\n([\s\S]*?)^\1```/gm;

/**
 * The peer: a type checker on each page's Python blocks, joined into one file a page.
 * @param {string} directory
 * @param {string[]} pages
 * @param {string} scratch
 */
export function timePyright(directory, pages, scratch) {
  const files = pages.flatMap((page, index) => {
    const blocks = [...readFileSync(join(directory, page), "utf8").matchAll(PYTHON_BLOCK)];
    const code = blocks.map(([, indent = "", text = ""]) => text.replace(new RegExp(`^${indent}`, "gm"), ""));
    if (code.length > 0) writeFileSync(join(scratch, `page_${index}.py`), code.join("\n"));
    return code.length > 0 ? page : [];
  });
  const extraPaths = ["", "src", "envs"].map((folder) => join(directory, folder)).filter(existsSync);
  writeFileSync(join(scratch, "pyrightconfig.json"), JSON.stringify({ include: ["."], extraPaths }));

  /** @param {string[]} args */
  function run(...args) {
    const start = performance.now();
    const options = { cwd: scratch, maxBuffer: 2 ** 28, shell: process.platform === "win32" };
    const { stdout, stderr } = spawnSync("npx", ["--yes", PYRIGHT, ...args], { ...options, encoding: "utf8" });
    if (!stdout) throw new Error(`pyright did not run:\n${stderr}`);
    return { stdout, ms: performance.now() - start };
  }

  // The first call downloads it. The second is what npx and starting up take, which is not held against it.
  run("--version");
  const startUp = run("--version").ms;
  const { stdout, ms } = run("--outputjson");
  return { ms: ms - startUp, pages: files.length, errors: Number(JSON.parse(stdout).summary.errorCount) };
}
