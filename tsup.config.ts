import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { defineConfig } from "tsup";
import { shareKit } from "./scripts/share-kit.mjs";
import { writeNotices } from "./scripts/write-notices.mjs";
import { writePages } from "./scripts/write-pages.mjs";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

// Every published package is built by this file, from its own folder. Workspace packages are inlined from
// source: any one tarball then installs alone, and the preset's rules share one copy of the kit's caches.
export default defineConfig({
  entry: ["src/index.ts", "src/bin.ts"].filter((entry) => existsSync(entry)),
  format: "esm",
  target: "node20",
  tsconfig: "../../tsconfig.json",
  // `check` has its own markdownlint, so that it gives the same findings everywhere, and installs on Node 20.
  noExternal: [/^markdownlint(?:\/|$)/, /^micromark/],
  esbuildPlugins: [
    // The preset holds every rule package already, so it has none to share with.
    ...(manifest.name.startsWith("markdownlint-rule-") ? [shareKit(manifest)] : []),
    {
      // markdownlint patches its micromark, so that is inlined with it. Our own code imports the installed one.
      name: "installed-micromark",
      setup: (build) =>
        build.onResolve({ filter: /^micromark/ }, ({ path, importer }) =>
          importer.includes("node_modules") ? undefined : { path, external: true },
        ),
    },
  ],
  external: [/^markdown-it$/],
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  metafile: true,
  clean: true,
  silent: true,
  async onSuccess() {
    // Data that is read on first use lies beside the module that reads it, and so beside the bundle.
    const sources = Object.keys(JSON.parse(readFileSync("dist/metafile-esm.json", "utf8")).inputs);
    for (const folder of new Set(sources.filter((path) => /^(?:\.\.\/[\w-]+\/)?src\//.test(path)).map(dirname)))
      for (const name of readdirSync(folder)) if (name.endsWith(".txt")) cpSync(join(folder, name), join("dist", name));
    writeNotices("dist/metafile-esm.json", "dist/NOTICES.txt");
    await writePages("../../docs/rules", "dist");
  },
});
