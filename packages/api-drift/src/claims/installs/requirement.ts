import { partOf, type Word } from "../../languages/shell/index.ts";

/** One argument of an installer, taken apart. */
export interface Requirement {
  readonly name: Word | undefined;
  readonly extras: readonly Word[];
  /** What follows the name and extras, without a marker: `>=1.0`. */
  readonly version: string;
  readonly url: Word | undefined;
  readonly path: Word | undefined;
}

const LONGEST_REQUIREMENT = 1000;
const NAMED = /^([A-Za-z\d][\w.-]*) *(?:\[([^[\]]*)\])? */;
const URL_START = /^(?:[a-z+]+:\/\/|(?:git\+)?git@)/i;
const LOCAL = /^[.~]|^[^=<>!~@;[]*[/\\]|\.(?:whl|zip|tar\.gz)(?:$|\[)/;
const EGG = /[#&]egg=([\w.-]+)(?:\[([^[\]]*)\])?/;

export function readRequirement(word: Word): Requirement | undefined {
  const { value } = word;
  if (value.length > LONGEST_REQUIREMENT) return undefined;
  const none = { name: undefined, extras: [], version: "", url: undefined, path: undefined };
  if (URL_START.test(value)) {
    const egg = EGG.exec(value);
    return { ...none, ...(egg && nameAndExtras(word, egg.index + "#egg=".length, egg)), url: word };
  }
  if (LOCAL.test(value)) {
    const open = value.endsWith("]") ? value.lastIndexOf("[") : -1;
    const extras = open < 0 ? [] : listIn(partOf(word, open + 1, value.length - 1));
    return { ...none, extras, path: open < 0 ? word : partOf(word, 0, open) };
  }
  const named = NAMED.exec(value);
  if (!named) return undefined;
  const [rest = ""] = value.slice(named[0].length).split(";");
  const [at = "", place = ""] = /^@ *(\S+)/.exec(rest) ?? [];
  const end = named[0].length + at.length;
  const location = partOf(word, end - place.length, end);
  const found = { ...none, ...nameAndExtras(word, 0, named) };
  if (URL_START.test(place)) return { ...found, url: location };
  return LOCAL.test(place) ? { ...found, path: location } : { ...found, version: rest.trim() };
}

function nameAndExtras(
  word: Word,
  start: number,
  [, name = "", extras]: RegExpExecArray,
): Pick<Requirement, "name" | "extras"> {
  const open = word.value.indexOf("[", start) + 1;
  return {
    name: partOf(word, start, start + name.length),
    extras: extras ? listIn(partOf(word, open, open + extras.length)) : [],
  };
}

/** The names in `a,b` or `a b`. */
export function listIn(word: Word): Word[] {
  return [...word.value.matchAll(/<[^<>]*>|\{\{[^{}]*\}\}|[^\s,]+/g)].map(({ 0: name, index }) =>
    partOf(word, index, index + name.length),
  );
}
