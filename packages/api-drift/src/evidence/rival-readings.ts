import { stringsWith } from "@internal/python-model";
import {
  code,
  escapeRegExp,
  foundValue,
  type Place,
  parseYaml,
  query,
  type Repo,
  tomlLibrary,
} from "@internal/rule-kit";

/** Something else that the repo calls by the same dotted text. */
export interface RivalReading {
  /** A clause for `explain`: "it is also a key in `configs/base.yaml`". */
  readonly why: string;
  readonly place: Place;
}

const DATA_FILE = /\.(?:ya?ml|toml|json)$/;
const SCRIPT_FILE = /\.(?:sh|[jt]sx?|cfg)$/;
/** Longer files are data sets and bundles. */
const LONGEST_FILE = 300_000;

const TAKES_MODULE_PATH = /(?:patch|setattr|import_module)$/;

const textOf = (repo: Repo, path: string) => {
  const text = foundValue(repo.read(path)) ?? "";
  return text.length > LONGEST_FILE ? "" : text;
};

/** `"a.b"`, or the tail of `f"{PREFIX}.b"` or of `PREFIX + ".b"`. Not what a test patches. */
function isStringIn(repo: Repo, path: string, dotted: string): boolean {
  return stringsWith(repo, path, dotted.slice(dotted.lastIndexOf("."))).some(({ text, givenTo }) => {
    const tail = text.slice(text.lastIndexOf("}") + 1);
    if (tail.startsWith(".") && (tail !== text || givenTo === "+")) return dotted.endsWith(tail);
    return text.split("=")[0] === dotted && !TAKES_MODULE_PATH.test(givenTo);
  });
}

function parse(path: string, text: string): unknown {
  try {
    if (path.endsWith(".json")) return JSON.parse(text);
    if (path.endsWith(".toml")) return tomlLibrary().parse(text);
  } catch {
    return undefined;
  }
  const parsed = parseYaml(text);
  return "value" in parsed ? parsed.value : undefined;
}

const DEEPEST = 12;

function keyPaths(value: unknown, above: string, depth: number): string[] {
  if (typeof value !== "object" || value === null || depth > DEEPEST) return [];
  if (Array.isArray(value)) return value.flatMap((item) => keyPaths(item, above, depth + 1));
  return Object.entries(value).flatMap(([key, inner]) => [
    `${above}.${key}`,
    ...keyPaths(inner, `${above}.${key}`, depth + 1),
  ]);
}

/** Each key's path from the top of the file, with a dot before it. */
const keysIn = query("key paths in a file", (repo, path: string) => [
  ...new Set(keyPaths(parse(path, textOf(repo, path)), "", 0)),
]);

/** Hydra puts a file's keys under its folder's name, and other loaders put them under the file's. */
function isKeyIn(repo: Repo, path: string, dotted: string): boolean {
  if (!textOf(repo, path).includes(dotted.slice(dotted.lastIndexOf(".") + 1))) return false;
  const file = `.${path.replace(DATA_FILE, "").replaceAll("/", ".")}`;
  const folder = file.slice(0, file.lastIndexOf("."));
  return keysIn(repo, path).some((key) => [folder, file].some((above) => `${above}${key}`.endsWith(`.${dotted}`)));
}

/**
 * What else the repo means by a dotted text: a path of keys in a YAML, TOML or JSON file (an entry point group is one),
 * or a string in the source. It reads the whole repo, so ask only before reporting.
 */
export const rivalReading = query("rival reading", (repo, dotted: string): RivalReading | undefined => {
  const files = repo.files();
  const keyed = files.find((path) => DATA_FILE.test(path) && isKeyIn(repo, path, dotted));
  if (keyed) return { why: `it is also a key in ${code(keyed)}`, place: { path: keyed } };
  // A string in JavaScript, or the override `a.b=1` in a script.
  const written = new RegExp(`["']${escapeRegExp(dotted)}["']|(?<![\\w.])${escapeRegExp(dotted)}=`);
  const quoted = files.find((path) =>
    path.endsWith(".py") ? isStringIn(repo, path, dotted) : SCRIPT_FILE.test(path) && written.test(textOf(repo, path)),
  );
  return quoted ? { why: `it is also a string in ${code(quoted)}`, place: { path: quoted } } : undefined;
});
