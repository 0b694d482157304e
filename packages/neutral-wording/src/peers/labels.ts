import type { Passage } from "@internal/rule-kit";
import { wordsOf } from "./gist.ts";
import type { Claim } from "./phrases.ts";
import { anyOf, ROLE } from "./vocabulary.ts";

const LABEL_WORD = anyOf("recommended, preferred, default, official, primary, best choice, top pick");
const HOLDS_LABEL = new RegExp(LABEL_WORD);
const LABEL = `(?:the |our )?(?:(?:strongly|highly|officially) )?(?<label>${LABEL_WORD})(?: ${ROLE})?`;
const ENDS = "(?=$| [,;:)—]| (?:for|and)\\b)";

const BESIDE_PEER = [
  new RegExp(`^.*?PEER \\( (?:[^()]* [,;] )?${LABEL}${ENDS}`),
  new RegExp(`^(?:[\\w ]{1,24} : )?PEER (?:[:—,] )?${LABEL}${ENDS}`),
  new RegExp(`^PEER [:—] [^()]+ \\( ${LABEL} \\)$`),
  new RegExp(`^(?:\\( )?${LABEL} [:—)] (?:(?:use|using|with|\\w+ with) )?PEER(?=$| [,;:(—]| for\\b)`),
];
const LABEL_ALONE = new RegExp(`^(?:yes [,(] |\\( )?${LABEL}${ENDS}`);
const LABEL_HEADER = new RegExp(`^${LABEL}$`);
const LABEL_WITH_ROLE = new RegExp(`^(?=.* ${ROLE}$)${LABEL}$`);
const TICK = /^(?:yes|true|x|[✓✔✅⭐★☑])\uFE0F?$/i;

/** Under another header, such as "Sampler", a cell that says "Default" is about the sampler. */
const VERDICT_HEADER =
  /^$|\b(?:status|notes?|support|tier|level|verdict|recommendation|comments?|description|remarks?|role|use|when)\b/;

function claimOf(pattern: RegExp, words: string): Claim | undefined {
  const label = HOLDS_LABEL.test(words) ? pattern.exec(words)?.groups?.label : undefined;
  return label === undefined ? undefined : label === "default" ? "defaults" : "ranks";
}

/** "TRL (recommended)", "Default: TRL". */
export function labelIn(gist: string): Claim | undefined {
  return BESIDE_PEER.map((pattern) => claimOf(pattern, gist)).find(Boolean);
}

/** A label is short, and a table is not wide: these bound the work on a table of data. */
const LONGEST_LABEL = 200;
const MOST_CELLS_BESIDE = 30;

export const wordsIn = (cell: Passage | undefined, topics: readonly string[] = []): string =>
  wordsOf(cell?.content.text.slice(0, LONGEST_LABEL) ?? "", topics);

/** The other cells that describe what this one names, each with its header: its row, or its column if it heads one. */
export function cellsBeside(passage: Passage): (readonly [header: Passage | undefined, cell: Passage | undefined])[] {
  if (!passage.cell) return [];
  const { table, row, column } = passage.cell;
  const { rows } = table;
  const pairs =
    row === 0
      ? rows.slice(1, MOST_CELLS_BESIDE).map((cells) => [cells[0], cells[column]] as const)
      : (rows[row] ?? []).slice(0, MOST_CELLS_BESIDE).map((cell, index) => [rows[0]?.[index], cell] as const);
  return pairs.filter(([, cell]) => cell !== passage);
}

/** The label that a table gives to the peer that fills this cell. */
export function labelInTable(passage: Passage): Claim | undefined {
  return cellsBeside(passage)
    .map(([header, cell]) => {
      if (TICK.test(cell?.content.text.trim() ?? "")) return claimOf(LABEL_HEADER, wordsIn(header));
      return claimOf(VERDICT_HEADER.test(wordsIn(header)) ? LABEL_ALONE : LABEL_WITH_ROLE, wordsIn(cell));
    })
    .find(Boolean);
}

/** "Recommended framework", as the heading over a section. */
export function labelInHeading(heading: string): Claim | undefined {
  return claimOf(LABEL_WITH_ROLE, wordsOf(heading.slice(0, LONGEST_LABEL), []));
}
