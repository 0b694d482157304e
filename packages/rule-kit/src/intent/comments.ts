import type { CodeBlock } from "../document/page.ts";
import { cached } from "../maps.ts";
import { type Cue, standingIn } from "./aside.ts";
import { FAILS, introductionCues } from "./blocks.ts";
import { pattern, plain, REACH } from "./grammar.ts";
import { codeLabelCues } from "./labels.ts";
import { statusCues, timeCues } from "./mention.ts";

const COMMENT = /(?:^|\s)(?:#|\/\/)+ ?/;
/** What frames a label: "--- Before ---". */
const RULED_LINE = /^[-=~]{2,} | [-=~]{2,}$/g;
const FAILS_HERE = pattern(
  String.raw`^\W*(?:(?:this|it) )?(?:(?:will|would|now) )?(?:raises|(?<=will |would )raise|fails?|throws?|errors?\b(?! (?:handl|messag|rate|code|log))|wrong|invalid|ignored)\b`,
  String.raw`\b[a-z]{1,40}Error\b|type: ignore|\bignored\b|\bnot defined\b|\b(?:will|does) not (?:work|exist)\b|^\W*${FAILS}`,
);
/** A comment that is, or ends in, a verdict on the lines below: "immediate error", "callers: TypeError". */
const ANNOUNCES_ERROR = /(?:^|:)\s*(?:(?:an?|immediate|runtime|type|syntax) )?\w{0,40}error[.!]?\s*$/i;
const NEXT_FAILS = /\b(?:raises|fails|will fail|will raise)\b/i;
const LAST_FAILED = /^\s*(?:raises? )?\w+Error\b/i;

const lineCuesByBlock = new WeakMap<CodeBlock, ReadonlyMap<number, readonly Cue[]>>();

/** What the comments of a block, or the marks of a diff, say of each line. */
export function lineCues(block: CodeBlock): ReadonlyMap<number, readonly Cue[]> {
  return cached(lineCuesByBlock, block, () => (block.language === "diff" ? diffCues(block) : commentCues(block)));
}

function diffCues({ lines }: CodeBlock): Map<number, Cue[]> {
  return new Map(
    lines.map(({ text, line }) => [
      line,
      [
        {
          kind: text.startsWith("+") ? "current" : "past",
          words: text.startsWith("-") ? "-" : "unchanged",
          where: "the diff",
        },
      ],
    ]),
  );
}

/** A label ("# Before") holds until the next label. Any other comment holds until a blank line or the next comment. */
function commentCues({ lines }: CodeBlock): Map<number, Cue[]> {
  const cues = new Map<number, Cue[]>();
  let [labelled, grouped, next]: [Cue[], Cue[], Cue[]] = [[], [], []];
  let commentIndent = 0;
  for (const { text, line } of lines) {
    const indent = text.search(/\S/);
    // A comment inside a branch says nothing of the code after that branch.
    if (indent >= 0 && indent < commentIndent) [labelled, grouped, commentIndent] = [[], [], 0];
    const mark = COMMENT.exec(text);
    const comment = mark
      ? plain(
          text
            .slice(mark.index + mark[0].length)
            .slice(0, REACH)
            .replace(RULED_LINE, "")
            .replace(/`[^`]*`/g, "\uE000"),
        )
      : "";
    const standsAlone = mark !== null && /^[\s>.$]*$/.test(text.slice(0, mark.index));
    const wrong: Cue[] = [{ kind: "wrong", words: comment }];
    let own = next;
    next = [];
    if (standsAlone) {
      const label = codeLabelCues(comment);
      // "# TODO: handle errors" is about the code that is missing, and not about the code below it.
      if (label.some(({ kind }) => kind !== "planned")) [labelled, commentIndent] = [label, indent];
      const said = /^\W*to-?do\b/i.test(comment) ? [] : [...label, ...introductionCues(comment, () => true)];
      grouped = ANNOUNCES_ERROR.test(comment) ? wrong : said;
      if (NEXT_FAILS.test(comment)) next = wrong;
      if (LAST_FAILED.test(comment)) cues.set(line - 1, standingIn("a comment", wrong));
    } else if (comment) {
      own = [
        ...own,
        ...(FAILS_HERE.test(comment) ? wrong : []),
        ...codeLabelCues(comment),
        ...statusCues(comment),
        ...timeCues(comment),
      ];
    } else if (text.trim() === "") grouped = [];
    if (own.length + grouped.length + labelled.length > 0)
      cues.set(line, standingIn("a comment", [...own, ...grouped, ...labelled]));
  }
  return cues;
}
