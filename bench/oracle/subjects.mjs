// Installs the pinned packages, and makes two repos of each: one of its source, and one that has it in `.venv`.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";

/** @typedef {[text: string, kind: string | null, isTrue: boolean]} Line */
/** @typedef {{ folder: string, scripts: Record<string, string>, blocks: { language: string, lines: Line[] }[] }} Claims */

const HERE = import.meta.dirname;
const HOME = join(tmpdir(), "markdownlint-oracle");
const ENVIRONMENT = join(HOME, "environment");
const PYTHON = join(ENVIRONMENT, "bin", "python");

export const packages = readFileSync(join(HERE, "packages.tsv"), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split("\t"))
  .map(([name = "", version = "", module = "", set = ""]) => ({ name, version, module, set }));

export function install() {
  const records = join(ENVIRONMENT, "conda-meta");
  const installed = existsSync(records) ? readdirSync(records) : [];
  if (packages.every(({ name, version }) => installed.some((file) => file.startsWith(`${name}-${version}-`)))) return;
  const pins = ["python=3.12", ...packages.map(({ name, version }) => `${name}=${version}`)];
  const action = installed.length > 0 ? "install" : "create";
  execFileSync("micromamba", [action, "-qy", "-p", ENVIRONMENT, "-c", "conda-forge", ...pins], { stdio: "inherit" });
}

/** @type {(part: string, module: string, size: string, seed: string) => Claims} */
export function claimsOf(part, module, size, seed) {
  const scripts = ["claims", part].map((name) => readFileSync(join(HERE, `${name}.py`), "utf8"));
  const key = createHash("sha1")
    .update(JSON.stringify([scripts, size, seed]))
    .digest("hex");
  const cwd = join(HOME, "claims", `${module}-${key}`);
  const file = join(cwd, "claims.json");
  mkdirSync(cwd, { recursive: true });
  if (!existsSync(file)) {
    const env = { HOME: cwd, PYTHONHASHSEED: "0", PYTHONPYCACHEPREFIX: join(HOME, "bytecode") };
    execFileSync(PYTHON, ["-Wignore", join(HERE, "claims.py"), part, module, size, seed, file], {
      cwd,
      env,
      stdio: "pipe",
    });
  }
  return JSON.parse(readFileSync(file, "utf8"));
}

/** @type {(from: string, to: string) => void} */
function copyOnce(from, to) {
  if (!existsSync(to)) cpSync(from, to, { recursive: true, filter: (path) => basename(path) !== "__pycache__" });
}

/** @type {Record<string, (claims: Claims) => string>} */
export const layouts = {
  repo({ folder, scripts }) {
    const [name, cwd] = [basename(folder), join(HOME, "repos", basename(folder))];
    copyOnce(folder, join(cwd, name));
    const entries = Object.entries(scripts).map(([script, target]) => `"${script}" = "${target}"\n`);
    return project(cwd, `name = "${name}"\n[project.scripts]\n${entries.join("")}`);
  },
  dependency({ folder }) {
    const cwd = join(HOME, "repos", "a-user");
    const [from, to] = [dirname(folder), join(cwd, ".venv", "lib", "python3.12", "site-packages")];
    for (const name of readdirSync(from)) copyOnce(join(from, name), join(to, name));
    return project(cwd, 'name = "a-user"\n');
  },
};

/** @type {(cwd: string, table: string) => string} */
function project(cwd, table) {
  writeFileSync(join(cwd, "pyproject.toml"), `[project]\n${table}`);
  writeFileSync(join(cwd, ".gitignore"), ".venv\n");
  execFileSync("git", ["init", "--quiet"], { cwd });
  return cwd;
}
