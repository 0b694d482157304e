import { code, diffLibrary, groupBy } from "@internal/rule-kit";
import { distance } from "fastest-levenshtein";
import { type CodeAction, CodeActionKind, type CodeActionParams, TextEdit } from "vscode-languageserver/node";
import { applyFixes, MOST_PASSES } from "../check/fix.ts";
import type { Problem } from "../check/problem.ts";
import { diagnosticOf, rangeOf } from "./diagnostics.ts";
import type { Checked } from "./linter.ts";
import { suppressions } from "./suppress.ts";

/** Each hint and comment costs a lint, and a selection may hold hundreds of findings. */
const MOST_PROBLEMS = 5;
/** Quotes and backslashes are left out, since a string or a notebook would need them escaped. */
const HINT = /did you mean `([^`"'\\…]+)`\?/;
const SEPARATOR = /[^\p{L}\p{N}_-]/gu;

/** The buffer's whole text after an action. */
export interface Change {
  readonly title: string;
  readonly text: string;
  readonly isComment?: boolean;
}

export async function actionsFor({ range, context }: CodeActionParams, checked: Checked): Promise<CodeAction[]> {
  const { buffer, problems } = checked;
  const isWanted = (kind: string) => context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? true;
  const actions: CodeAction[] = [];
  const offered = new Set<string>();
  function offer({ title, text }: Change, more: Partial<CodeAction>): void {
    // One comment hides all the findings of a rule on a line.
    if (offered.has(title + text)) return;
    offered.add(title + text);
    actions.push({ title, ...more, edit: { changes: { [buffer.uri]: editsTo(text, checked) } } });
  }

  const gapTo = (problem: Problem) => {
    const [start, end] = extentOf(problem, checked);
    return Math.max(0, start - buffer.offsetAt(range.end), buffer.offsetAt(range.start) - end);
  };
  const near = problems.filter(({ line }) => range.start.line < line && line <= range.end.line + 1);
  near.sort((a, b) => gapTo(a) - gapTo(b));
  for (const problem of isWanted(CodeActionKind.QuickFix) ? near.slice(0, MOST_PROBLEMS) : []) {
    const about = { kind: CodeActionKind.QuickFix, diagnostics: [diagnosticOf(problem, checked)] };
    const fixed = problem.fix && fixOf(problem, problem.fix, checked);
    if (fixed) offer(fixed, { ...about, isPreferred: problem.fix.isSafe });
    for (const changes of [fixed ? [] : hintsOf(problem, checked), suppressions(problem, checked)]) {
      const change = await firstThatClears(problem, changes, checked);
      if (change) offer(change, about);
    }
  }
  if (isWanted(CodeActionKind.SourceFixAll) && (context.only ? problems : near).some(({ fix }) => fix?.isSafe))
    offer(await fixAll(checked), { kind: CodeActionKind.SourceFixAll });
  return actions;
}

function extentOf(problem: Problem, checked: Checked): [start: number, end: number] {
  const { start, end } = rangeOf(problem, checked);
  return [checked.buffer.offsetAt(start), checked.buffer.offsetAt(end)];
}

function fixOf(problem: Problem, { splices, isSafe }: NonNullable<Problem["fix"]>, checked: Checked): Change {
  const [old, [start, end]] = [checked.buffer.getText(), extentOf(problem, checked)];
  const text = applyFixes(old, [splices]);
  const isInPlace = splices.every((splice) => start <= splice.start && splice.end <= end);
  const marked = isInPlace ? text.slice(start, end + text.length - old.length).trim() : "";
  const what = marked ? `change to ${code(marked)}` : problem.names[0];
  return { title: `${isSafe ? "Fix" : "Unsafe fix"}: ${what}`, text };
}

async function fixAll({ buffer, problems, lint }: Checked): Promise<Change> {
  let text = buffer.getText();
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const fixes = (pass === 0 ? problems : await lint(text)).flatMap(({ fix }) => (fix?.isSafe ? [fix.splices] : []));
    if (fixes.length === 0) break;
    text = applyFixes(text, fixes);
  }
  return { title: "Make all safe fixes", text };
}

/** A hint replaces the closest part of the marked text that has its punctuation. A path may replace all of it. */
function hintsOf(problem: Problem, checked: Checked): Change[] {
  const [old, [start, end]] = [checked.buffer.getText(), extentOf(problem, checked)];
  const [marked, meant] = [old.slice(start, end), HINT.exec(problem.message ?? "")?.[1]];
  if (!meant || !problem.range) return [];
  const cuts = [...marked.matchAll(SEPARATOR)].slice(-20).flatMap(({ index }) => [index, index + 1]);
  const [closest] = [0, ...cuts]
    .flatMap((from) => [marked.length, ...cuts].map((to) => ({ from, to, part: marked.slice(from, to) })))
    .filter(({ part }) => part && String(part.match(SEPARATOR)) === String(meant.match(SEPARATOR)))
    .sort((a, b) => distance(a.part, meant) - distance(b.part, meant));
  const texts = closest ? [marked.slice(0, closest.from) + meant + marked.slice(closest.to)] : [];
  return [...new Set(meant.includes("/") ? [...texts, meant] : texts)].map((text) => ({
    title: `Did you mean ${code(text)}?`,
    text: old.slice(0, start) + text + old.slice(end),
  }));
}

/** The first change after which the problem is gone. A comment may bring no other, but a mended name may reveal one. */
async function firstThatClears(problem: Problem, changes: Iterable<Change>, { problems, lint }: Checked) {
  const countBefore = counterOf(problems);
  for (const change of changes) {
    const after = await lint(change.text);
    const countAfter = counterOf(after);
    const added = after.filter((other) => countAfter(other) > countBefore(other));
    const isHarmless = ({ names, line }: Problem) =>
      !change.isComment && (line !== problem.line || names[0] !== problem.names[0]);
    if (countAfter(problem) < countBefore(problem) && added.every(isHarmless)) return change;
  }
  return undefined;
}

/** Gives the number of copies of a problem among these. */
function counterOf(problems: readonly Problem[]): (problem: Problem) => number {
  const keyOf = ({ names, identity }: Problem) => `${names[0]} ${identity}`;
  const copies = groupBy(problems, keyOf);
  return (problem) => copies.get(keyOf(problem))?.length ?? 0;
}

/** Edits of whole lines, so that the cursor and marks on the others stay. */
function editsTo(text: string, { buffer }: Checked): TextEdit[] {
  const edits: TextEdit[] = [];
  let [start, end, added] = [0, 0, ""];
  for (const part of [...diffLibrary().diffLines(buffer.getText(), text), undefined]) {
    if (part?.added) added += part.value;
    else if (part?.removed) end += part.value.length;
    else {
      const range = { start: buffer.positionAt(start), end: buffer.positionAt(end) };
      if (added || end > start) edits.push(TextEdit.replace(range, added));
      end += part?.value.length ?? 0;
      [start, added] = [end, ""];
    }
  }
  return edits;
}
