import { type Heading, type Page, type Passage, type Repo, type Stretch, sentenceAt, tie } from "@internal/rule-kit";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { programOf, type ShellCommand } from "../../languages/shell/index.ts";
import { flagsIn } from "./listings.ts";
import { judge, type ProseVerdict } from "./prose.ts";
import type { ShownLine } from "./shown.ts";
import { familyOf, groupsAbove, isKnownTo, type Reached } from "./usage.ts";

const SUGGESTS = /\b(?:pass(?:ing)?|us(?:e|ing)|add(?:ing)?|specify(?:ing)?)(?: the)? $/i;
/** "For Docker, use `--x`", "pass `--x` to pytest": the sentence names whose flag it is. */
const NAMES_OWNER_BEFORE =
  /(?:['’]s|\s\p{Lu}\w*) $|\b(?:[Ff]or|[Ww]ith|[Ii]n|[Oo]n|under|(?:runn|us|start|launch)ing) [\w-]+,|\b(?:[Ss]tart|[Rr]un|[Ll]aunch)(?:n?ing)? (?:the |your )?(?!it |command )[\w-]+ with $/u;
/** A capital inside the sentence may start the name of any tool. */
const PROPER_NAME = /(?<!\])\s(?!(?:API|CLI|CSV|ID|JSON|PR|SQL|URL|YAML)s?\b)\S*\p{Lu}/u;
const NAMES_OWNER_AFTER =
  /^(?: flag| option| argument)? (?:(?:of|on|in|with)\b|(?:to|for|when \w+ing) (?:the )?(?:\p{Lu}|[\w-]+(?: command)?(?:[.,:;)]|$)))/u;
/** Programs whose flags no page talks about. */
export const SILENT_PARTNERS = /^(?:|cd|export|source|echo|cat|head|tail)$/;
const REACH = 200;
const SUGGESTED = tie("the sentence suggests it, in a section that shows no other program");

/**
 * Judges a flag that a sentence tells the reader to use ("Pass `--force` to overwrite it"), in a section that shows
 * the project's commands and no others. It is a fault only if no command of the whole program has it.
 */
export function suggestedOptions(page: Page, repo: Repo, lines: readonly ShownLine[]): ProseVerdict[] {
  const suggestions = page.prose.flatMap((passage) =>
    passage.codeSpans.filter((stretch) => isSuggested(passage, stretch)).map((stretch) => ({ passage, stretch })),
  );
  const sections = suggestions.length > 0 ? ownSections(commandsOf(page, repo), lines) : undefined;
  return suggestions.flatMap(({ passage, stretch }) => {
    const shown = sections?.get(passage.section) ?? [];
    const flags = flagsIn(passage, stretch).slice(0, 1);
    const verdict = judge(flags, shown);
    const programs = verdict?.kind === "wrong" ? shown.map((reached) => groupsAbove(reached).at(-1) ?? reached) : [];
    const isAnothers = programs.some((program) => flags.some(({ value }) => isKnownTo(familyOf(program), value)));
    return verdict && !isAnothers ? { verdict, tie: SUGGESTED } : [];
  });
}

const wordsBefore = (passage: Passage, { start }: Stretch): string =>
  passage.content.text.slice(Math.max(sentenceAt(passage, start)?.start ?? 0, start - REACH), start);

export const plainlyNamesOwner = (passage: Passage, stretch: Stretch): boolean =>
  NAMES_OWNER_BEFORE.test(wordsBefore(passage, stretch)) ||
  NAMES_OWNER_AFTER.test(passage.content.text.slice(stretch.end, stretch.end + REACH));

export const namesOwner = (passage: Passage, stretch: Stretch): boolean =>
  PROPER_NAME.test(wordsBefore(passage, stretch)) || plainlyNamesOwner(passage, stretch);

export const isSuggested = (passage: Passage, stretch: Stretch): boolean =>
  passage.content.text.startsWith("--", stretch.start) &&
  SUGGESTS.test(wordsBefore(passage, stretch)) &&
  !namesOwner(passage, stretch);

/** The distinct commands of each section that shows only the project's, with no wrapper that has flags of its own. */
function ownSections(commands: readonly ShellCommand[], lines: readonly ShownLine[]) {
  const lineOf = new Map(lines.map((line) => [line.shell, line]));
  const sections = new Map<Heading | undefined, Reached[]>();
  const mixed = new Set<Heading | undefined>();
  for (const shell of commands) {
    const { section } = shell.source;
    const reached = shell.wrappers.length === 0 ? lineOf.get(shell)?.reached : undefined;
    const shown = sections.get(section) ?? [];
    if (!reached && !SILENT_PARTNERS.test(programOf(shell.words))) mixed.add(section);
    if (reached && !shown.some(({ command }) => command === reached.command))
      sections.set(section, [...shown, reached]);
  }
  for (const section of mixed) sections.delete(section);
  return sections;
}
