import { type Diagnostic, DiagnosticSeverity, Range } from "vscode-languageserver/node";
import type { Problem } from "../check/problem.ts";
import { messageOf } from "../output/report.ts";
import type { Checked } from "./linter.ts";

/** A problem without columns marks its whole line. */
export function rangeOf({ line, range }: Problem, { buffer }: Checked): Range {
  const text = buffer.getText(Range.create(line - 1, 0, line, 0)).replace(/[\r\n]+$/, "");
  const [column, length] = range ?? [1, text.length];
  // Our columns leave out a BOM, which some editors send as a character.
  const start = column - 1 + Number(line === 1 && text.startsWith("\uFEFF"));
  return Range.create(line - 1, start, line - 1, Math.min(start + length, text.length));
}

export function diagnosticOf(problem: Problem, checked: Checked): Diagnostic {
  const [name = ""] = problem.names;
  const href = /^MD\d+$/.test(name)
    ? `https://github.com/DavidAnson/markdownlint/blob/main/doc/${name.toLowerCase()}.md`
    : checked.settings.rules.find(({ names }) => names[0] === name)?.information?.href;
  return {
    range: rangeOf(problem, checked),
    severity: problem.severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: "markdownlint",
    code: name,
    ...(href && { codeDescription: { href } }),
    message: messageOf(problem),
  };
}
