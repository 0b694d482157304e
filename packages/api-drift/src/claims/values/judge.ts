import { cite, code, type PageInRepo, replace, textAt, unsafe, type Verdict, verdict } from "@internal/rule-kit";
import type { Constant, Default } from "../../evidence/defaults/constants.ts";
import { isQuotable } from "../../evidence/text-search.ts";
import { compare } from "./compare.ts";
import { inPython } from "./literals.ts";
import { restyle } from "./restyle.ts";
import type { Stated } from "./stated.ts";

export type PageAndRepo = Required<PageInRepo>;

export interface DefaultClaim {
  readonly name: string;
  readonly stated: Stated;
  /** The class, function or command that the setting belongs to. A variable has none. */
  readonly owner?: string | undefined;
}

export const agrees = (stated: Stated, defaults: readonly Default[]): boolean =>
  defaults.some(({ constant }) => constant && compare(stated, constant) === "same");

const scalarsIn = (value: unknown): unknown[] => (Array.isArray(value) ? value.flatMap(scalarsIn) : [value]);

const show = ({ value, member, spelling }: Constant) => code(member ?? spelling ?? inPython(value));

/** A stated default is wrong only if it differs from every default that the page may mean. */
export function judgeDefault(
  { page, repo }: PageAndRepo,
  { name, stated, owner }: DefaultClaim,
  defaults: readonly Default[],
): Verdict {
  const setting = owner ? `${code(name)} of ${code(owner)}` : code(name);
  const leftAlone = (why: string) => verdict.unknown(stated.at, `the default of ${setting} is not checked: ${why}`);
  const same = defaults.find((real) => agrees(stated, [real]));
  if (same) return verdict.checked(stated.at, `${setting} defaults to ${code(stated.text)} ${cite(same.place)}`);
  for (const { constant, place, isProvisional } of defaults) {
    if (!constant || constant.value === null || isProvisional) return leftAlone(`the code works it out ${cite(place)}`);
    if (compare(stated, constant) === "unclear")
      return leftAlone(`${code(stated.text)} may stand for ${show(constant)} ${cite(place)}`);
  }
  const [first] = defaults;
  if (!first?.constant) return leftAlone("nothing in the repo gives it one");
  const { constant, place } = first;
  const fault = `other default of ${name}`;
  // An installed dependency has no secrets of the user's.
  const isSecret = (value: unknown) => repo.isFile(place.path) && !isQuotable(repo, String(value), place.path);
  if (scalarsIn(constant.value).some(isSecret))
    return verdict.wrong(stated.at, `${setting} does not default to ${code(stated.text)} ${cite(place)}`, { fault });
  const spellings = new Set(defaults.map((real) => real.constant && restyle(stated, real.constant, name)));
  const [text] = spellings;
  // A value that wraps, or that has an escape or a backtick in it, is more than its span.
  const isWhole = textAt(page, stated.at) === stated.text;
  return verdict.wrong(stated.at, `${setting} defaults to ${show(constant)}, not ${code(stated.text)} ${cite(place)}`, {
    fault,
    // The text around a value may rest on it, and the code may be the side that is wrong.
    fix: text !== undefined && spellings.size === 1 && isWhole ? unsafe(replace(stated.at, text)) : undefined,
  });
}
