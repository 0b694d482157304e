import {
  append,
  type Change,
  cached,
  foundValue,
  groupBy,
  isTestFile,
  nameOf,
  query,
  type Repo,
} from "@internal/rule-kit";
import { Comparison, type States, type Succession } from "./compare.ts";
import { allParts, type Declaration, idOf, isPythonName, isTopLevel } from "./declaration.ts";
import { isMoveProven, movesOf } from "./moves.ts";
import { isProgramText, outlineOf } from "./outline.ts";
import { RenameProofs } from "./proof.ts";
import { wordOf } from "./uses.ts";

/** What the change under `check --since` has renamed and moved. Undefined in any other run. */
function learnedOf(repo: Repo): Learned | undefined {
  const { change } = repo;
  return change?.before.remember("learned renames", () => new Learned(change, repo));
}

/** The words, without dashes, by which a page may name what the change has renamed or moved. */
const oldWordsOf = query("old words", (repo): readonly string[] => learnedOf(repo)?.oldWords ?? []);

/** False if the text surely names nothing that the change has renamed or moved. */
export function mayNameOld(repo: Repo, text: string): boolean {
  const words = oldWordsOf(repo);
  const folded = words.length > 0 ? text.replaceAll("-", "_") : "";
  // A notebook may spell other scripts with escapes.
  return words.some((word) => folded.includes(word) || (/[^ -~]/.test(word) && text.includes("\\u")));
}

const isConcerned = query("page that the change concerns", (repo, path: string): boolean => {
  if (oldWordsOf(repo).length === 0) return false;
  const hasMoved = [...(learnedOf(repo)?.moves.values() ?? [])].includes(path);
  return hasMoved || mayNameOld(repo, foundValue(repo.withIgnored.readAsSaved(path)) ?? "");
});

/** `learnedOf`, for a page that it may concern. Any other page's result stands as it is in the cache. */
export const learnedFor = (repo: Repo, path: string): Learned | undefined =>
  isConcerned(repo, path) ? learnedOf(repo) : undefined;

/** What else goes by an old name today. */
export interface Namesakes {
  readonly declared: readonly Declaration[];
  /** Whether code still passes it as a keyword, reads it as a member or quotes it, as it would another library's name. */
  readonly isUsed: boolean;
}

const STRING_OR_COMMENT = /"""[\s\S]*?"""|#.*/g;

export class Learned {
  readonly before: Repo;
  /** The new path of each file and folder that has moved. */
  readonly moves: ReadonlyMap<string, string>;
  readonly #repo: Repo;
  readonly #renames: ReadonlyMap<string, readonly Succession[]>;
  readonly #proofs: RenameProofs;
  readonly #judged = new Map<Succession, Succession>();
  readonly #provenMoves = new Map<string, boolean>();
  readonly #handedOn: ReadonlySet<string>;
  readonly #change: Change;
  readonly #byId: ReadonlyMap<string, Succession>;
  readonly #aliases: ReadonlySet<string>;
  readonly #namesakes = new Map<string, Namesakes>();
  #holders: Map<string, string[]> | undefined;

  constructor(change: Change, repo: Repo) {
    const { before } = change;
    const files = change.files.filter((file) => isProgramText(file.after ?? file.before ?? ""));
    const outlines = files.flatMap((file): States[] => {
      if (isTestFile(file.before ?? file.after ?? "")) return [];
      const [was, now] = [file.before && outlineOf(before, file.before), file.after && outlineOf(repo, file.after)];
      // Of a file that does not parse, nothing is known to have gone.
      return (file.before && !was) || (file.after && !now) ? [] : [[was || undefined, now || undefined]];
    });
    const textsIn = (tree: Repo, side: "before" | "after") =>
      files.flatMap((file) => (file[side] && foundValue(tree.read(file[side]))) || []);
    const texts = [textsIn(before, "before"), textsIn(repo, "after")] as const;

    // Code that uses other renamed things looks more like itself once those are known.
    const first = new Comparison(outlines, texts, new Map());
    const known = first.successions.filter((it) => isRename(it) && it.rivals.length === 0);
    const words = new Map(known.map(({ was, now }) => [wordOf(was.name), wordOf(now.name)]));
    const second = words.size > 0 ? new Comparison(outlines, texts, words) : first;
    const successions = [...new Map([...first.successions, ...second.successions].map((it) => [it.was, it])).values()];

    this.before = before;
    this.#repo = repo;
    this.#change = change;
    const [old = [], fresh = []] = [0, 1].map((side) => outlines.flatMap((states) => states[side]?.parts ?? []));
    const oldNames = new Set(old.map(({ name }) => name));
    const newcomers = fresh.filter(({ name, body }) => body !== "" && !oldNames.has(name));
    this.#proofs = new RenameProofs(change, repo, successions.filter(isRename), newcomers);
    this.#renames = groupBy(successions.filter(isRename), ({ was }) => wordOf(was.name));
    const renames = successions.filter(isRename);
    const taken = new Set(renames.map(({ now }) => idOf(now)));
    this.#handedOn = new Set(renames.flatMap(({ was }) => (taken.has(idOf(was)) ? was.name : [])));
    const defined = successions.filter(({ was }) => isTopLevel(was) && isPythonName(was));
    this.#byId = new Map(defined.map((it) => [idOf(it.was), it]));
    this.#aliases = new Set([...second.aliases].map(idOf));
    this.moves = movesOf(change, repo, outlines, successions);
  }

  /** The renames of all that went by this word, whether it is spelt with dashes or underscores. */
  renamesOf(word: string): readonly Succession[] {
    return this.#renames.get(wordOf(word))?.map((rename) => this.#judge(rename)) ?? [];
  }

  /** The same for the old and the new name of a rename, and for all the names of a chain of renames. */
  chainOf(name: string): string {
    return this.#proofs.spelling.of(name);
  }

  /** Whether what had this name has another now, and something beside it has taken this one. */
  isHandedOn(name: string): boolean {
    return this.#handedOn.has(name);
  }

  /** Whether the file or folder that was at this path is provably the one that `moves` gives. */
  isMoveProven(path: string): boolean {
    return cached(this.#provenMoves, path, () =>
      isMoveProven(path, this.moves, this.#change, this.#repo, this.#proofs.spelling),
    );
  }

  #judge(rename: Succession): Succession {
    const { was, now } = rename;
    const isAliased = () => [was, { ...now, name: was.name }].some((kept) => this.#aliases.has(idOf(kept)));
    return cached(this.#judged, rename, () => this.#proofs.judge(rename, isAliased()));
  }

  /** What has become of a class, function or constant at the top of a changed file. */
  successionOf(path: string, name: string): Succession | undefined {
    const succession = this.#byId.get(`${path} ${name}`);
    return succession && isRename(succession) ? this.#judge(succession) : succession;
  }

  /** The old names of the definitions that are in another file now. */
  get movedNames(): string[] {
    return [...this.#byId.values()].flatMap(({ was, now }) => (was.path === now.path ? [] : was.name));
  }

  get oldWords(): string[] {
    const stems = [...this.moves.keys()].map((path) =>
      nameOf(path.replace(/\/__init__\.py$/, "")).replace(/(?<=.)\..*/, ""),
    );
    return [...new Set([...this.#renames.keys(), ...this.movedNames, ...stems].map(wordOf))];
  }

  namesakesOf(name: string): Namesakes {
    const word = wordOf(name);
    return cached(this.#namesakes, word, () => {
      const files = this.#filesWith(word).flatMap((path) => outlineOf(this.#repo, path) ?? []);
      const all = files.flatMap(allParts).filter((part) => wordOf(part.name) === word);
      const isKept = (part: Declaration) => this.#aliases.has(idOf(part));
      // The file that keeps an alias has to spell it.
      const homes = new Set(this.renamesOf(word).map(({ now }) => now.path));
      const speaksOfRename = (file: Declaration) => homes.has(file.path) && /deprecat|alias/i.test(file.body);
      const use = new RegExp(`\\.${word}\\b|\\b${word}=|["']${word}["']|import .*\\b${word}\\b`);
      const isQuotedAlias = (part: Declaration) =>
        part.kind !== "flag" && !isPythonName(part) && part.owner?.kind === "file" && speaksOfRename(part.owner);
      return {
        declared: all.filter((part) => !isKept(part) && !isQuotedAlias(part)),
        isUsed: files.some((file) => !speaksOfRename(file) && use.test(file.body.replace(STRING_OR_COMMENT, ""))),
      };
    });
  }

  /** One reading of the repo serves all the old names. */
  #filesWith(word: string): readonly string[] {
    if (!this.#holders) {
      this.#holders = new Map();
      const paths = this.#repo.files().filter((path) => isProgramText(path) && !isTestFile(path));
      const words = [...this.#renames.keys()].filter((old) => /^\w+$/.test(old));
      const pattern = new RegExp(`\\b(?:${words.map((old) => old.replaceAll("_", "[-_]")).join("|")})\\b`, "g");
      for (const path of paths) {
        const olds = foundValue(this.#repo.read(path))?.match(pattern)?.map(wordOf);
        for (const old of new Set(olds)) append(this.#holders, old, path);
      }
    }
    return this.#holders.get(word) ?? [];
  }
}

const isRename = ({ was, now }: Succession) => was.name !== now.name;
