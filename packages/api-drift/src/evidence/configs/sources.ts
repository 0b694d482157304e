import { isTestFile } from "@internal/python-model";
import { escapeRegExp, foundValue, query, type Repo } from "@internal/rule-kit";

// Searches of the repo's text. They say where to look or give a doubt, and prove nothing.

export const textOf = (repo: Repo, path: string): string => foundValue(repo.read(path)) ?? "";

export const pythonFiles = query("python files but tests", (repo) =>
  repo.files().filter((path) => path.endsWith(".py") && !isTestFile(path)),
);

const MARKERS = ["hydra.main", "ConfigStore", "SearchPathPlugin", "hydra_zen", "tyro"] as const;
const DATA_FILE = /(?<=["'/])[\w.-]{1,100}\.(?:ya?ml|toml|json)(?=["'])/g;

/** One reading of a file serves every question of `filesHolding`. */
const marksIn = query("config marks in a file", (repo, path: string): ReadonlySet<string> => {
  const text = textOf(repo, path);
  const files = /\.(?:ya?ml|toml|json)["']/.test(text) ? (text.match(DATA_FILE) ?? []) : [];
  // A copy, because a slice of a string keeps the whole file in memory.
  return structuredClone(new Set([...MARKERS.filter((word) => text.includes(word)), ...files]));
});

/** The Python files that have one of the `MARKERS`, or the name of a data file at the end of a string. */
export const filesHolding = query("python files with a config mark", (repo, mark: string) =>
  pythonFiles(repo).filter((path) => marksIn(repo, path).has(mark)),
);

/** The Python files that name both a class and a format, such as `yaml`. */
export const filesParsingFor = query("python files with a class and a format", (repo, name: string, format: string) =>
  pythonFiles(repo).filter((path) => [name, format].every((word) => textOf(repo, path).includes(word))),
);

/**
 * How code may use a key that no class declares. `taken`: it takes the key out or tests for it. `read`: that, or it
 * looks the key up. `named`: it has the word at all, or a config file has.
 */
export type Use = "taken" | "read" | "named";

function patternOfUse(key: string, use: Use): RegExp {
  const word = escapeRegExp(key).replace(/[-_]/g, "[-_]");
  const quoted = `["']${word}["']`;
  const taken = `pop\\(\\s{0,40}${quoted}|${quoted} (?:not )?in\\b`;
  if (use === "named") return new RegExp(`(?<!\\w)${word}(?!\\w)`);
  return new RegExp(use === "taken" ? taken : `${taken}|(?:get\\(\\s{0,40}|\\w\\[|attr\\([\\w.]{1,80}, )${quoted}`);
}

export const fileUsing = query("file that uses a config key", (repo, key: string, use: Use) => {
  const pattern = patternOfUse(key, use);
  const configs = use === "named" ? repo.files().filter((path) => /\.(?:ya?ml|toml|sh)$/.test(path)) : [];
  return [...pythonFiles(repo), ...configs].find((path) => {
    const text = repo.readLoosely(path);
    // Source that cannot be read may use any key.
    return text.kind === "found" ? pattern.test(text.value) : text.kind === "unknown" && path.endsWith(".py");
  });
});
