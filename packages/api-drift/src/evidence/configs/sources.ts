import { isTestFile } from "@internal/python-model";
import { escapeRegExp, foundValue, query, type Repo } from "@internal/rule-kit";

// Searches of the repo's text. They say where to look or give a rival reading, and prove nothing.

export const textOf = (repo: Repo, path: string): string => foundValue(repo.read(path)) ?? "";

export const pythonFiles = query("python files but tests", (repo) =>
  repo.files().filter((path) => path.endsWith(".py") && !isTestFile(path)),
);

const MARKERS = ["ConfigStore", "SearchPathPlugin", "hydra_zen", "tyro"] as const;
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

/** A Python file that has the key as a whole string, or as any word. */
export const fileSpelling = query("python file with a config key", (repo, key: string, as: "string" | "word") => {
  const word = escapeRegExp(key).replace(/[-_]/g, "[-_]");
  const pattern = new RegExp(as === "string" ? `["']${word}["']` : `(?<!\\w)${word}(?!\\w)`);
  return pythonFiles(repo).find((path) => {
    const text = repo.readLoosely(path);
    // Source that cannot be read may use any key.
    return text.kind === "found" ? pattern.test(text.value) : text.kind === "unknown";
  });
});
