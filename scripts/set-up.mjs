// Installs and builds the workspace with nothing but Node and npm. turbo decides what has to be built.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** The folders of the workspace's packages. */
export const packages = readdirSync(join(root, "packages"))
  .map((name) => join("packages", name))
  .filter((folder) => existsSync(join(root, folder, "package.json")));

/** @param {string} folder */
export const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

const { packageManager } = manifestOf(".");

// turbo needs pnpm on the PATH even when all is cached, and npx would take longer to put it there than the lint takes.
const TOOLS = join(".tools", packageManager);
const TOOLS_BIN = join(root, TOOLS, "node_modules", ".bin");
const PATH = [TOOLS_BIN, join(root, "node_modules", ".bin"), dirname(process.execPath), process.env.PATH].join(
  delimiter,
);

/**
 * Runs a command at the root. Its output is shown only if it fails.
 * @param {string} command
 * @param {string[]} args
 */
function run(command, ...args) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd: root,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
    shell: process.platform === "win32",
    env: { ...process.env, PATH, TURBO_TELEMETRY_DISABLED: "1" },
  });
  if (status === 0) return;
  console.error(`${error?.message ?? stdout + stderr}\nSet-up failed at: ${command} ${args.join(" ")}`);
  process.exit(2);
}

/** @param {string[]} args */
export const pnpm = (...args) => run("pnpm", ...args);

function install() {
  if (!existsSync(join(TOOLS_BIN, "pnpm")))
    run("npm", "install", "--global=false", "--prefix", TOOLS, "--no-save", "--prefer-offline", packageManager);
  const stamp = join(root, "node_modules", ".install-stamp");
  const wanted = ["pnpm-lock.yaml", "pnpm-workspace.yaml"].map((name) => readFileSync(join(root, name))).join("");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  console.error("Installing the dependencies…");
  pnpm("install", "--frozen-lockfile", "--ignore-scripts");
  writeFileSync(stamp, wanted);
}

export function setUp({ onlyCommand = false } = {}) {
  install();
  run("turbo", "run", "build", ...(onlyCommand ? ["--filter=./packages/preset-openenv"] : []));
}

/** Builds all that a tarball holds. */
export async function setUpToPack() {
  // turbo restores a cached build on top of what is there, which would leave old chunks to be packed.
  for (const folder of packages) rmSync(join(root, folder, "dist"), { recursive: true, force: true });
  setUp();
  // Its libraries are there only after the set-up.
  await (await import("./bundle-types.mjs")).bundleTypes();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) setUp();
