// Each rule package inlines the kit, so that its tarball installs alone. Loaded side by side, they all use the copy that
// came first, and so have one workspace and one reading of each page. No object ever passes between two copies.
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";

const KIT = fileURLToPath(new URL("../packages/rule-kit/src/index.ts", import.meta.url));

/**
 * This runs in the bundle. A second install of one package keeps its own copy: its queries and cache keys have the same
 * names as the first one's.
 * @param {string} id
 * @param {string} name of the package
 * @param {object} own
 */
function kitFor(id, name, own) {
  /** @type {Record<symbol, { kit: object, users: Set<string> }>} */
  const loaded = /** @type {never} */ (globalThis);
  const key = Symbol.for(id);
  loaded[key] ??= { kit: own, users: new Set() };
  const { kit, users } = loaded[key];
  if (users.has(name)) return own;
  users.add(name);
  return kit;
}

/**
 * Puts the shared kit in the place of the inlined one. Only packages of one version, with the same kit, share it.
 * Each rule is told its own bundle, beside which its page lies.
 * @param {{ name: string, version: string }} manifest
 * @returns {NonNullable<import("tsup").Options["esbuildPlugins"]>[number]}
 */
export const shareKit = ({ name, version }) => ({
  name: "share-kit",
  setup(build) {
    build.onResolve({ filter: /^@internal\/rule-kit(?:\/|$)/ }, () => ({ path: "rule-kit", namespace: "shared" }));
    build.onLoad({ filter: /./, namespace: "shared" }, async () => {
      const { outputFiles, metafile } = await build.esbuild.build({
        entryPoints: [KIT],
        bundle: true,
        packages: "external",
        format: "esm",
        metafile: true,
        write: false,
      });
      const code = outputFiles.map(({ text }) => text).join("");
      const id = `markdownlint-rule-kit ${version} ${createHash("sha256").update(code).digest("hex")}`;
      const names = Object.values(metafile.outputs).flatMap(({ exports }) => exports);
      const contents = `import * as own from ${JSON.stringify(KIT)};
        const kit = (${kitFor})("${id}", "${name}", own);
        const here = (define) => (definition) => define({ ...definition, bundle: import.meta.url });
        export const { ${names.join(", ")} } =
          { ...kit, defineRule: here(kit.defineRule), defineDriftRule: here(kit.defineDriftRule) };`;
      return { contents, resolveDir: process.cwd() };
    });
  },
});
