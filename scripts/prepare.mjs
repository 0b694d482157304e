// A plain git URL installs the root of a repo, so the root package stands in for the preset. npm runs this to
// build it. pnpm runs it too, after every install in a checkout, where scripts/set-up.mjs builds when needed.
import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root, setUpToPack } from "./set-up.mjs";

if (basename(process.env.npm_execpath ?? "").startsWith("npm")) {
  await setUpToPack();
  // Configs name the schema by its path, which must not depend on how the preset was installed.
  copyFileSync(join(root, "packages", "preset-openenv", "schema.json"), join(root, "schema.json"));
}
