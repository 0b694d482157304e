import type { Rule as HostRule, RuleOnError, RuleParams } from "markdownlint";
import { limits } from "../limits.ts";
import type { Page } from "../page/page.ts";
import { matchesGlob } from "../repo/paths.ts";
import type { Repo } from "../repo/repo.ts";
import type { Finding, Note } from "./finding.ts";
import { type Lint, lintOf } from "./host.ts";
import { type Given, type JsonSchema, type OptionSet, option, scopeOptions, type Values } from "./options.ts";
import { layOver, settler } from "./settings.ts";

export interface RuleContext<Options> {
  readonly page: Page;
  readonly repo: Repo;
  /** The same object for as long as the config is the same. */
  readonly options: Options;
  report(at: Finding["at"], message: string, more?: Pick<Finding, "fix" | "subject">): void;
  /** Records a claim that gave no finding, so that `explain` can account for the silence. */
  note(at: Note["at"], verdict: Note["verdict"], message: string): void;
}

export interface RuleDefinition<S extends OptionSet> {
  readonly name: string;
  readonly tags: readonly string[];
  /** What holds when the rule is silent. The host prints it before each message, so keep it short. */
  readonly description: string;
  readonly options: S;
  check(context: RuleContext<Values<S>>): void;
}

export type ScopeValues = Values<typeof scopeOptions>;

export interface Rule<Options = unknown> extends HostRule {
  /** The JSON Schema of the rule's options. */
  readonly schema: JsonSchema;
  /** The options bound by `withDefaults`. */
  readonly defaults: object;
  /** The same rule with these options bound in. A user's options are laid over them. */
  withDefaults(defaults: Given<Options & ScopeValues>): Rule<Options>;
}

/** Thrown by a rule for an option that passes its schema and is still wrong: a missing file, a bad pattern. */
export class OptionError extends Error {}

export function defineRule<S extends OptionSet>(definition: RuleDefinition<S>): Rule<Values<S>> {
  return bind(definition, {});
}

function bind<S extends OptionSet>(definition: RuleDefinition<S>, defaults: Record<string, unknown>): Rule<Values<S>> {
  const options: OptionSet = { ...definition.options, ...scopeOptions };
  const settle = settler(options, defaults);
  return {
    names: [definition.name],
    description: definition.description,
    tags: [...definition.tags],
    parser: "micromark",
    // The build puts the rule pages beside the bundle, so the link works offline and matches the installed version.
    information: new URL(`./rules/${definition.name}.md`, import.meta.url),
    schema: option.object(options).schema,
    defaults,
    withDefaults: (more) => bind(definition, layOver(options, defaults, more as Record<string, unknown>)),
    function(params: RuleParams, onError: RuleOnError) {
      const settled = settle(params.config);
      const values = "values" in settled ? (settled.values as Values<S> & ScopeValues) : undefined;
      const lint = lintOf(params, values?.root);
      const findings = "fault" in settled ? [wrongConfig(settled.fault)] : values ? run(definition, values, lint) : [];
      for (const finding of findings) for (const error of lint.errorsFor(finding)) onError(error);
    },
  };
}

const wrongConfig = (fault: string): Finding => ({ at: "page", message: `Wrong config: ${fault}` });

function run<S extends OptionSet>(rule: RuleDefinition<S>, options: Values<S> & ScopeValues, lint: Lint): Finding[] {
  const { include, exclude, excludeMarked } = options;
  if ((include.length > 0 && !matchesGlob(lint.path, include)) || matchesGlob(lint.path, exclude)) return [];
  if (lint.isTooLarge) return refusal(lint);
  const { page, repo } = lint;
  if (page.comments.some(({ content }) => excludeMarked.some((mark) => content.text.trimStart().startsWith(mark)))) {
    return [];
  }
  const findings: Finding[] = [];
  try {
    rule.check({
      page,
      repo,
      options,
      report: (at, message, more) => void findings.push({ at, message, ...more }),
      note: (at, verdict, message) => listener?.(rule.name, page, { at, verdict, message }),
    });
  } catch (error) {
    if (error instanceof OptionError) return [wrongConfig(error.message)];
    throw error;
  }
  return findings;
}

function refusal(lint: Lint): Finding[] {
  if (lint.refused) return [];
  lint.refused = true;
  const message = `Not checked: the page is longer than the limit of ${limits.pageCharacters} characters`;
  return [{ at: "page", message }];
}

type NoteListener = (rule: string, page: Page, note: Note) => void;
let listener: NoteListener | undefined;

/** Hears every rule's notes from now on; `undefined` stops that. */
export function listenForNotes(hear: NoteListener | undefined): void {
  listener = hear;
}
