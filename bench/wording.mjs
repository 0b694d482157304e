// npm run wording -- TASK: measures the wording rules, or trains the model of `neutral-wording`.
import { cpSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "tsup";

const root = fileURLToPath(new URL("..", import.meta.url));
const outDir = `${root}node_modules/.cache/wording`;

// Training needs the rule's inner parts, which are TypeScript and no export of the package.
await build({
  config: false,
  entry: [`${root}bench/wording/main.mjs`],
  format: "esm",
  outDir,
  tsconfig: `${root}tsconfig.json`,
  external: [/^markdownlint(?:\/|$)/],
  esbuildPlugins: [
    {
      // It finds the repo's root from its own place, so it stays there.
      name: "set-up",
      setup: ({ onResolve }) =>
        onResolve({ filter: /set-up\.mjs$/ }, () => ({
          path: new URL("../scripts/set-up.mjs", import.meta.url).href,
          external: true,
        })),
    },
  ],
  silent: true,
});
cpSync(`${root}packages/neutral-wording/src/stance/weights.txt`, `${outDir}/weights.txt`);
process.chdir(root);
await import(pathToFileURL(`${outDir}/main.js`).href);
