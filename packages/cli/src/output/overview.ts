// What turns many findings into a plan: where they are, what mends itself, and what to run next.
import { folderOf, foldersAbove, groupBy } from "@internal/rule-kit";
import { count } from "../count.ts";
import { hasRule } from "../preset.ts";
import { paint } from "./paint.ts";
import { asText, messageOf, type Report, type Row, summaryOf } from "./report.ts";

const MOST_LISTED = 6;
const WIDTH = 100;

type Group = readonly [name: string, rows: readonly Row[]];

const errorsIn = (rows: readonly Row[]) => rows.filter(({ severity }) => severity === "error").length;
const fixableIn = (rows: readonly Row[]) => rows.filter(({ fix }) => fix?.isSafe).length;

const largestFirst = (rows: readonly Row[], keyOf: (row: Row) => string): Group[] =>
  [...groupBy(rows, keyOf)].sort(([, a], [, b]) => b.length - a.length || errorsIn(b) - errorsIn(a));

/** A page in a dot-folder sorts first, and is a poor example. */
const typicalFirst = (rows: readonly Row[]) =>
  rows.toSorted((a, b) => Number(/^\.\w/.test(a.path)) - Number(/^\.\w/.test(b.path)));

/** The findings that one mistake explains, largest group first. */
export const causesOf = (rows: readonly Row[]): (readonly Row[])[] =>
  largestFirst(rows, ({ rule, severity, cause }) => `${rule} ${severity} ${cause}`).map(([, alike]) =>
    typicalFirst(alike),
  );

/** Two levels below the folder that holds all findings, so that a check of one folder shows its parts. */
function foldersOf(rows: readonly Row[]): Group[] {
  const holdsAll = (folder: string) => rows.every(({ path }) => path.startsWith(`${folder}/`));
  const shared = foldersAbove(rows[0]?.path ?? "").filter(holdsAll).length;
  return largestFirst(
    rows,
    ({ path }) =>
      `${
        folderOf(path)
          .split("/", shared + 2)
          .join("/") || "."
      }/`,
  );
}

function table(noun: string, groups: readonly Group[]): string[] {
  const lines = groups.slice(0, MOST_LISTED).map(([name, rows]) => {
    const [shown, fixable] = [name.length > WIDTH ? `${name.slice(0, WIDTH - 1)}…` : name, fixableIn(rows)];
    return `${String(rows.length).padStart(5)}  ${asText(shown)}${fixable > 0 ? paint("dim", `, ${fixable} fixable`) : ""}`;
  });
  const rest = groups.slice(MOST_LISTED).flatMap(([, rows]) => rows);
  const more = `${String(rest.length).padStart(5)}  in ${count(groups.length - MOST_LISTED, `more ${noun}`)}`;
  return groups.length > 0
    ? [paint("bold", `By ${noun}`), ...lines, ...(rest.length > 0 ? [paint("dim", more)] : []), ""]
    : [];
}

export const byRuleAndFolder = ({ rows }: Report): string[] => [
  ...table(
    "rule",
    largestFirst(rows, ({ rule }) => rule),
  ),
  ...table("folder", foldersOf(rows)),
];

export function statistics(report: Report): string[] {
  const causes = causesOf(report.rows).map((rows): Group => [rows[0] ? messageOf(rows[0]) : "", rows]);
  return [...table("cause", causes), ...byRuleAndFolder(report), ...ending(report)];
}

export function ending(report: Report): string[] {
  const { checked, unknown, known } = report.counts;
  return [
    `Claims: ${checked} checked, ${unknown} could not be${unknown > 0 ? "; `explain PAGE` lists both" : ""}`,
    ...(known > 0 ? [`Baseline: hides ${count(known, "finding")}; \`--no-baseline\` lists them`] : []),
    ...summaryOf(report),
    ...nextStep(report),
  ];
}

function nextStep({ preset, rows, unchecked, fixed, again, mayRecord }: Report): string[] {
  const unread = new Set(unchecked.flatMap(({ paths }) => paths));
  const errors = rows.filter(({ severity, names }) => severity === "error" && hasRule(preset, names));
  // No baseline hides that a file was not checked.
  const stuck = errors.filter(({ path, message }) => unread.has(path) && message?.startsWith("Not checked"));
  const [safe, unsafe] = [fixed ? 0 : fixableIn(rows), rows.filter(({ fix }) => fix?.isSafe === false).length];
  const steps = [
    safe > 0 && [`${again} --fix`, `mends ${count(safe, "finding")}; --diff shows how`],
    unsafe > 0 &&
      !fixed?.takesUnsafe && [
        `${again} --diff --unsafe-fixes`,
        `proposes a fix to review for ${count(unsafe, "finding")}`,
      ],
    mayRecord && errors.length > stuck.length && ["baseline", "records what is left, so that only new findings fail"],
    stuck.length > 0 && ["`ignores`", "in the config leaves out a file that cannot be checked; no baseline hides one"],
  ].filter((step) => step !== false);
  const width = Math.max(...steps.map(([command = ""]) => command.length));
  return steps.map(
    ([command = "", does], index) =>
      `${index === 0 ? "Next:" : "     "} ${paint("bold", command.padEnd(width))}  ${does}`,
  );
}
