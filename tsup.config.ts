import { cpSync, existsSync } from "node:fs";
import { defineConfig } from "tsup";

// Every published package is built by this file, from its own folder. Workspace packages are inlined from
// source: any one tarball then installs alone, and the preset's rules share one copy of the kit's caches.
export default defineConfig({
  entry: ["src/index.ts", "src/bin.ts"].filter((entry) => existsSync(entry)),
  format: "esm",
  target: "node20",
  tsconfig: "../../tsconfig.json",
  clean: true,
  silent: true,
  // Each rule's `information` link leads to its page in here.
  onSuccess: async () => cpSync("../../docs/rules", "dist/rules", { recursive: true }),
});
