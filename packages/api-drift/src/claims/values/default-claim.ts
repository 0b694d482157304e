import {
  type Answer,
  absent,
  type Claim,
  type Confirmed,
  cite,
  claim,
  code,
  found,
  type Page,
  type Place,
  type Repo,
  replace,
  textAt,
  unknown,
  unsafe,
} from "@internal/rule-kit";
import type { Constant, Default } from "../../evidence/defaults/constants.ts";
import type { Model } from "../../evidence/python.ts";
import { isQuotable } from "../../evidence/text-search.ts";
import { compare } from "./compare.ts";
import { inPython } from "./literals.ts";
import type { NamedOwners } from "./named-owners.ts";
import { restyle } from "./restyle.ts";
import type { Stated } from "./stated.ts";

export interface Context {
  readonly page: Page;
  readonly repo: Repo;
  readonly model: Model;
  readonly named: NamedOwners;
}

/** How a claim was read off the page. */
export type Reading = Pick<Claim, "kind" | "basis">;

interface StatedDefault extends Reading {
  readonly name: string;
  readonly stated: Stated;
  /** The class, function or command that the setting belongs to. A variable has none. */
  readonly owner?: string | undefined;
}

export const agreeing = (stated: Stated, defaults: readonly Default[]): Default | undefined =>
  defaults.find(({ constant }) => constant && compare(stated, constant) === "same");

const show = ({ value, member, spelling }: Constant) => code(member ?? spelling ?? inPython(value));
const scalarsIn = (value: unknown): unknown[] => (Array.isArray(value) ? value.flatMap(scalarsIn) : [value]);

/** A stated default is wrong only if it differs from every default that the page may mean. */
function lookUp(stated: Stated, defaults: readonly Default[]): Answer<Confirmed, { constant: Constant; place: Place }> {
  const same = agreeing(stated, defaults);
  if (same) return found(same);
  for (const { constant, place, isProvisional } of defaults) {
    if (!constant || constant.value === null || isProvisional) return unknown(`the code works it out ${cite(place)}`);
    if (compare(stated, constant) === "unclear")
      return unknown(`the text may describe the real default ${cite(place)}`);
  }
  const [first] = defaults;
  return first?.constant
    ? absent({ constant: first.constant, place: first.place })
    : unknown("no default was found for it");
}

export function defaultClaim(
  { page, repo }: Context,
  { name, stated, owner, ...reading }: StatedDefault,
  defaults: readonly Default[],
): Claim {
  return claim({
    ...reading,
    at: stated.at,
    name: `${name} = ${stated.text}`,
    answer: lookUp(stated, defaults),
    describe({ constant, place }) {
      const setting = owner ? `${code(name)} of ${code(owner)}` : code(name);
      const fault = `other default of ${name}`;
      // An installed dependency has no secrets of the user's.
      const isSecret = (value: unknown) => repo.isFile(place.path) && !isQuotable(repo, String(value), place.path);
      if (scalarsIn(constant.value).some(isSecret))
        return { message: `${setting} does not default to ${code(stated.text)}`, fault };
      const spellings = new Set(defaults.map((real) => real.constant && restyle(stated, real.constant)));
      const [text] = spellings;
      // A value that wraps, or that has an escape or a backtick in it, is more than its span.
      const isWhole = textAt(page, stated.at) === stated.text;
      return {
        message: `${setting} defaults to ${show(constant)}, not ${code(stated.text)}`,
        fault,
        // The text around a value may rest on it, and the code may be the side that is wrong.
        fix: text !== undefined && spellings.size === 1 && isWhole ? unsafe(replace(stated.at, text)) : undefined,
      };
    },
  });
}
