// npm run release:version: applies the pending changesets, and keeps the root package at the preset's version.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { manifestOf, pnpm, root, setUp } from "./set-up.mjs";

setUp();
pnpm("exec", "changeset", "version");
const { version } = manifestOf(join("packages", "preset-openenv"));
writeFileSync(join(root, "package.json"), `${JSON.stringify({ ...manifestOf("."), version }, null, 2)}\n`);
