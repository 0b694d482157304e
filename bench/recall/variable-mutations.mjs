import { manifestsOf } from "./manifests.mjs";
import { renameIn } from "./mutation.mjs";

const READ = /(?:environ(?:\.get\(|\[)|getenv\()\s*["']([A-Z][A-Z0-9]*_\w+)["']/g;
const IMPORTED = /^ *(?:from|import) +([a-z0-9]+)/gm;

/** Credentials, and the settings of the system and of tools that no import names. */
const SOMEBODY_ELSES =
  /_(KEY|TOKEN|SECRET|PROXY)$|^(HF|AWS|AZURE|CUDA|NCCL|NO|SSL|UV|XDG|GITHUB|DOCKER|LOCAL|WORLD|MASTER|DO)_/;

/**
 * A variable is the project's if its Python reads it, and either it starts with the name of one of the project's
 * commands or distributions, or nothing suggests another owner.
 * @param {import("./scratch.mjs").Scratch} scratch
 * @param {import("./pages.mjs").Page[]} pages
 * @returns {Generator<import("./mutation.mjs").Mutation>}
 */
export function* variableMutations(scratch, pages) {
  /** @type {(pattern: RegExp, text: string) => Set<string>} */
  const all = (pattern, text) => new Set([...text.matchAll(pattern)].map((found) => found[1] ?? ""));
  const source = [...scratch.python.values()].join("\n");
  const ownWords = new Set(
    manifestsOf(scratch).flatMap(({ name, scripts }) => [name, ...scripts].flatMap((each) => each.split(/[-_]/))),
  );
  const imported = all(IMPORTED, source);
  const variables = [...all(READ, source)].filter((name) => {
    const prefix = name.replace(/_.*/, "").toLowerCase();
    return ownWords.has(prefix) ? !/_KEY$/.test(name) : !imported.has(prefix) && !SOMEBODY_ELSES.test(name);
  });

  for (const { lines } of pages) {
    // A page whose own snippet reads the variable stays right whatever the source does.
    const readByPage = all(READ, lines.map(({ text }) => text).join("\n"));
    for (const line of lines) {
      if (line.language === "other" || line.language === "python") continue;
      for (const name of all(/\b([A-Z][A-Z0-9]*_\w+)/g, line.text)) {
        if (!variables.includes(name) || readByPage.has(name)) continue;
        yield { kind: "rename a variable", subject: name, line, changes: () => renameIn(scratch.code, name) };
      }
    }
  }
}
