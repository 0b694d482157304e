import {
  type AsideKind,
  asideAt,
  NOT_TODAY,
  type PageInRepo,
  perPage,
  type Span,
  type Unknown,
  unknown,
} from "@internal/rule-kit";
import { pythonRunOf } from "../../languages/shell/index.ts";
import type { ShownLine } from "./shown.ts";

/** What argparse, click and typer print when they refuse a command line. */
const PARSER_ERROR =
  /no such (?:option|command)|unrecognized arguments|invalid (?:choice|value)|not (?:yet )?implemented/i;
const OUTPUT_LINES = 5;

const linesWithError = perPage(({ lines }) => lines.map((text) => PARSER_ERROR.test(text)));

function asideKindsFor({ source, shell, reached }: ShownLine): readonly AsideKind[] {
  // Under "Legacy server", `tool serve-legacy` is what the heading is about, and the repo still has it.
  const isStillShipped = [reached?.label, source.section?.text].every((text = "") => /legacy/i.test(text));
  const kinds = NOT_TODAY.filter((kind) => kind !== "past" || !isStillShipped);
  // Another project may have a `train.py` too, but hardly a command of this one's name.
  return pythonRunOf(shell)?.kind === "script" ? [...kinds, "elsewhere"] : kinds;
}

/** Why a whole command line, with a fault at `at`, is not meant to work in this repo today. */
export function asideOfLine(line: ShownLine, at: Span, context: PageInRepo): Unknown | undefined {
  const { source, shell } = line;
  const start = (shell.wrappers[0] ?? shell).words[0]?.span ?? at;
  const kinds = asideKindsFor(line);
  const aside = asideAt(context, at, kinds) ?? asideAt(context, start, kinds);
  if (aside) return unknown(aside.why);
  if (source.kind !== "block") return undefined;
  const output = linesWithError(context.page).slice(at.line - 1, Math.min(at.line + OUTPUT_LINES, source.endLine));
  return output.includes(true) ? unknown("the page shows the program refusing it") : undefined;
}
