import {
  absent,
  type CodeBlock,
  cite,
  enoughResolve,
  found,
  groupBy,
  type Page,
  type Passage,
  type Repo,
  standIn,
  unknown,
} from "@internal/rule-kit";
import { filesDeclaring } from "../../evidence/declared-flags.ts";
import type { Model } from "../../evidence/python.ts";
import { fileHolding } from "../../evidence/text-search.ts";
import type { Word } from "../../languages/shell/index.ts";
import type { Lookup, Use } from "./faults.ts";
import { indexOfCode } from "./lines.ts";
import { type Entry, flagsIn, listingsOf } from "./listings.ts";
import { type Ownership, ownerOf } from "./owners.ts";
import { commandsNamedBy, type ShownLine } from "./shown.ts";
import { familyOf, groupsAbove, isKnownTo, type Reached } from "./usage.ts";

/** What stands between a command and a flag that a sentence gives to it, in either order. */
const COMMAND_THEN_FLAG =
  /^(?: command)?(?: also)? (?:with|accepts|takes|supports|has)(?: (?:the|an?))?(?: optional)? $/;
const FLAG_THEN_COMMAND = /^(?:(?: (?:flag|option|switch)) (?:of|to|for|on|with)| to| with)(?: the)? $/;
/** A passage with more inline code than this is a catalogue, not a sentence. */
const MOST_SPANS = 100;

/** The flags outside command lines. Where readers overlap, a sentence that names the command wins, and then a list. */
export function usesInProse(page: Page, model: Model, lines: readonly ShownLine[]): Use[] {
  const uses = [
    ...besideBlocks(page, model.tree, lines),
    ...inListings(page, model, lines),
    ...lines.flatMap(inSentence),
  ];
  return [...new Map(uses.map((use) => [JSON.stringify(use.word.span), use])).values()];
}

/** One answer for all the spellings of an option. Prose may give a command the options of its groups and subcommands. */
function lookUp(flags: readonly Word[], candidates: readonly Reached[]): Lookup | undefined {
  const family = candidates.flatMap(familyOf);
  const missing = flags.filter(({ value }) => !isKnownTo(family, value));
  const [reached] = candidates;
  const word = missing.find(({ value }) => value.startsWith("--")) ?? missing[0] ?? flags[0];
  if (!reached || !word) return undefined;
  const { place } = reached.command;
  if (missing.length === 0) return { word, answer: found({ place }) };
  const open =
    family.find(({ command }) => command.openOptions)?.command.openOptions ??
    candidates.find(({ command }) => command.openSubcommands)?.command.openSubcommands;
  return { word, answer: open ? unknown(open) : absent({ is: "no option", reached, place }) };
}

/** "Pass `--force` to `tool push`." */
function inSentence(line: ShownLine): Use[] {
  const { source, shell } = line;
  const first = shell.words[0]?.span;
  if (source.kind === "block" || !first || source.codeSpans.length > MOST_SPANS) return [];
  const { content, codeSpans } = source;
  const index = indexOfCode(source, first);
  const [before, own, after] = [index - 1, index, index + 1].map((at) => codeSpans[at]);
  const given = [
    before && own && FLAG_THEN_COMMAND.test(content.text.slice(before.end, own.start)) && before,
    after && own && COMMAND_THEN_FLAG.test(content.text.slice(own.end, after.start)) && after,
  ];
  return given.flatMap((stretch) => {
    const flags = stretch && content.text[stretch.start] === "-" && flagsIn(source, stretch);
    const lookup = flags && line.reached && lookUp(flags, [line.reached]);
    return lookup ? { ...lookup, kind: "flag that a sentence gives to a command", basis: "named" } : [];
  });
}

function* inListings(page: Page, model: Model, lines: readonly ShownLine[]): Generator<Use> {
  const listings = listingsOf(page);
  if (listings.length === 0) return;
  const linesIn = groupBy(lines, ({ source }) => source);
  const commandsIn = (source: Passage | CodeBlock) => [
    ...(linesIn.get(source) ?? []),
    ...(source.kind === "block" ? [] : commandsNamedBy(source, page, model)),
  ];
  const foreignFlags = new Set(
    lines
      .flatMap(({ reached, shell }) => (reached ? shell.wrappers.flatMap(({ words }) => words) : shell.words))
      .map(({ value }) => value.split("=")[0]),
  );
  for (const listing of listings) {
    const owner = ownerOf(listing, page, commandsIn);
    if (!owner) continue;
    const rival = () => programWithMore(owner, listing.entries, model.tree);
    for (const { passage, flags } of listing.entries) {
      // A table may have a column that names each option's command.
      const row = passage.cell?.table.rows[passage.cell.row] ?? [passage];
      const inRow = row.flatMap((cell) => linesIn.get(cell) ?? []).flatMap(({ reached }) => reached ?? []);
      const own = flags.filter(({ value }) => !foreignFlags.has(value));
      const lookup = lookUp(own, [...owner.candidates, ...inRow]);
      if (lookup && owner.isNamed) yield { ...lookup, kind: "list under a command's name", basis: "named" };
      else if (lookup) yield { ...lookup, kind: "list in a command's section", basis: "inferred", rival };
    }
  }
}

const wholeProgram = (reached: Reached) => familyOf(groupsAbove(reached).at(-1) ?? reached);

function programWithMore({ candidates, known }: Ownership, entries: readonly Entry[], repo: Repo): string | undefined {
  const program = candidates.slice(0, 1).flatMap(wholeProgram);
  const own = new Set(program.flatMap(({ command }) => command.options.map(({ place }) => place.path)));
  const options = entries.map(({ flags }) => flags.map(({ value }) => value));
  const path = filesDeclaring(repo, options, known + 1).find((file) => !own.has(file));
  return path && `another program has more of the listed options ${cite({ path })}`;
}

/** The flags of a paragraph next to a block of the repo's commands, if those have or are given enough of the flags. */
function* besideBlocks({ flow }: Page, repo: Repo, lines: readonly ShownLine[]): Generator<Use> {
  const linesIn = groupBy(lines, ({ source }) => source);
  for (const [index, passage] of flow.entries()) {
    if (passage.kind !== "paragraph" || passage.item || passage.codeSpans.length > MOST_SPANS) continue;
    const flags = passage.codeSpans
      .filter(({ start }) => passage.content.text.startsWith("--", start))
      .flatMap((stretch) => flagsIn(passage, stretch).slice(0, 1))
      .filter(({ value }) => value !== "--help" && !standIn(value, "command"));
    if (flags.length === 0) continue;
    const shown = [flow[index + 1], flow[index - 1]].flatMap((source) =>
      source?.kind === "block" ? (linesIn.get(source) ?? []) : [],
    );
    // Another program, or a wrapper such as `uv run`, has flags too.
    if (shown.some(({ reached, shell }) => !reached || shell.wrappers.length > 0)) continue;
    const commands = [
      ...new Map(shown.flatMap(({ reached }) => (reached ? [[reached.command, reached]] : []))).values(),
    ];
    const family = commands.flatMap(familyOf);
    const given = new Set(shown.flatMap(({ lookups }) => lookups.map(({ word }) => word.value)));
    if (!enoughResolve(flags.map(({ value }) => given.has(value) || isKnownTo(family, value)))) continue;
    for (const flag of flags) {
      const rival = () => {
        if (isKnownTo(commands.flatMap(wholeProgram), flag.value)) return "another command of the program has it";
        const path = fileHolding(repo, flag.value);
        return path && `the source has it ${cite({ path })}`;
      };
      const lookup = lookUp([flag], commands);
      if (lookup) yield { ...lookup, kind: "flag beside a block", basis: "inferred", rival };
    }
  }
}
