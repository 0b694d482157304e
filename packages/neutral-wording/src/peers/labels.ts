import type { Passage } from "@internal/rule-kit";
import { wordsOf } from "./gist.ts";
import type { Claim } from "./phrases.ts";
import { anyOf, ROLE } from "./vocabulary.ts";

const LABEL = `(?:the |our )?(?:(?:strongly|highly|officially) )?(?<label>${anyOf("recommended, preferred, default, official, primary, best choice, top pick")})(?: ${ROLE})?`;
const ENDS = "(?=$| [,;:)—]| (?:for|and)\\b)";

const BESIDE_PEER = [
  new RegExp(`PEER \\( (?:[^()]* [,;] )?${LABEL}${ENDS}`),
  new RegExp(`^(?:[\\w ]{1,24} : )?PEER (?:[:—,] )?${LABEL}${ENDS}`),
  new RegExp(`^PEER [:—] [^()]+ \\( ${LABEL} \\)$`),
  new RegExp(`^(?:\\( )?${LABEL} [:—)] (?:(?:use|using|with|\\w+ with) )?PEER(?=$| [,;:(—]| for\\b)`),
];
const LABEL_ALONE = new RegExp(`^(?:yes [,(] |\\( )?${LABEL}${ENDS}`);
const LABEL_HEADER = new RegExp(`^${LABEL}$`);
const LABEL_WITH_ROLE = new RegExp(`^(?=.* ${ROLE}$)${LABEL}$`);
const TICK = /^(?:yes|true|x|[✓✔✅⭐★☑])\uFE0F?$/i;

function claimOf(pattern: RegExp, words: string): Claim | undefined {
  const label = pattern.exec(words)?.groups?.label;
  return label === undefined ? undefined : label === "default" ? "defaults" : "ranks";
}

/** "TRL (recommended)", "Default: TRL". */
export function labelIn(gist: string): Claim | undefined {
  return BESIDE_PEER.map((pattern) => claimOf(pattern, gist)).find(Boolean);
}

const wordsIn = (cell: Passage | undefined) => wordsOf(cell?.content.text.slice(0, 200) ?? "", []);

/** The label that a table gives to the peer that fills this cell: in the peer's row, or in its column if it heads one. */
export function labelInTable(passage: Passage): Claim | undefined {
  if (!passage.cell) return undefined;
  const { table, row, column } = passage.cell;
  const { rows } = table;
  const pairs =
    row === 0
      ? rows.slice(1).map((cells) => [cells[0], cells[column]])
      : (rows[row] ?? []).map((cell, index) => [rows[0]?.[index], cell]);
  for (const [header, cell] of pairs) {
    if (cell === passage) continue;
    const ticked = TICK.test(cell?.content.text.trim() ?? "");
    const claim = ticked
      ? claimOf(LABEL_HEADER, wordsIn(header))
      : isVerdict(header) && claimOf(LABEL_ALONE, wordsIn(cell));
    if (claim) return claim;
  }
  return undefined;
}

/** Under "Sampler", a cell that says "Default" is about the sampler. */
const VERDICT_HEADER =
  /^$|\b(?:status|notes?|support|tier|level|verdict|recommendation|comments?|description|remarks?|role|use|when)\b/;
const isVerdict = (header: Passage | undefined) => VERDICT_HEADER.test(wordsIn(header));

/** "Recommended framework", as the heading over a section. */
export const labelInHeading = (heading: string): Claim | undefined =>
  claimOf(LABEL_WITH_ROLE, wordsOf(heading.slice(0, 200), []));
