// Prints the key under which the action caches the built command. A tag can move, so the key is a hash of the source.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { packages, root } from "./set-up.mjs";

/** @param {string} folder */
const filesUnder = (folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));

const inputs = [
  "pnpm-lock.yaml",
  "tsup.config.ts",
  "tsconfig.json",
  "packages/preset-openenv/config.json",
  ...packages.map((folder) => join(folder, "package.json")),
  ...["scripts", "docs/rules", ...packages.map((folder) => join(folder, "src"))].flatMap(filesUnder),
];
const hash = createHash("sha256");
for (const path of inputs.sort())
  if (statSync(join(root, path)).isFile()) hash.update(`${path}\0`).update(readFileSync(join(root, path)));
console.log(`key=markdownlint-preset-openenv-${process.platform}-${hash.digest("hex").slice(0, 24)}`);
