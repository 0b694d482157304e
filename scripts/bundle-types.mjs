// Gives each published package one `types/index.d.ts`, with the private packages' types inlined as their code is.
// It takes far longer than the build, so only packing does it.
import { join } from "node:path";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import { manifestOf, packages, pnpm, root } from "./set-up.mjs";

const declarations = join(root, "node_modules", ".cache", "declarations");

/** @param {string} folder */
const entryOf = (folder) => join(declarations, folder, "src", "index.d.ts");

/** @type {import("rollup").Plugin} */
const workspace = {
  name: "workspace",
  resolveId(id, importer) {
    const folder = packages.find((at) => manifestOf(at).name === id);
    if (folder) return entryOf(folder);
    if (!importer) return id;
    return id.startsWith(".") ? join(importer, "..", id.replace(/\.ts$/, ".d.ts")) : false;
  },
};

export async function bundleTypes() {
  pnpm("exec", "tsc", "--project", "tsconfig.types.json");
  for (const folder of packages.filter((at) => !manifestOf(at).private)) {
    const bundle = await rollup({
      input: entryOf(folder),
      plugins: [workspace, dts()],
      treeshake: { moduleSideEffects: false },
    });
    await bundle.write({ file: join(root, folder, "types", "index.d.ts") });
  }
}
