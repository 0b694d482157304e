import { statSync } from "node:fs";
import {
  append,
  baselineOf,
  code,
  type Document,
  type Finding,
  foundValue,
  type Outcome,
  openRepo,
} from "@internal/rule-kit";
import type { ConfigChoice } from "./check/config.ts";
import type { Problem } from "./check/problem.ts";
import { openDocument } from "./documents.ts";
import { isCrash, NO_RULE_RAN, observe } from "./observe.ts";
import type { Preset } from "./preset.ts";
import { Refusal } from "./refusal.ts";

const HEADINGS = {
  error: "Errors",
  warning: "Warnings",
  baseline: "Hidden by the baseline",
  comment: "Hidden by a markdownlint comment",
  checked: "Checked and found right",
  unknown: "Unknown, so not reported",
};

interface Row extends Pick<Finding, "at" | "message"> {
  readonly rule: string;
  readonly verdict: keyof typeof HEADINGS;
}

/** Accounts for every claim that the rules saw on a page, and for every rule. */
export async function explain(preset: Preset, page: string, config: ConfigChoice): Promise<string[]> {
  if (!statSync(page, { throwIfNoEntry: false })?.isFile()) throw new Refusal(`There is no file ${code(page)}.`);
  const { outcomes, pages } = await observe(preset, [page], config);
  const errors = pages.flatMap(({ problems }) => problems);
  const [first] = outcomes;
  if (!first && /\.(?:py|ipynb)$/i.test(page))
    throw new Refusal(`${code(page)} holds no Python examples, or the config leaves it out.`);
  if (!first) throw new Refusal(`No rule ran on ${code(page)}. ${NO_RULE_RAN}`);
  const repo = openRepo(first.root);
  const read = baselineOf(repo);
  const opened = openDocument(repo, first.path);
  const rows = outcomes.flatMap((outcome) => rowsOf(outcome, errors, opened && foundValue(opened)));
  rows.sort((a, b) => lineOf(a) - lineOf(b) || columnOf(a) - columnOf(b));
  return [
    `${first.path}, in the repo at ${first.root}`,
    ...("fault" in read ? [read.fault] : []),
    ...Object.entries(HEADINGS).flatMap(([verdict, heading]) =>
      section(heading, rows.filter((row) => row.verdict === verdict).map(formatRow)),
    ),
    ...section("Rules with nothing to say", silentRules(preset, outcomes, errors)),
  ];
}

function rowsOf(outcome: Outcome, errors: readonly Problem[], document: Document | undefined): Row[] {
  if (outcome.kind !== "checked") return [];
  const inFile = <T extends Pick<Finding, "at">>(it: T): T =>
    it.at === "page" || !document ? it : { ...it, at: document.locate(it.at) };
  const [rule, findings, notes] = [outcome.rule, outcome.findings.map(inFile), outcome.notes.map(inFile)];
  const shown = errors.filter(({ names }) => names[0] === rule);
  const verdictOn = (finding: Finding) => shown.find((error) => shows(error, finding))?.severity ?? "comment";
  return [
    ...findings.map((it): Row => ({ ...it, rule, verdict: it.knownAs === undefined ? verdictOn(it) : "baseline" })),
    ...notes.map((note) => ({ ...note, rule })),
  ];
}

const shows = (problem: Problem, { at, message }: Finding) =>
  (problem.message?.includes(message) && (at === "page" || problem.line === at.line)) ||
  (at !== "page" && problem.members?.some(({ line, range }) => line === at.line && range?.[0] === at.column));

function silentRules(preset: Preset, outcomes: readonly Outcome[], errors: readonly Problem[]): string[] {
  const byReason = new Map<string, string[]>();
  for (const rule of preset.rules.flatMap(({ names }) => names)) {
    const crash = errors.find((error) => isCrash(preset, error) && error.names[0] === rule);
    const reason = crash?.message ?? whySilent(outcomes.find((outcome) => outcome.rule === rule));
    if (reason) append(byReason, reason, rule);
  }
  return [...byReason].map(([reason, rules]) => `${reason}: ${rules.join(", ")}`);
}

function whySilent(outcome: Outcome | undefined): string | undefined {
  if (!outcome) return "Off in the config";
  if (outcome.kind === "refused" || outcome.kind === "unread") return outcome.reason;
  if (outcome.kind === "skipped") return `Skip the page, as ${outcome.reason}`;
  return outcome.findings.length + outcome.notes.length === 0 ? "Ran and found nothing" : undefined;
}

const lineOf = ({ at }: Row) => (at === "page" ? 0 : at.line);
const columnOf = ({ at }: Row) => (at === "page" ? 0 : at.column);

const formatRow = ({ at, rule, message }: Row) =>
  `${(at === "page" ? "page" : `${at.line}:${at.column}`).padEnd(8)} ${rule}  ${message}`;

const section = (heading: string, lines: readonly string[]) =>
  lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : [];
