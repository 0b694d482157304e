import type { Rule as HostRule } from "markdownlint";
import { judge } from "../engine/judge.ts";
import {
  driftOptions,
  type Given,
  type JsonSchema,
  type OptionSet,
  option,
  scopeOptions,
  type Values,
} from "../engine/options.ts";
import type { MaySet } from "../engine/page-options.ts";
import type { ConfiguredRule, DriftDefinition, RuleDefinition, ScopeValues } from "../engine/rule.ts";
import { layOver, settler } from "../engine/settings.ts";
import { lintWith } from "./lint.ts";

export interface Rule<Options = unknown> extends HostRule {
  /** The JSON Schema of the rule's options. */
  readonly schema: JsonSchema;
  /** The options bound by `withDefaults`. */
  readonly defaults: object;
  /** The names of the rules that explain a fault better. */
  readonly defersTo: readonly string[];
  /** The same rule with these options bound in. A user's options are laid over them. */
  withDefaults(defaults: Given<Options & ScopeValues>): Rule<Options>;
}

/** Gives a rule as the engine takes it. `config` is the rule's value in a markdownlint config, without its severity. */
export type Configure = (config: unknown, pageMaySet: MaySet) => ConfiguredRule;

/** The rules that this copy of the kit has made. Another package's rules can run only through the host. */
export const configurers: WeakMap<HostRule, Configure> = new WeakMap();

/** The rule's test of that name, if it has one. */
export const namesWhatMoved = (rule: HostRule): RuleDefinition<OptionSet>["namesWhatMoved"] =>
  configurers.get(rule)?.({}, () => false).definition.namesWhatMoved;

export function defineRule<S extends OptionSet>(definition: RuleDefinition<S>): Rule<Values<S>> {
  return bind(definition, {});
}

/** A rule may describe `ignore` again, if its entries can cover more than a name. */
export function defineDriftRule<S extends OptionSet>({ claims, options, ...definition }: DriftDefinition<S>) {
  return defineRule<S & typeof driftOptions>({
    ...definition,
    options: { ...driftOptions, ...options },
    check: (context) => judge<Values<S> & Values<typeof driftOptions> & ScopeValues>(claims, context),
  });
}

function bind<S extends OptionSet>(definition: RuleDefinition<S>, defaults: Record<string, unknown>): Rule<Values<S>> {
  const options = { ...(definition.options as OptionSet), ...scopeOptions };
  const settle = settler(options, defaults);
  const configure: Configure = (config, pageMaySet) => ({ definition, ...settle(config, pageMaySet) });
  const rule: Rule<Values<S>> = {
    names: [definition.name],
    description: definition.description,
    tags: [...definition.tags],
    parser: "micromark",
    // The build puts the rule pages beside the bundle, so the link works offline and matches the installed version.
    information: new URL(`./rules/${definition.name}.md`, definition.bundle ?? import.meta.url),
    schema: option.object(options).schema,
    defaults,
    defersTo: definition.defersTo ?? [],
    withDefaults: (more) => bind(definition, layOver(options, defaults, more as Record<string, unknown>)),
    function: (params, onError) => lintWith(configure, params, onError),
  };
  configurers.set(rule, configure);
  return rule;
}

/** markdownlint takes a rule's findings before it runs the next, so each rule must follow those that it defers to. */
export function inDeferenceOrder(rules: readonly Rule[]): Rule[] {
  const ordered = new Set<Rule>();
  function add(rule: Rule): void {
    for (const other of rules) if (other.names.some((name) => rule.defersTo.includes(name))) add(other);
    ordered.add(rule);
  }
  rules.forEach(add);
  return [...ordered];
}
