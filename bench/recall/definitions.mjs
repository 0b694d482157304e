import { codeOnly, itemsAt } from "./python-text.mjs";

/**
 * @typedef {object} Definition
 * @property {"class" | "def" | "async def" | "field"} kind
 * @property {string} name
 * @property {string} path
 * @property {number} start
 * @property {string} [owner] the class that holds it
 * @property {{ name: string, text: string, start: number }[]} items a function's parameters, or a class's bases
 */

const TESTS = /(^|\/)(tests?\/|test_|conftest)/;
const DEFINITION = /^( *)(?:(class|def|async def) +(\w+)|(self\.)?(\w+) *(?::(?= *\S)|=(?!=)))/gm;

/** The classes, functions and fields that a repo's source declares outside its tests. */
export class Definitions {
  /** @type {Map<string, Definition[]>} */
  #byName = new Map();

  /** @param {ReadonlyMap<string, string>} sources */
  constructor(sources) {
    for (const [path, text] of sources) {
      if (TESTS.test(path)) continue;
      for (const found of definitionsIn(path, codeOnly(text))) {
        this.#byName.set(found.name, [...(this.#byName.get(found.name) ?? []), found]);
      }
    }
  }

  /** @param {string} name */
  topLevel(name) {
    return (this.#byName.get(name) ?? []).filter(({ owner }) => !owner);
  }

  /**
   * The members of that name: in any class, or in one class and the bases that the repo declares.
   * @param {string} name
   * @param {string} [className]
   */
  members(name, className) {
    const family = new Set(className ? [className] : []);
    for (const each of family)
      for (const base of this.topLevel(each).flatMap(({ items }) => items)) family.add(base.name);
    return (this.#byName.get(name) ?? []).filter(({ owner }) => owner && (!className || family.has(owner)));
  }
}

/**
 * @param {string} path
 * @param {string} code
 * @returns {Generator<Definition>}
 */
function* definitionsIn(path, code) {
  /** @type {string | undefined} */
  let owner;
  let bracketEnd = 0;
  for (const { 0: head, 1: indent = "", 2: keyword, 3: defined, 4: self, 5: field, index } of code.matchAll(
    DEFINITION,
  )) {
    if (index < bracketEnd) continue;
    if (!indent) owner = undefined;
    const place = { path, start: index + indent.length, owner };
    if (field && owner && (self || indent.length === 4)) yield { ...place, kind: "field", name: field, items: [] };
    if (!defined || (keyword !== "class" && keyword !== "def" && keyword !== "async def")) continue;
    const after = index + head.length;
    const { items, end } = code[after] === "(" ? itemsAt(code, after) : { items: [], end: after };
    bracketEnd = end;
    if (indent.length !== (owner ? 4 : 0)) continue;
    const named = items.map((item) => ({ ...item, name: /\**\w+/.exec(item.text)?.[0] ?? "" }));
    yield { ...place, kind: keyword, name: defined, items: named };
    if (keyword === "class" && !indent) owner = defined;
  }
}
