import {
  type Document,
  type Edit,
  formatOf,
  foundValue,
  isConverted,
  isObserved,
  isOwnRule,
  limits,
  PAGE_TOO_DEEP,
  PAGE_TOO_LONG,
  parsePage,
  type Reported,
  roleOf,
  runTogether,
  type Together,
  type Unread,
  unknown,
} from "@internal/rule-kit";
import type { LintError, Rule } from "markdownlint";
import { openDocument } from "../documents.ts";
import { hasRule, type Preset } from "../preset.ts";
import { Refusal } from "../refusal.ts";
import type { Settings } from "./config.ts";
import { PARSERS } from "./config-files.ts";
import type { Problem } from "./problem.ts";
import { commentFaults } from "./settings-faults.ts";
import { type Tally, tallyOf } from "./tally.ts";
import type { Workspaces } from "./workspaces.ts";

/** Of the rules that are on, the first says why a file is not checked. For broken JSON, a reader expects this one. */
const JSON_RULE = "data-syntax";

const NOT_PARSED = unknown("it is not parsed");

export interface Linted {
  /** Whether the file holds docs at all. */
  readonly isPage: boolean;
  /** Why no rule has read it. */
  readonly unchecked?: string | undefined;
  readonly tally?: Tally | undefined;
  /** Of the bytes that were linted. */
  readonly hash?: string | undefined;
  readonly problems: Problem[];
  /** All that the problems were computed from, or undefined where that cannot be known. */
  readonly reads: ReturnType<Together["reads"]["get"]>[] | undefined;
}

export async function lintFile(
  preset: Preset,
  file: string,
  settings: Settings,
  workspaces: Workspaces,
  open = openDocument,
): Promise<Linted> {
  const { repo, path } = workspaces.locate(file);
  const opening = repo.workspace.track(() => open(repo, path));
  const opened = opening.value;
  if (!opened) return { isPage: false, problems: [], reads: [opening] };

  // Other rules would judge text that the author never wrote, or take Quarto's markup for faults.
  const isOursAlone = isConverted(formatOf(path)) || formatOf(path) === "quarto";
  const rules = settings.rules.filter((rule) => !isOursAlone || hasRule(preset, rule.names));
  const unread = opened.kind === "unknown" ? opened : pastLimit(path, opened.value.markdown);
  const document = opened.kind === "found" && !unread ? opened.value : undefined;
  if (unread?.at) rules.sort((a, b) => Number(b.names[0] === JSON_RULE) - Number(a.names[0] === JSON_RULE));
  const markdown = document?.markdown ?? switchesIn(foundValue(opened)?.markdown ?? "");
  const lintAs = async (why: Unread | undefined) => {
    const together = runTogether(rules, (root) => workspaces.locate(file, root), why);
    return { together, errors: await hostErrors(file, markdown, settings, together.standIns) };
  };
  // No rule reads a copy of another project unless an option says so, and parsing is most of a page's cost.
  const isLeftOut =
    document &&
    !isObserved() &&
    !markdown.includes("markdownlint-") &&
    rules.every(isOwnRule) &&
    roleOf(repo, path).role === "copy";
  const unparsed = isLeftOut ? await lintAs(NOT_PARSED) : undefined;
  const { together, errors } = unparsed && !unparsed.together.wasRefused ? unparsed : await lintAs(unread);
  const { findings, reads } = together;
  const ours = new Set(rules.filter(isOwnRule).map(({ names }) => names[0]));
  const problems = errors.flatMap((error) => {
    const name = error.ruleNames[0] ?? "";
    if ((isOursAlone || unread) && !hasRule(preset, error.ruleNames)) return [];
    const finding = ours.has(name) && error.errorContext ? findings[Number(error.errorContext)] : undefined;
    const problem = problemOf(error, finding, document);
    if (!unread) return problem;
    const place = unread.at && { line: unread.at.line, range: [unread.at.column, 1] as const };
    // The rule that says so may be a warning, and a page that was not read must not pass.
    return { ...problem, ...place, severity: "error" as const };
  });
  if (!isConverted(formatOf(path)) && !settings.noInlineConfig && !repo.entry(path)?.isLink)
    problems.push(...commentFaults(together, preset, settings));
  const tally = repo.workspace.track(() => tallyOf(together.outcomes, repo));
  const isTracked = rules.every(isOwnRule) && [...reads.keys()].every((other) => other === repo);
  // A pattern may have run out of time only because the machine was busy.
  const isRepeatable = unread || !findings.some(({ fault }) => fault === "refused");
  const hash = repo.withIgnored.hashOf(path);
  const isOff = reads.size === 0 && rules.every(isOwnRule);
  const unchecked = unread ? unread.why : isOff ? "every rule is off for it" : undefined;
  return {
    isPage: true,
    unchecked,
    tally: tally.value,
    hash,
    problems,
    reads: isTracked && isRepeatable ? [opening, reads.get(repo), tally] : undefined,
  };
}

async function hostErrors(
  file: string,
  markdown: string,
  settings: Settings,
  customRules: Rule[],
): Promise<LintError[]> {
  const { lint } = await import("markdownlint/promise");
  const results = await lint({
    strings: { [file]: markdown },
    config: settings.config,
    configParsers: PARSERS,
    customRules,
    frontMatter: frontMatterPattern(settings, markdown),
    handleRuleFailures: true,
    noInlineConfig: settings.noInlineConfig,
    markdownItFactory() {
      throw new Refusal(
        "A custom rule needs markdown-it, which `check` lacks. Use markdownlint-cli2, or `--no-config`.",
      );
    },
  });

  return results[file] ?? [];
}

/** Undefined is the host's own pattern, for which it slowly searches the whole of a page that starts otherwise. */
function frontMatterPattern({ frontMatter }: Settings, markdown: string): RegExp | null | undefined {
  if (frontMatter) return new RegExp(frontMatter, "u");
  return /^\uFEFF?[-+{]/.test(markdown) ? undefined : null;
}

/** A line with more list and quote markers than the limit. The group holds just enough of them to be past it. */
const MANY_MARKERS = new RegExp(
  String.raw`^((?:[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])){${limits.pageNesting + 1}})[-+*>\d.) \t]*`,
  "gm",
);

/** Parsing a page that is too long would take many seconds, and nested lists take quadratic time. */
export function pastLimit(path: string, markdown: string): Unread | undefined {
  const isLong = (text: string) => text.length > limits.pageCharacters;
  if (isLong(markdown) && isLong(markdown.replaceAll("\r\n", "\n"))) return PAGE_TOO_LONG;
  // Such a line may be code or a thematic break, so the parser judges a shortened copy.
  const shortened = markdown.replace(MANY_MARKERS, "$1");
  return shortened !== markdown && !parsePage(path, shortened) ? PAGE_TOO_DEEP : undefined;
}

/** A comment that turns rules off for the whole page, or from its very start. */
const SWITCH =
  /^\uFEFF?<!-- {0,9}markdownlint-disable[^<>]{0,1000}-->|<!--\s{0,9}markdownlint-(?:disable|configure)-file[^<>]{0,1000}-->/gi;
const MOST_SWITCHES = 20;

/** All that the host is shown of a page that is past a limit, so that an author can still accept the refusal. */
const switchesIn = (markdown: string): string => markdown.match(SWITCH)?.slice(0, MOST_SWITCHES).join("\n") ?? "";

function problemOf(error: LintError, finding: Reported | undefined, document: Document | undefined): Problem {
  const [column = 1, length = 0] = error.errorRange ?? [];
  const place = document?.locate({ line: error.lineNumber, column, length }) ?? { line: 1, column, length };
  const cell = document?.cellAt?.({ line: error.lineNumber, column, length });
  const edits = finding ? (finding.fix?.edits ?? []) : editsOf(error);
  const splices = edits.map((edit) => document?.splices(edit));
  const identity = finding?.identity ?? [error.errorDetail, error.errorContext].filter(Boolean).join(" ");
  return {
    names: error.ruleNames,
    description: error.ruleDescription,
    severity: error.severity,
    line: place.line,
    range: error.errorRange ? [place.column, place.length] : undefined,
    message: cell && error.errorDetail ? `${cell}: ${error.errorDetail}` : (error.errorDetail ?? undefined),
    context: finding ? undefined : (error.errorContext ?? undefined),
    identity,
    claim: finding?.claim,
    members: finding?.members?.map((member) => problemOf(errorFor(member, error), member, document)),
    cause: finding?.cause ?? finding?.message ?? identity,
    fix:
      splices.length > 0 && splices.every((some) => some !== undefined)
        ? { splices: splices.flat(), isSafe: finding?.fix?.isSafe ?? true }
        : undefined,
  };
}

/** The host sees only one finding of a crowd. */
const errorFor = ({ at, message }: Reported, first: LintError): LintError => ({
  ...first,
  ...(at !== "page" && { lineNumber: at.line, errorRange: at.length > 0 ? [at.column, at.length] : null }),
  errorDetail: message,
});

function editsOf({ fixInfo, lineNumber }: LintError): Edit[] {
  if (!fixInfo) return [];
  const {
    lineNumber: line = lineNumber,
    editColumn: column = 1,
    deleteCount: length = 0,
    insertText: text = "",
  } = fixInfo;
  return [length < 0 ? { line, text: null } : { line, column, length, text }];
}
