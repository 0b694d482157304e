import { fileFacts } from "@internal/python-model";
import { escapeRegExp, folderOf, foundValue, joinPath, LEFT_OUT, nameOf, query } from "@internal/rule-kit";

/** What the files under a folder say of environment variables. Each name leads to the first file that has it. */
interface Reads {
  readonly names: ReadonlyMap<string, string>;
  /** The starts and ends of names that code puts together: `f"APP_{key}"`, `f"{vendor}_API_KEY"`. */
  readonly parts: ReadonlyMap<string, string>;
  /** Files with a pydantic settings class. */
  readonly settings: readonly string[];
  /** Files that look a variable up by an upper-cased word. */
  readonly upperCasing: readonly string[];
  /** The first file that may read any variable: an unreadable part of a package, or one that is not checked out. */
  readonly unread: string | undefined;
}

const CODE_FILE =
  /\.(?:pyi?|pyx|ipynb|(?:ba|z)?sh|fish|ps1|bat|cmd|ya?ml|toml|cfg|ini|conf|mk|nix|tf|service|slurm|sbatch|j2|jinja2?|template|[cm]?[jt]sx?|rs|go|c|cc|cpp|h|java|jl|rb|lua)$|^[^.]*$|(?:docker|container)file|^(?:package|devcontainer|config)\.json$/i;

/** A name, or the start of one. `APP_*` in a comment is neither. */
const VARIABLE = /\b[A-Z][A-Z\d]*_[A-Z\d_]*(?:(?<!_)(?![A-Z\d_])|(?<=_)(?=[{%$"']))/g;

const variablesIn = query("variables in a file", (repo, path: string) => {
  const facts = /\.pyi?$/.test(path) ? fileFacts(repo, path) : undefined;
  if (facts) return { words: facts.variables, hasSettings: facts.hasSettings, upperCases: facts.upperCases };
  const text = repo.readLoosely(path);
  if (text.kind === "unknown") {
    repo.noteUnread(path, text.why);
    // One stray file must not silence the rule for the whole repo.
    if (text === LEFT_OUT || repo.isFile(joinPath(folderOf(path), "__init__.py"))) return undefined;
  }
  // A copy, because a slice of a string keeps the whole file in memory.
  return { words: structuredClone([...new Set(foundValue(text)?.match(VARIABLE))]) };
});

/** The index. Rules ask the small queries below, so that an edit elsewhere leaves their answers standing. */
const readsUnder = query("variables under a folder", (repo, folder: string): Reads => {
  const reads = { names: new Map<string, string>(), parts: new Map<string, string>() };
  const [settings, upperCasing]: [string[], string[]] = [[], []];
  let unread: string | undefined;
  for (const path of repo.filesUnder(folder)) {
    if (!CODE_FILE.test(nameOf(path))) continue;
    const file = variablesIn(repo, path);
    if (!file) {
      unread ??= path;
      continue;
    }
    for (const word of file.words) {
      const index = /^_|_$|^$/.test(word) ? reads.parts : reads.names;
      if (!index.has(word)) index.set(word, path);
    }
    if (file.hasSettings) settings.push(path);
    if (file.upperCases) upperCasing.push(path);
  }
  return { ...reads, settings, upperCasing, unread };
});

/** The first file that has the name. Most names are found under `home`, which spares reading the rest of the repo. */
export const fileReading = query(
  "file that reads a variable",
  (repo, name: string, home: string) => readsUnder(repo, home).names.get(name) ?? readsUnder(repo, "").names.get(name),
);

/** A file that may put the name together at run time. */
export const fileBuilding = query("file that builds a variable", (repo, name: string) => {
  const { parts, upperCasing } = readsUnder(repo, "");
  for (let cut = 0; cut < name.length; cut++) {
    const path = parts.get(name.slice(0, cut)) ?? parts.get(name.slice(cut));
    if (path) return path;
  }
  const word = new RegExp(`\\b${escapeRegExp(name.toLowerCase())}\\b`);
  return upperCasing.find((path) => word.test(foundValue(repo.readLoosely(path)) ?? ""));
});

export const variablesStartingWith = query("variables with a prefix", (repo, prefix: string) =>
  [...readsUnder(repo, "").names.keys()].filter((name) => name.startsWith(prefix)),
);

export const unreadFile = query("unread file of code", (repo) => readsUnder(repo, "").unread);

export const settingsFiles = query("files with settings classes", (repo) => readsUnder(repo, "").settings);
