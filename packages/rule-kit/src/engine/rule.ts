import type { Format } from "../document/formats/format.ts";
import type { Page } from "../document/page.ts";
import type { Role } from "../roles/role.ts";
import type { Repo } from "../workspace/repo.ts";
import type { Claimed } from "./claim.ts";
import type { Finding, Note } from "./finding.ts";
import type { OptionSet, scopeOptions, Values } from "./options.ts";
import type { Settled } from "./settings.ts";

export interface RuleContext<Options> {
  readonly page: Page;
  /** The repo as a clean checkout has it. */
  readonly repo: Repo;
  /** For the paths that options name. It has the ignored files too, unless the page may have set the options. */
  readonly configured: Repo;
  /** The same object for as long as the config is the same. */
  readonly options: Options;
  /** Whether the user gave the rule any option. */
  readonly isConfigured: boolean;
  report(at: Finding["at"], message: string, details: Omit<Finding, "at" | "message">): void;
  /** Counts a claim that gave no finding. Only `explain` reads the message, which accounts for the silence. */
  note(at: Note["at"], verdict: Note["verdict"], message: string | (() => string)): void;
}

export type ScopeValues = Values<typeof scopeOptions>;

export interface RuleDefinition<S extends OptionSet> {
  readonly name: string;
  readonly tags: readonly string[];
  /** What holds when the rule is silent. The host prints it before each message, so keep it short. */
  readonly description: string;
  readonly options: S;
  /** The kinds of file that it reads, if not all. */
  readonly formats?: readonly Format[];
  /** The roles of the pages that it checks besides guides. */
  readonly roles?: readonly Role[];
  /** The URL of the bundle that holds the rule. The build sets it where the kit may be another package's copy. */
  readonly bundle?: string;
  /** Whether it runs only under `--online`. */
  readonly needsOnline?: boolean;
  /** Rules that explain a fault better. Where one of them marks the same text, it speaks alone. */
  readonly defersTo?: readonly string[];
  /** Under `--since`: whether a text may name what the change has renamed or moved. Such docstrings are read in full. */
  namesWhatMoved?(repo: Repo, text: string): boolean;
  check(context: RuleContext<Values<S> & ScopeValues>): void;
}

/** What a drift rule sees. It has no way to report. */
export type DriftContext<Options> = Omit<RuleContext<Options>, "report" | "note">;

/** A rule that holds a page against the repo. It lists the page's claims, and the engine judges them. */
export interface DriftDefinition<S extends OptionSet> extends Omit<RuleDefinition<S>, "check"> {
  claims(context: DriftContext<Values<S> & ScopeValues>): Iterable<Claimed | undefined>;
}

/** A rule with the options that it has on one page. */
export interface ConfiguredRule {
  readonly definition: RuleDefinition<OptionSet>;
  readonly settled: Settled<Values<OptionSet> & ScopeValues>;
  readonly isConfigured: boolean;
  /** Whether a comment in the page may have set any option. */
  readonly isSetByPage: boolean;
  /** Whether such a comment set an option that only a config file may. That option is left out. */
  readonly isOverreaching: boolean;
}
