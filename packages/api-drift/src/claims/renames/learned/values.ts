import { optionsOf, type syntax, type Value, withoutNone } from "@internal/python-model";
import { append } from "@internal/rule-kit";
import type { Model } from "../../../evidence/python.ts";
import type { Snippet } from "../../../languages/python/snippet.ts";
import { analyse } from "../../python/analysis.ts";
import { keyOfPlace, type PageInChange } from "./mention.ts";
import { isDistinctive } from "./occurrence.ts";

/** All that an expression of the page is known to be, in the old tree and then in the new. */
export interface ValuesOf {
  (snippet: Snippet, node: syntax.Expression): Value[];
  /** Whether a class with a common name was taken for the repo's, though the page never imports it. */
  restsOnGuess(): boolean;
}

const keyOf = ({ content }: Snippet, { start, end }: syntax.Extent) =>
  `${keyOfPlace(content.span(start, end))} ${end - start}`;

/** The new tree counts too, since a page may have some of the new names already. */
export function valuesOn({ page, before, after }: PageInChange): ValuesOf {
  let values: Map<string, Value[]> | undefined;
  let hasGuessed = false;
  function assume(model: Model, word: string): Value | undefined {
    const value = soleDefinition(model, word);
    hasGuessed ||= value !== undefined && !isDistinctive({ word, dashes: "" });
    return value;
  }
  function read(): Map<string, Value[]> {
    const all = new Map<string, Value[]>();
    for (const model of [before, after]) {
      // What is worked out for a page is kept with it, and must not rest on the old tree.
      const copy = { ...page, derived: new Map() };
      analyse(
        copy,
        model,
        { sitePackages: [], syncWrappers: ["sync"] },
        {
          assume: (name) => assume(model, name),
          onRead(snippet, node, value) {
            for (const option of optionsOf(withoutNone(value)))
              if (isKnown(option)) append(all, keyOf(snippet, node), option);
          },
        },
      );
    }
    return all;
  }
  const valuesOf = (snippet: Snippet, node: syntax.Expression) => {
    values ??= read();
    return values.get(keyOf(snippet, node)) ?? [];
  };
  return Object.assign(valuesOf, { restsOnGuess: () => hasGuessed });
}

/** A name that nothing binds is taken for a builtin. */
const isKnown = (value: Value) =>
  value.kind === "external" ? !value.name.startsWith("builtins.") : value.kind !== "unknown" && value.kind !== "none";

/** The class, or the function with a name of several words, that the repo defines once. */
export function soleDefinition(model: Model, name: string): Value | undefined {
  const [definition, other] = /^[A-Z]|_/.test(name) ? model.definitions.named(name) : [];
  const member = definition && !other ? model.moduleInFile(definition.path).member(name) : undefined;
  const value = member?.kind === "found" ? member.value.value : undefined;
  return value?.kind === "class" || value?.kind === "function" ? value : undefined;
}
