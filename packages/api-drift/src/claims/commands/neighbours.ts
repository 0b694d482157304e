import {
  type CodeBlock,
  code,
  doubtAt,
  groupBy,
  type Page,
  type Passage,
  type Repo,
  type Stretch,
  standIn,
  tie,
} from "@internal/rule-kit";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { fileHolding } from "../../evidence/text-search.ts";
import { programOf, type ShellCommand } from "../../languages/shell/index.ts";
import { SAYS_OPTIONS } from "./listing-ties.ts";
import { flagsIn } from "./listings.ts";
import { judge, type ProseVerdict } from "./prose.ts";
import type { ShownLine } from "./shown.ts";
import { namesOwner, plainlyNamesOwner, SILENT_PARTNERS } from "./suggestions.ts";
import { familyOf, groupsAbove, isKnownTo, type Reached } from "./usage.ts";

/** The flag goes on to another program, or is only compared with one's. */
const OF_ANOTHER =
  /\b(?:pass(?:es|ed)|forward\w*|underlying|under the hood|internally|equivalent|similar|analog\w+|like|your own|plug-?ins?|extensions?)\b/i;
/** A paragraph with more inline code than this is a catalogue. */
const MOST_SPANS = 30;
const MOST_COMMANDS = 50;
const FARTHEST = 3;

const mayBeFlag = ({ content }: Passage, { start }: Stretch) => content.text.startsWith("--", start);
const isOnlyFlags = ({ words: [first] }: ShellCommand) => first?.value.startsWith("-") === true;

/**
 * Judges the flags of a paragraph that shows one of the project's commands, or stands next to a block that does. Such
 * a flag is a fault only if no command of the program has it, and no source file spells it.
 */
export function optionsBesideCommands(page: Page, repo: Repo, lines: readonly ShownLine[]): ProseVerdict[] {
  const { flow } = page;
  const mentioning = [...flow.entries()].flatMap(([index, source]) =>
    source.kind === "paragraph" &&
    source.codeSpans.length <= MOST_SPANS &&
    source.codeSpans.some((at) => mayBeFlag(source, at))
      ? { index, passage: source }
      : [],
  );
  if (mentioning.length === 0 || lines.length === 0) return [];
  const shells = groupBy(commandsOf(page, repo), ({ source }) => source);
  const lineOf = new Map(lines.map((line) => [line.shell, line]));
  const ownLinesIn = (source: Passage | CodeBlock) => {
    const shown = (shells.get(source) ?? []).slice(0, MOST_COMMANDS).filter((shell) => !isOnlyFlags(shell));
    const isForeign = (shell: ShellCommand) =>
      !lineOf.get(shell)?.reached && shell.words.length > 1 && !SILENT_PARTNERS.test(programOf(shell.words));
    return shown.some(isForeign) ? undefined : shown.flatMap((shell) => lineOf.get(shell) ?? []);
  };

  return mentioning.flatMap(({ index, passage }) => {
    const ahead = flow.slice(index + 1, index + 1 + FARTHEST);
    const [next, last] = [ahead.find(({ kind }) => kind === "block"), flow[index - 1]].map((source) =>
      source?.kind === "block" && source.section === passage.section ? ownLinesIn(source) : [],
    );
    const own = ownLinesIn(passage);
    // A paragraph that leads into another tool's command is about that one.
    if (!own || !next || OF_ANOTHER.test(passage.content.text)) return [];
    const shown = [...own, ...next, ...(next.length === 0 ? (last ?? []) : [])];
    const isNextTo = shown.some(({ source }) => source === flow[index + 1] || source === flow[index - 1]);
    return judgeParagraph(passage, shown, isNextTo, { page, repo });
  });
}

function judgeParagraph(
  passage: Passage,
  shown: readonly ShownLine[],
  isNextTo: boolean,
  context: { page: Page; repo: Repo },
) {
  const commands = shown.flatMap(({ reached }): Reached | never[] => reached ?? []);
  const [first] = commands;
  if (!first) return [];
  const programs = [
    ...new Map(commands.map((at) => groupsAbove(at).at(-1) ?? at).map((at) => [at.command, at])).values(),
  ];
  const [family, whole] = [commands.flatMap(familyOf), programs.flatMap(familyOf)];
  const mentions = passage.codeSpans.flatMap((stretch) => {
    const [flag] = mayBeFlag(passage, stretch) ? flagsIn(passage, stretch) : [];
    return flag && !standIn(flag.value, "command") ? { stretch, flag } : [];
  });
  const isOwnFlag = (flag: string) => flag !== "--help" && isKnownTo(family, flag);
  const hasOwnFlag = mentions.some(({ flag }) => isOwnFlag(flag.value));
  // A wrapper such as `uv run` has flags too, and a command that is not in the very next block may be about something else.
  const isWrapped = shown.some(({ shell }) => shell.wrappers.length > 0);
  const isPlain = isNextTo || SAYS_OPTIONS.test(passage.content.text);
  if (!hasOwnFlag && (isWrapped || !isPlain)) return [];
  return mentions.flatMap(({ stretch, flag }): ProseVerdict | never[] => {
    const verdict = judge([flag], commands);
    if (verdict?.kind !== "wrong" || isKnownTo(whole, flag.value)) return [];
    if (hasOwnFlag ? plainlyNamesOwner(passage, stretch) : namesOwner(passage, stretch)) return [];
    const resolves = (text: string) => (text.startsWith("--") ? isOwnFlag(text.split(/[ =]/)[0] ?? "") : undefined);
    if (doubtAt(context, flag.span, resolves) || fileHolding(context.repo, flag.value)) return [];
    return { verdict, tie: tie(`its paragraph stands beside ${code(first.label)}, and no source file has it`) };
  });
}
