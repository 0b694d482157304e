import { cached, likenessOf, type Match, phrasesOf, type Slot, wordsOf } from "@internal/rule-kit";
import type { Declaration } from "./declaration.ts";
import { type Uses, wordOf } from "./uses.ts";

/** Shorter code than this, in words and marks, looks like much other code. */
const SHORT_BODY = 30;
const SHORT_HEAD = 10;

/** What it adds to a match that the new declaration stands exactly where the old one stood. */
export const IN_PLACE = 0.4;

const STUB = /^(?:\.\.\.|pass|raise NotImplementedError(?:\(\))?)$/;

/** What is known of the place where two declarations are compared. */
export interface Setting {
  readonly slots: ReadonlyMap<Declaration, Slot>;
  usesOf(declaration: Declaration): Uses;
}

interface Shape {
  readonly head: readonly string[];
  readonly body: readonly string[];
}

/** Judges whether one declaration is another under a new name. The names themselves do not count. */
export class Resemblance {
  /** The renames that are already known, which the old code is read with. */
  readonly #renamed: ReadonlyMap<string, string>;
  readonly #shapes = new Map<Declaration, readonly Shape[]>();

  constructor(renamed: ReadonlyMap<string, string>) {
    this.#renamed = renamed;
  }

  match(was: Declaration, now: Declaration, { slots, usesOf }: Setting): Match<Declaration> | undefined {
    if (was.kind !== now.kind) return undefined;
    const [from, to] = [slots.get(was), slots.get(now)];
    const isNear = from !== undefined && from.gap === to?.gap;
    const isInPlace = isNear && from.index !== undefined && from.index === to.index;
    const sizes = [was, now].map(({ head, body }) => head.length + body.length + 40);
    if (!isNear && Math.max(...sizes) > 3 * Math.min(...sizes)) return undefined;

    const { alike, isShort } = this.#compare(was, now);
    if (alike < 0.3 && !isNear) return undefined;
    // A parameter is compared within the body alone. Elsewhere the declaration is one of the uses.
    const carried = usesOf(was).carriedOver(was.name, now.name, was.kind === "parameter" ? 1 : 2);
    const isFollowed = carried !== undefined && carried > 0.5;
    const isRefuted = carried !== undefined && !isFollowed;
    let fits: boolean;
    // One choice in the place of another is a new name only if the code treats it as it did the old.
    if (was.kind === "choice") fits = isNear && isFollowed;
    else if (was.body) {
      const least = isShort ? (isNear ? 0.85 : 0.99) : isInPlace ? 0.6 : 0.75;
      const isTelling = isNear || wordsOf(was.body).length >= 6;
      fits = isFollowed ? alike >= (isNear ? 0.4 : 0.6) : alike >= least && isTelling;
    } else if (isFollowed)
      fits = isNear ? alike >= 0.3 || carried >= (isInPlace ? 0.6 : 0.75) : alike >= 0.6 && carried >= 0.7;
    else if (isShort) fits = isNear && !isRefuted && alike >= 0.75;
    else fits = isNear ? alike >= (isRefuted ? 0.85 : 0.7) : was.path === now.path && alike >= 0.95;
    // A change that renames a thing in one place has likely done the same to its namesake.
    fits ||= isNear && this.#renamed.get(wordOf(was.name)) === wordOf(now.name);
    const nearness = isInPlace ? IN_PLACE : isNear ? IN_PLACE / 2 : 0;
    return fits ? { was, now, likeness: alike + (isFollowed ? carried / 2 : 0), nearness } : undefined;
  }

  /** How alike two declarations of one name are. */
  likeness(was: Declaration, now: Declaration): number {
    return this.#compare(was, now).alike;
  }

  #compare(was: Declaration, now: Declaration): { alike: number; isShort: boolean } {
    const [old, fresh] = [this.#shapesOf(was, true), this.#shapesOf(now, false)];
    const [{ head, body }] = old as [Shape];
    const isShort = was.body ? body.length < SHORT_BODY : head.length < SHORT_HEAD;
    const isStub = [was, now].every((at) => at.body === "" || STUB.test(at.body.trim()));
    const scores = old.map((shape, index) => {
      const other = fresh[index] as Shape;
      const heads = likenessOf(shape.head, other.head);
      // With their members' names left out, two short classes have too little to be told apart by.
      if (index === 2 && was.kind === "class" && isShort) return 0;
      return isStub ? heads : 0.25 * heads + 0.75 * likenessOf(shape.body, other.body);
    });
    return { alike: Math.max(...scores), isShort };
  }

  /** Its text as it is, then without its own name, then without the names of its parameters or members too. */
  #shapesOf(declaration: Declaration, isOld: boolean): readonly Shape[] {
    return cached(this.#shapes, declaration, () => {
      const own = [declaration.name, wordOf(declaration.name), wordOf(declaration.name).toUpperCase()];
      const masks = own.map((name) => [name, "§"] as const);
      const parts = declaration.parts.map(({ name }, index) => [name, `§${index}`] as const);
      const [head = [], body = []] = [declaration.head, declaration.body].map((text) =>
        wordsOf(text.replaceAll(declaration.name, wordOf(declaration.name))),
      );
      return [new Map<string, string>(), new Map(masks), new Map([...parts, ...masks])].map((mask) => {
        const read = (word: string) => mask.get(word) ?? (isOld ? this.#renamed.get(word) : undefined) ?? word;
        return { head: phrasesOf(head.map(read)), body: phrasesOf(body.map(read)) };
      });
    });
  }
}
