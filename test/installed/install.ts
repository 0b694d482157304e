import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../scripts/set-up.mjs";

/** Packs once, and installs the tarballs once, outside the checkout, for every test in this folder. */
export default function install({ provide }) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "docs-lint-installed-")));
  const run = (command, ...args) =>
    execFileSync(command, args, {
      cwd: folder,
      stdio: "pipe",
      shell: command === "npm" && process.platform === "win32",
    });
  run(process.execPath, join(root, "scripts", "pack.mjs"), join(folder, "tarballs"));
  writeFileSync(join(folder, "package.json"), "{}");
  const tarballs = readdirSync(join(folder, "tarballs")).map((name) => `./tarballs/${name}`);
  // Nested, so that no package can lean on a dependency that only another one lists.
  run("npm", "install", "--install-strategy=nested", "--prefer-offline", "--no-audit", "--no-fund", ...tarballs);

  // The hosts and formatters are the checkout's own, so there is nothing more to download.
  function link(into, name, from = name) {
    mkdirSync(join(folder, into, "node_modules"), { recursive: true });
    symlinkSync(join(root, "node_modules", from), join(folder, into, "node_modules", name), "junction");
  }
  link("oldest", "markdownlint-cli2");
  link("newest", "markdownlint-cli2", "markdownlint-cli2-next");
  for (const name of ["markdownlint", "markdownlint-cli2-formatter-sarif", "markdownlint-cli2-formatter-template"])
    link(".", name);

  provide("installed", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
