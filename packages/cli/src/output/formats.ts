import { printable } from "@internal/rule-kit";
import { pretty } from "./pretty.ts";
import { messageOf, type Report, type Row, summaryOf, uncheckedOf } from "./report.ts";
import { sarif } from "./sarif.ts";

export interface Printed {
  readonly stdout: readonly string[];
  readonly stderr?: readonly string[];
}

const PRINTERS: Readonly<Record<string, (report: Report) => Printed>> = {
  pretty: (report) => ({ stdout: pretty(report) }),
  // markdownlint-cli2 prints its findings to standard error too.
  lines: (report) => ({ stderr: report.rows.map(asLine), stdout: summaryOf(report) }),
  json: (report) => asJson(report.rows.map(asRecord), report),
  github: (report) => ({ stdout: [...report.rows.map(asAnnotation), ...summaryOf(report)] }),
  sarif: (report) => asJson(sarif(report), report),
};

export const FORMATS = Object.keys(PRINTERS);

export function print(format: string | undefined, report: Report): Printed {
  if (format === undefined && process.stdout.isTTY) return { stdout: pretty(report, true) };
  return PRINTERS[format ?? "lines"]?.(report) ?? { stdout: [] };
}

function asLine({ path, line, range, severity, names, description, message, context }: Row): string {
  const place = `${path}:${line}${range ? `:${range[0]}` : ""}`;
  const details = `${message ? ` [${message}]` : ""}${context ? ` [Context: "${context}"]` : ""}`;
  // A CI runner takes a line that starts with `::` for a command.
  return printable(`${place} ${severity} ${names.join("/")} ${description}${details}`).replace(/^(?=\s*::)/, "./");
}

/** `JSON.stringify` leaves some control characters as they are. Their escapes are valid JSON too. */
const asJson = (value: unknown, report: Report): Printed => ({
  stdout: JSON.stringify(value, null, 2).split("\n").map(printable),
  stderr: uncheckedOf(report),
});

function asRecord(row: Row) {
  const {
    path,
    line,
    range: [column = null, length = null] = [],
    severity,
    rule,
    fix,
    claim = null,
    members = [],
  } = row;
  const others = members
    .slice(1)
    .map(({ line, range: [column = null, length = null] = [] }) => ({ line, column, length }));
  const level = fix ? (fix.isSafe ? "safe" : "unsafe") : null;
  const message = messageOf(row);
  return { path, line, column, length, severity, rule, message, fixable: level === "safe", fix: level, claim, others };
}

const escapeData = (text: string) => printable(text).replaceAll("%", "%25");
const escapeProperty = (text: string) => escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

function asAnnotation(row: Row): string {
  const { severity, repoPath, line, range, rule } = row;
  const columns = range ? `,col=${range[0]},endColumn=${range[0] + range[1]}` : "";
  // The log of a job shows only the message, and GitHub annotates only the first ten findings of a step.
  const message = `${repoPath}:${line}${range ? `:${range[0]}` : ""} ${rule} ${messageOf(row)}`;
  return `::${severity} file=${escapeProperty(repoPath)},line=${line}${columns},title=${escapeProperty(rule)}::${escapeData(message)}`;
}
