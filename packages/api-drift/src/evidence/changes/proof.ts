import {
  type Change,
  code,
  escapeRegExp,
  foundValue,
  groupBy,
  isTestFile,
  once,
  type Repo,
  sharedCount,
  wordsOf,
} from "@internal/rule-kit";
import { type Swap, swapsIn } from "./callers.ts";
import type { Succession } from "./compare.ts";
import type { Declaration } from "./declaration.ts";
import { operatorsOf, type Step, stepsIn } from "./logic.ts";
import { isProgramText } from "./outline.ts";
import { IN_PLACE } from "./resemblance.ts";
import { CommonSpelling } from "./spelling.ts";
import { wordOf } from "./uses.ts";

const UNPROVEN = "more than its name has changed, and no caller shows the same swap";

/**
 * A likeness only suggests a rename. It is proven where the change makes the same swap at callers, or where nothing but
 * the name has changed; and never where its logic, its default or its description has changed too.
 */
export class RenameProofs {
  readonly spelling: CommonSpelling;
  readonly #trees: readonly [before: Repo, after: Repo];
  readonly #newcomers: readonly Declaration[];
  /** The new names of parameters and fields. */
  readonly #keywords: ReadonlySet<string>;
  readonly #swaps: () => ReadonlyMap<string, readonly Swap[]>;
  readonly #steps: () => readonly (readonly Step[])[];

  /** `newcomers` are the classes and functions that the change has added. */
  constructor(
    { before, files }: Change,
    repo: Repo,
    renames: readonly Succession[],
    newcomers: readonly Declaration[],
  ) {
    this.spelling = new CommonSpelling(renames);
    this.#trees = [before, repo];
    this.#newcomers = newcomers;
    this.#keywords = new Set(
      renames.flatMap(({ now }) => (/^(?:parameter|field)$/.test(now.kind) ? wordOf(now.name) : [])),
    );
    const names = new Set(
      [...renames.flatMap(({ was, now }) => [was, now]), ...newcomers].map(({ name }) => wordOf(name)),
    );
    const edited = files.flatMap(({ before: from, after: path }) =>
      from && path && isProgramText(path) ? { path, before: textOf(before, from), after: textOf(repo, path) } : [],
    );
    this.#swaps = once(() =>
      groupBy(
        edited.flatMap((file) => swapsIn(file, names, this.spelling)),
        ({ old }) => old,
      ),
    );
    const stepsOf = (tree: Repo, side: "before" | "after") =>
      files.flatMap(({ [side]: path }) =>
        path?.endsWith(".py") && !isTestFile(path) ? stepsIn(tree, path, this.spelling) : [],
      );
    this.#steps = once(() => [stepsOf(before, "before"), stepsOf(repo, "after")]);
  }

  /** The rename with its obstacle or caveat, if it has one. An old name that is kept to lead to the new is a caller. */
  judge(rename: Succession, isAliased: boolean): Succession {
    const { was, now } = rename;
    const swaps = this.#swaps().get(wordOf(was.name)) ?? [];
    const chosen = new Set(swaps.filter(({ path }) => path !== now.path).map((swap) => swap.now));
    const isFollowed = chosen.delete(wordOf(now.name)) || isAliased;
    const [other, third] = was.body
      ? this.#newcomers.filter(({ name, kind }) => kind === was.kind && chosen.has(name))
      : [];
    if (other && !third && !isFollowed) {
      // When a class splits, its code goes to the base and its callers to a subclass.
      const isSubclass = other.kind === "class" && wordsOf(other.head).includes(now.name);
      return { was, now: other, rivals: [], caveat: isSubclass ? this.#changeInCode(was, other) : UNPROVEN };
    }
    if (other) return { ...rename, caveat: `some callers use ${code(other.name)} now` };
    return { ...rename, ...(was.body ? this.#judgeCode(rename, isFollowed) : this.#judgeValue(rename, isFollowed)) };
  }

  /** For a class, a function or a subcommand. */
  #judgeCode({ was, now }: Succession, isFollowed: boolean): Partial<Succession> {
    if (this.spelling.isSame(was.head + was.body, now.head + now.body)) return {};
    return { caveat: this.#changeInCode(was, now) ?? (isFollowed ? undefined : UNPROVEN) };
  }

  #changeInCode(was: Declaration, now: Declaration): string | undefined {
    const [old, fresh] = [summaryOf(was), summaryOf(now)];
    if (old && fresh && !this.spelling.isSame(old, fresh)) return "its description has changed too";
    const parts = groupBy(now.parts, ({ name }) => this.spelling.of(name));
    for (const part of was.parts) {
      // A part that was renamed too may have left an alias under its old name.
      const alike = parts.get(this.spelling.of(part.name)) ?? [];
      const kept = alike.find(({ name }) => name !== part.name) ?? alike[0];
      if (kept && part.body && this.#changeInCode(part, kept)) return `${code(kept.name)} has changed too`;
      if (kept && !part.body && !this.spelling.isSame(defaultOf(part), defaultOf(kept)))
        return `the default of ${code(kept.name)} has changed too`;
    }
    if (was.kind === "class") return undefined;
    const [before = [], after = []] = [was, now].map(({ path, line, endLine }, side) =>
      this.#steps()[side]?.filter((step) => step.path === path && line <= step.line && step.line <= endLine),
    );
    return differ(before, after, ({ words }) => words.join(" ")) ? "its logic has changed too" : undefined;
  }

  /** For a parameter, a flag, a key or the like, whose meaning lies in how the code uses it. */
  #judgeValue({ was, now, nearness = 0 }: Succession, isFollowed: boolean): Partial<Succession> {
    const word = this.spelling.of(now.name);
    const [before = [], after = []] = this.#steps().map((steps) =>
      steps.filter(({ words, kind }) => /^(?:condition|calculation)$/.test(kind) && words.includes(word)),
    );
    const obstacle =
      changeOfDefault(was, now) ??
      (differ(before, after, operatorsOf)
        ? "a condition or a calculation with it has changed, and its meaning may have too"
        : undefined);
    if (obstacle) return { obstacle };
    if (!this.spelling.isSame(was.head, now.head)) return { caveat: "its default, type or help has changed too" };
    if (differ(before, after, ({ words, controls }) => controls || words.join(" ")))
      return { caveat: "the code that it controls has changed too" };
    if (truthOf(now) && this.#changesConditions())
      return { caveat: "it is a switch, and the change has also altered a condition" };
    if (this.#isPassedElsewhere(was, now)) return { caveat: "its value now goes to another parameter" };
    if (isFollowed) return {};
    const [old = [], fresh = []] = [was, now].map((declared, side) =>
      this.#linesUsing(declared, this.#trees[side] as Repo),
    );
    // With no use to go by, only its exact place tells it from another of the same type.
    const isSame = sharedCount(old, fresh) === old.length && (old.length > 1 || nearness >= IN_PLACE);
    return { caveat: isSame ? undefined : UNPROVEN };
  }

  /** A switch may be tested under another name, in whatever function it is handed to. */
  #changesConditions(): boolean {
    const [before = [], after = []] = this.#steps().map((steps) => steps.filter(({ kind }) => kind === "condition"));
    return differ(before, after, operatorsOf);
  }

  /** Whether `f(old=…)` has become `f(new=…)`, though no parameter or field was renamed so. */
  #isPassedElsewhere(was: Declaration, now: Declaration): boolean {
    if (this.#keywords.has(wordOf(now.name))) return false;
    const isKeyword = ({ name, path }: Declaration, side: number) =>
      new RegExp(`[(,]\\s*${escapeRegExp(wordOf(name))}=`).test(textOf(this.#trees[side] as Repo, path));
    return [was, now].every(isKeyword);
  }

  /** The lines of a declaration's function, or else of its file, that have its name. */
  #linesUsing({ kind, name, path, owner }: Declaration, tree: Repo): string[] {
    const [first, last] = kind === "parameter" && owner ? [owner.line - 1, owner.endLine] : [];
    const lines = textOf(tree, path)
      .split("\n")
      .slice(first, last)
      .map((line) => this.spelling.read(line));
    return lines.filter((words) => words.includes(this.spelling.of(name))).map((words) => words.join(" "));
  }
}

const textOf = (tree: Repo, path: string) => foundValue(tree.read(path)) ?? "";

const differ = (before: readonly Step[], after: readonly Step[], keyOf: (step: Step) => string) =>
  before.length !== after.length || sharedCount(before.map(keyOf), after.map(keyOf)) < before.length;

/** The first line of its docstring. */
const summaryOf = ({ body }: Declaration) => /^r?(?:"""|''')\s*(.*)/.exec(body)?.[1];

const defaultOf = ({ head }: Declaration) => /=([^#]*)/.exec(head)?.[1] ?? "";

const truthOf = ({ head }: Declaration) => /(?:[=:(] ?|store_)(true|false)\b/i.exec(head)?.[1]?.toLowerCase();
const numberOf = ({ head }: Declaration) => Number(/[=:(,] ?["']?(\d[\d_.]*)/.exec(head)?.[1]?.replaceAll("_", ""));

/** A minute is 60 seconds. A default that changes by less has not changed its unit. */
const LEAST_UNIT_RATIO = 60;

function changeOfDefault(was: Declaration, now: Declaration): string | undefined {
  const [truths, numbers] = [[was, now].map(truthOf), [was, now].map(numberOf)];
  if (truths[0] && truths[1] && truths[0] !== truths[1])
    return "its default is now the opposite, and its meaning may be too";
  const ratio = Math.max(...numbers) / Math.min(...numbers);
  return Number.isFinite(ratio) && ratio >= LEAST_UNIT_RATIO
    ? "its default suggests that its unit has changed"
    : undefined;
}
