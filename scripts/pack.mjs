// npm run pack [-- DIR]: writes each published package's tarball to dist/, or to DIR.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { pnpm, root, setUpToPack } from "./set-up.mjs";

const from = process.env.INIT_CWD ?? ".";
const given = process.argv[2];
const destination = given ? resolve(from, given) : join(root, "dist");

await setUpToPack();
if (!given) rmSync(destination, { recursive: true, force: true });
mkdirSync(destination, { recursive: true });
const published = ["--filter=./packages/*", "--filter=!@internal/*"];
// All is built, so no package needs its `prepack`.
pnpm(...published, "pack", "--config.ignore-scripts=true", "--pack-destination", destination);
for (const name of readdirSync(destination)) console.log(relative(from, join(destination, name)));
