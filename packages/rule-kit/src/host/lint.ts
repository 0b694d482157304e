import { dirname, resolve } from "node:path";
import type { RuleOnError, RuleParams } from "markdownlint";
import { foundValue } from "../answer.ts";
import type { Span } from "../document/mapped-text.ts";
import { overlap } from "../document/mapped-text.ts";
import { PageCheck } from "../engine/check.ts";
import type { Finding } from "../engine/finding.ts";
import { isObserved, outcomes } from "../engine/outcome.ts";
import type { MaySet } from "../engine/page-options.ts";
import type { ConfiguredRule } from "../engine/rule.ts";
import { append, cached, once } from "../maps.ts";
import { isInSubmodule } from "../roles/submodules.ts";
import { slashedPath } from "../workspace/paths.ts";
import { findRoot } from "../workspace/root.ts";
import { HostErrors } from "./errors.ts";
import { optionsSetIn, pageOf } from "./page.ts";
import { noteUse, workspaceFor } from "./runs.ts";

/** One lint of one text. All rules share it, so the page is read once. */
interface Lint {
  /** The running rule's. It is dropped after each rule, or the tokens would outlive the lint. */
  params: RuleParams | undefined;
  pageMaySet?: MaySet;
  /** The messages that only one rule is to give, once one has. */
  readonly said: Set<string>;
  /** The text that has been reported, by the name of each rule that its reporter defers to, and by line. */
  readonly reportedBefore: Map<string, Span[]>;
  readonly byRoot: Map<string | undefined, ReturnType<typeof begin>>;
}

/** The host hands every rule the same `lines` array, and a new one for each lint. */
const lints = new WeakMap<object, Lint>();

/** Runs one rule for markdownlint. */
export function lintWith(
  configure: (config: unknown, pageMaySet: MaySet) => ConfiguredRule,
  params: RuleParams,
  onError: RuleOnError,
): void {
  const lint = cached(lints, params.lines, () => ({
    params,
    said: new Set<string>(),
    reportedBefore: new Map(),
    byRoot: new Map(),
  }));
  const rule = configure(params.config, (option) => {
    lint.pageMaySet ??= optionsSetIn(params);
    return lint.pageMaySet(option);
  });
  const root = "values" in rule.settled ? rule.settled.values.root : undefined;
  const { check, errors, repoRoot, isBorrowed } = cached(lint.byRoot, root, () => begin(lint, params, root));
  lint.params = params;
  const { outcome, shown } = check.conclude(rule, check.run(rule));
  lint.params = undefined;
  noteUse(repoRoot);
  if (isObserved()) outcomes.publish(outcome);
  for (const finding of unreported(shown, rule, lint)) {
    const fix = finding.fix && isBorrowed() ? undefined : finding.fix;
    for (const error of errors.of({ ...finding, fix })) onError(error);
  }
}

/**
 * A config may load a rule's package before the package of a rule that it defers to. The host has then taken its finding
 * already, so the later rule leaves that text alone.
 */
function unreported(findings: readonly Finding[], { definition }: ConfiguredRule, { reportedBefore }: Lint): Finding[] {
  const isReported = (at: Span) =>
    reportedBefore.get(`${definition.name} ${at.line}`)?.some((other) => overlap(at, other));
  const fresh = findings.filter(({ at }) => at === "page" || !isReported(at));
  for (const name of definition.defersTo ?? [])
    for (const { at } of fresh) if (at !== "page") append(reportedBefore, `${name} ${at.line}`, at);
  return fresh;
}

function begin(lint: Lint, { name, lines, frontMatterLines, version }: RuleParams, configuredRoot: string | undefined) {
  const file = resolve(name);
  const root = configuredRoot === undefined ? findRoot(dirname(file)) : resolve(configuredRoot);
  const path = slashedPath(root, file);
  const { repo } = workspaceFor(root, path);
  const startsWithBom = () => foundValue(repo.withIgnored.readAsSaved(path))?.startsWith("\uFEFF") ?? false;
  return {
    repoRoot: root,
    isBorrowed: once(() => isInSubmodule(dirname(file))),
    check: new PageCheck(
      { path, read: () => pageOf(lint.params as RuleParams, repo.withIgnored, path) },
      repo,
      lint.said,
    ),
    errors: new HostErrors({ lines, frontMatterLines, version }, startsWithBom),
  };
}
