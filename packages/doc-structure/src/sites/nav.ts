import { groupBy, type Repo } from "@internal/rule-kit";
import { readConfigFile } from "./config-file.ts";

export interface NavEntry {
  /** The page as the entry names it. */
  readonly written: string;
  readonly page: string;
  /** Undefined where the builder takes the page's own heading. */
  readonly title?: string | undefined;
  /** The titles of the groups that the entry stands in. */
  readonly groups?: readonly string[];
  /** Where the entry stands, which need not be the site's main config. */
  readonly path: string;
  readonly line: number;
}

export interface Nav {
  readonly path: string;
  readonly entries: readonly NavEntry[];
  readonly byPage: ReadonlyMap<string, readonly NavEntry[]>;
  /** Whether the build complains of a page that needs an entry and has none. */
  readonly isComplete?: boolean;
  /** Why the file could not be read. */
  readonly fault?: { readonly message: string; readonly line?: number };
}

/** Messages quote the entries, so there is no sidebar unless git tracks its files. */
export function navOf(repo: Repo, path: string, entries: readonly NavEntry[], isComplete = false): Nav | undefined {
  if (entries.length === 0 || !entries.every((entry) => repo.isTracked(entry.path))) return undefined;
  return { path, entries, byPage: groupBy(entries, ({ page }) => page), isComplete };
}

/** The sidebar in a YAML file, or why that file cannot be read. */
export function navInYaml(
  repo: Repo,
  path: string,
  entriesOf: (contents: unknown, lineOf: (node: unknown) => number) => NavEntry[],
  isComplete: boolean,
): Nav | undefined {
  const faulty = (fault: NonNullable<Nav["fault"]>) => ({ path, entries: [], byPage: new Map(), fault });
  const text = repo.readTracked(path);
  if (text.kind === "unknown" && (text.isNotUtf8 || text.pastLimit)) return faulty({ message: text.why });
  const file = text.kind === "found" ? readConfigFile(repo, path) : undefined;
  if (!file || "fault" in file) return file && faulty(file.fault);
  return navOf(repo, path, entriesOf(file.contents, file.lineOf), isComplete);
}
