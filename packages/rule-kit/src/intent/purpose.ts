import type { CodeBlock, Page, Passage } from "../document/page.ts";
import { anyOf, pattern, plain } from "./grammar.ts";
import { closingOf, neighboursOf, openingOf } from "./outline.ts";
import { fileShownBy } from "./shown-files.ts";

/** Whether the reader gives a block of data to a program, or a program shows it to the reader. */
export interface Purpose {
  readonly kind: "input" | "output";
  /** The words that say so. */
  readonly words: string;
}

const HANDS_OVER = anyOf("add paste put save create copy write append insert edit update set use configure send post");
const INSTRUCTION = pattern(
  `(?:^\\W*|[,;] |\\b(?:then|and|can|to|should|must|please|just|simply) )${HANDS_OVER}\\b(?! of\\b)`,
  String.raw`\bby (?:adding|creating|editing|setting|putting)\b`,
);
const OUTPUT = pattern(
  String.raw`\b(?:outputs?|returns?|returned|prints?|printed|responses?|responds?|repl(?:y|ies)|results?|produces?|yields?|emits?|logs?|logged)\b(?! (?:dir|folder|level|format to|config))`,
  String.raw`\byou (?:will|should|would) (?:\w+ )?(?:see|get|receive)\b`,
);
const CONFIGURATION = /\b(?:config(?:uration)?s?|settings|manifest|request|payload)\b/i;

const TIP = /^(?:tip|note|hint):/i;

/** A tip may stand between a block and the sentence that introduces it. */
function leadPastTip(page: Page, { lead }: CodeBlock): Passage | undefined {
  if (!lead || !TIP.test(openingOf(lead))) return lead;
  const [earlier] = neighboursOf(page, lead);
  return earlier?.kind === "paragraph" && closingOf(earlier).trimEnd().endsWith(":") ? earlier : lead;
}

/** What a block's title, the sentence before it, or else its heading says that it is for. */
export function purposeOf(page: Page, block: CodeBlock): Purpose | undefined {
  const file = fileShownBy(block);
  const [before] = neighboursOf(page, block);
  const lead = leadPastTip(page, block);
  const texts = [block.attributes.get("title"), lead && closingOf(lead), block.section?.text];
  for (const [index, text] of texts.entries()) {
    const said = plain(text ?? "");
    const [instruction, output] = [INSTRUCTION.exec(said), OUTPUT.exec(said)];
    // In "Use the tool, and it returns:", the later words introduce the block.
    const isLater =
      output && instruction && /[,;]| (?:and|which) /.test(said.slice(instruction.index + 1, output.index));
    if (output && (!instruction || isLater) && (index === 1 || !file)) return { kind: "output", words: output[0] };
    const words = file ?? instruction?.[0] ?? CONFIGURATION.exec(said)?.[0];
    if (words) return { kind: "input", words: words.trim() };
    if (index === 1 && before?.kind === "block" && /sh|console|^py/.test(before.language))
      return { kind: "output", words: "code right above it" };
  }
  return undefined;
}
