import type { Rule as HostRule, RuleOnError, RuleParams } from "markdownlint";
import type { Unknown } from "../answer.ts";
import { foundValue } from "../answer.ts";
import { identify } from "../baseline/identity.ts";
import type { Page } from "../document/page.ts";
import { checkPage } from "../engine/check.ts";
import type { Finding } from "../engine/finding.ts";
import { isObserved, type Outcome, outcomes } from "../engine/outcome.ts";
import type { MaySet } from "../engine/page-options.ts";
import { groupBy } from "../maps.ts";
import type { Fact } from "../workspace/memory.ts";
import type { Repo } from "../workspace/repo.ts";
import { type Configure, configurers } from "./define.ts";
import { HostErrors } from "./errors.ts";
import { optionsSetIn, pageOf } from "./page.ts";

// Under `check`, markdownlint only parses the page and applies the config and the page's comments. Stand-ins for our
// rules learn from it which rules are on, and with what options. The engine then runs them all at once.

export const isOwnRule = (rule: HostRule): boolean => configurers.has(rule);

export interface Reported extends Finding {
  /** What is wrong with what, as the baseline would store it. */
  readonly identity: string;
  readonly members?: readonly Reported[] | undefined;
}

interface Call {
  readonly configure: Configure;
  readonly params: RuleParams;
  readonly onError: RuleOnError;
}

/** The repo that a rule sees, and the page's path in it, for the rule's `root` option. */
type Locate = (root: string | undefined) => { readonly repo: Repo; readonly path: string };

export interface Together {
  /** For one lint of one page, by markdownlint's asynchronous API. The `context` of each error is an index of `findings`. */
  readonly standIns: HostRule[];
  readonly findings: Reported[];
  /** Of each rule that the host has run. They hold the findings that a comment or the baseline hides too. */
  readonly outcomes: Outcome[];
  /** If a rule has read it. */
  page?: Page | undefined;
  /** Whether a rule has asked for the page, and has been told that it is `unread`. */
  wasRefused?: boolean;
  /** All that the rules read, for each repo. */
  readonly reads: Map<Repo, Fact>;
}

/** With `unread`, the page is not parsed, and a rule that asks for it only says why. */
export function runTogether(rules: readonly HostRule[], locate: Locate, unread?: Unknown): Together {
  const calls: Call[] = [];
  let run: Promise<void> | undefined;
  const standIns = rules.map((rule): HostRule => {
    const configure = configurers.get(rule);
    if (!configure) return rule;
    const call: HostRule["function"] = (params, onError) => {
      calls.push({ configure, params, onError });
      // The host has queued the calls of all other rules by now, so this comes after the last of them.
      run ??= Promise.resolve().then(() => runAll(calls, locate, unread, together));
      return run;
    };
    return { ...rule, asynchronous: true, function: call, ...(unread && { parser: "none" }) };
  });
  const together: Together = { standIns, findings: [], outcomes: [], reads: new Map() };
  return together;
}

function runAll(calls: readonly Call[], locate: Locate, unread: Unknown | undefined, together: Together): void {
  const { findings, reads } = together;
  const { params } = calls[0] as Call;
  let pageMaySet: MaySet | undefined;
  const maySet: MaySet = (option) => {
    pageMaySet ??= optionsSetIn(params);
    return pageMaySet(option);
  };
  const configured = calls.map((call) => ({ ...call, rule: call.configure(call.params.config, maySet) }));
  const errors = new HostErrors(params, () => false);
  const byRoot = groupBy(configured, ({ rule }) => ("values" in rule.settled ? rule.settled.values.root : undefined));
  for (const [root, group] of byRoot) {
    const { repo, path } = locate(root);
    let page: ReturnType<typeof pageOf> | undefined;
    const read = () => {
      together.wasRefused = unread !== undefined;
      page = unread ?? pageOf(params, repo.withIgnored, path);
      return page;
    };
    const rules = group.map(({ rule }) => rule);
    const checked = repo.workspace.track(() => checkPage({ path, read }, repo, rules));
    reads.set(repo, checked);
    together.page ??= page && foundValue(page);
    for (const [index, { outcome, shown }] of checked.value.entries()) {
      if (isObserved()) outcomes.publish(outcome);
      together.outcomes.push(outcome);
      for (const finding of reported(shown, page && foundValue(page))) {
        const [error] = errors.of({ ...finding, fix: undefined });
        if (error) group[index]?.onError({ ...error, context: String(findings.push(finding) - 1) });
      }
    }
  }
}

function reported(findings: readonly Finding[], page: Page | undefined): Reported[] {
  const identified = page ? identify(page, findings) : [];
  return findings.map((finding, index) => ({
    ...finding,
    at: placeOf(finding),
    identity: identified[index]?.identity.subject ?? finding.message,
    members: finding.members && reported(finding.members, page),
  }));
}

/** Under any host, a finding about the whole page stands where its fix begins. */
function placeOf({ at, fix }: Finding): Finding["at"] {
  const [edit] = fix?.isSafe ? fix.edits : [];
  return at === "page" && edit ? { line: edit.line, column: 1, length: 0 } : at;
}
