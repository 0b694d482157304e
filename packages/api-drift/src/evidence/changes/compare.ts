import { cached, groupBy, type Match, matchUp, type Slot, slotsOf } from "@internal/rule-kit";
import { isAlias, SAYS_DEPRECATED } from "./aliases.ts";
import { type Declaration, isPythonName } from "./declaration.ts";
import { Resemblance } from "./resemblance.ts";
import { Uses, wordOf } from "./uses.ts";

/** What has become of a declaration. Its name may be the same. */
export interface Succession {
  readonly was: Declaration;
  readonly now: Declaration;
  /** Other declarations that fit as well as `now`. */
  readonly rivals: readonly Declaration[];
  /** What its position added to the match. */
  readonly nearness?: number;
  /** Why the new name alone would not do, which rules out any fix. */
  readonly obstacle?: string | undefined;
  /** Why a page may not mean the same with the new name, which makes a fix unsafe. */
  readonly caveat?: string | undefined;
  /** Only a word's surroundings say that it means this declaration. */
  readonly isGuessed?: boolean;
}

/** The two states of one owner, such as a file or a class. One is missing if the change made or deleted it. */
export type States = readonly [before: Declaration | undefined, after: Declaration | undefined];

/** Past this many pairs, only those that stand in the same place are compared. */
const MOST_PAIRS = 40_000;

/** The code that uses what was declared, on each side of the change. */
export type Texts = readonly [before: readonly string[], after: readonly string[]];

/** Pairs the declarations of changed files, level by level. */
export class Comparison {
  readonly successions: Succession[] = [];
  /** The old names that are kept only to lead to the new. */
  readonly aliases = new Set<Declaration>();
  readonly #resemblance: Resemblance;
  readonly #texts: Texts;

  constructor(files: readonly States[], texts: Texts, renamed: ReadonlyMap<string, string>) {
    this.#resemblance = new Resemblance(renamed);
    this.#texts = texts;
    this.#compareParts(files);
  }

  #compareParts(owners: readonly States[]): void {
    const [went, came]: [Declaration[], Declaration[]] = [[], []];
    const slots = new Map<Declaration, Slot>();
    let pairs: Succession[] = [];
    const keptAs = new Map<Declaration, Declaration>();
    /** The new declaration of each name that may have been handed to something else. */
    const heirs = new Map<Declaration, Declaration>();
    const newNames = new Set(owners.flatMap((states) => unmatched(states).came.map(({ name }) => wordOf(name))));
    for (const [before, after] of owners) {
      const { same } = unmatched([before, after]);
      for (const [was, kept] of newNames.size > 0 ? same : []) {
        // A class that has gained a warning about one of its parts is still itself.
        if (!isAlias(was, kept, newNames) || (kept.body && this.#resemblance.likeness(was, kept) > 0.7)) continue;
        this.aliases.add(kept);
        keptAs.set(was, kept);
      }
      const parts = [before?.parts ?? [], after?.parts.filter((part) => !this.aliases.has(part)) ?? []] as const;
      const sorted = unmatched([before, after && { ...after, parts: parts[1] }]);
      pairs.push(...sorted.same.map(([was, now]) => ({ was, now, rivals: [] })));
      went.push(...sorted.went);
      came.push(...sorted.came);
      for (const [was, now] of this.#handedOn(sorted)) {
        heirs.set(was, now);
        came.push(now);
      }
      const kept = new Map(sorted.same.flatMap((pair, index) => pair.map((part) => [part, String(index)])));
      const keyInOrder = (part: Declaration) => kept.get(part) ?? `${part.owner === before} ${part.name}`;
      for (const kind of new Set(sorted.went.map((part) => part.kind))) {
        const [old = [], fresh = []] = parts.map((all) => all.filter((part) => part.kind === kind));
        for (const [part, slot] of slotsOf(old, fresh, keyInOrder)) slots.set(part, slot);
      }
    }
    const moved = this.#moved(went, came);
    const placed = new Set(moved.flatMap(({ was, now }) => [was, now]));
    const isLeft = (part: Declaration) => !placed.has(part);
    const renamed = this.#renamed([...went, ...heirs.keys()].filter(isLeft), came.filter(isLeft), slots, owners);
    // What had a name that is still there was renamed only if that name has gone to something else.
    const isReal = ({ was }: Succession) => !heirs.has(was) || renamed.some(({ now }) => now === heirs.get(was));
    const real = [...moved, ...renamed.filter(isReal)];
    pairs = [...pairs.filter(({ was }) => !heirs.has(was) || !real.some((it) => it.was === was)), ...real];
    for (const [was, now] of keptAs) {
      if (!pairs.some((pair) => pair.was === was) && this.aliases.delete(now)) pairs.push({ was, now, rivals: [] });
    }
    for (const pair of pairs) {
      this.successions.push(pair);
      const { was, now, rivals } = pair;
      if (rivals.length === 0 && was.parts.length > 0) this.#compareParts([[was, now]]);
    }
  }

  /** The names whose code is new, or is more like that of something which has lost its own name. */
  #handedOn({ same, went }: ReturnType<typeof unmatched>): Map<Declaration, Declaration> {
    const heirs = new Map<Declaration, Declaration>();
    const edited = same.filter(([was, now]) => now.body !== "" && was.body !== now.body);
    const nameless = went.length * edited.length > MOST_PAIRS ? [] : [...went];
    for (const giver of nameless) {
      for (const [was, now] of edited.filter(([old]) => !heirs.has(old))) {
        const own = this.#resemblance.likeness(was, now);
        if (own >= 0.4 && (giver.kind !== now.kind || this.#resemblance.likeness(giver, now) <= own)) continue;
        heirs.set(was, now);
        nameless.push(was);
      }
    }
    return heirs;
  }

  /** Those that kept their name in another file. */
  #moved(went: readonly Declaration[], came: readonly Declaration[]): Succession[] {
    const byName = groupBy(came, keyOf);
    return matchUp(
      went.flatMap((was) =>
        (byName.get(keyOf(was)) ?? []).flatMap((now) => {
          const likeness = this.#resemblance.likeness(was, now);
          return likeness >= 0.4 || !isPythonName(was) ? { was, now, likeness, nearness: 0 } : [];
        }),
      ),
    );
  }

  #renamed(went: Declaration[], came: Declaration[], slots: Map<Declaration, Slot>, owners: readonly States[]) {
    const names = [...went, ...came].map(({ name }) => name);
    const uses = new Map<boolean, Uses>();
    const usesOf = ({ kind }: Declaration) =>
      cached(uses, kind === "parameter", () => {
        const [before, after] = kind === "parameter" ? textsOfFunction(owners[0] ?? []) : this.#texts;
        return new Uses(before ?? [], after ?? [], names);
      });
    const byKind = groupBy(came, ({ kind }) => kind);
    const isTooMany = went.length * came.length > MOST_PAIRS * byKind.size;
    const matches = went.flatMap((was) =>
      (byKind.get(was.kind) ?? []).flatMap((now): Match<Declaration> | never[] => {
        const isNear = slots.get(was)?.gap === slots.get(now)?.gap;
        // A key or a flag belongs to its file.
        if (now.name === was.name || (!isNear && (isTooMany || (!isPythonName(was) && was.path !== now.path))))
          return [];
        // Code that moves into a private function has not been renamed for its users.
        if (now.name.startsWith("_") && !was.name.startsWith("_")) return [];
        return this.#resemblance.match(was, now, { slots, usesOf }) ?? [];
      }),
    );
    return matchUp(matches);
  }
}

/** A class, a function and a constant share their names, since `Old = New` may stand where a class stood. */
const keyOf = (part: Declaration) => `${isPythonName(part) ? "" : part.kind} ${part.name}`;

/** The parts that have kept their name, and those that went or came. A flag may be declared several times. */
function unmatched([before, after]: States) {
  const [old, fresh] = [groupBy(before?.parts ?? [], keyOf), groupBy(after?.parts ?? [], keyOf)];
  const same: [Declaration, Declaration][] = [];
  for (const [key, parts] of old) {
    const others = fresh.get(key) ?? [];
    // Of several with one name, those that stayed have kept their distance from the end or from the start.
    const distance = (a: Declaration, b: Declaration) => Math.abs(a.line - b.line) + (a.head === b.head ? 0 : 1000);
    const pairs = parts.flatMap((was) => others.map((now): [Declaration, Declaration] => [was, now]));
    const used = new Set<Declaration>();
    for (const [was, now] of pairs.sort((a, b) => distance(...a) - distance(...b))) {
      if (!used.has(was) && !used.has(now) && used.add(was).add(now)) same.push([was, now]);
    }
  }
  const paired = new Set(same.flat());
  const [went = [], came = []] = [before, after].map((owner) => owner?.parts.filter((part) => !paired.has(part)));
  return { same, went, came };
}

/** A constructor's parameters are used all over its class. A warning about an old name is no use of the new one. */
const textsOfFunction = (states: readonly (Declaration | undefined)[]) =>
  states.map((fn) => {
    const text = (fn?.name === "__init__" ? fn.owner?.body : fn?.body) ?? "";
    return [text.replace(/^.*$/gm, (line) => (SAYS_DEPRECATED.test(line) ? "" : line))];
  });
