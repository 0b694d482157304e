import { type CodeBlock, groupBy, type Page, type Passage } from "@internal/rule-kit";
import { IN_QUOTES, isQuestion, type MaskedSentence, maskedSentences } from "../prose/sentence.ts";
import { gistOf, wordsOf } from "../stance/gist.ts";
import { parse } from "../stance/parse.ts";
import { isRecommended } from "../stance/signs.ts";
import type { ToolMention } from "./tool.ts";

/** What one mention does with a tool. */
export type Stance = "teaches" | "recommends" | "warns" | "names";

export const WARNING =
  /\b(?:(?<!not )deprecated|unmaintained|discouraged|obsolete|abandoned|archived|legacy|superseded|retired|unsupported|end[- ]of[- ]life|(?:not|no longer|n['’]t) (?:\w+ )?(?:maintained|supported|recommended|developed)|(?:not|n['’]t) (?:recommend|(?:intended|meant|suitable|ready) for)|not for production|(?:will be|has been|was) (?:removed|replaced)|(?:educational|demo|reference|illustration|teaching)(?: purposes)? only|only (?:as|for) (?:a )?(?:reference|reading|educational|demo))\b/i;
const TURNS_AWAY =
  /(?:\b(?:not|never|avoid|stop|no need to)|n['’]t) (?:\w+ ){0,3}$|\b(?:instead of|rather than|unlike|(?:migrat|mov|switch|upgrad)\w* (?:\w+ )?(?:from|off)) (?:\w+ )?$/i;
const TOLD = String.raw`(?:^|[,:&—] |\b(?:to|can|should|must|will|then|now|first|just|simply|please|always|only|also|let['’]s|you|we|\w+['’]ll) )`;
const DOES_JOB =
  "train|fine-tune|get started|pass|install|run|launch|serve|deploy|build|manage|perform|create|start|evaluate";
const INSTRUCTS = new RegExp(
  [
    `(?:${TOLD}(?:use|run|launch|start|install|import|create|instantiate|configure|call|set up|(?:${DOES_JOB})(?: [^\\s,;:]+){0,5} (?:with|using|via)|(?:train|pass)(?: [\\w-]+){0,5} to)`,
    String.raw`|\b(?:walks? you through|shows? (?:you )?how to|learn how to)(?: [\w-]+){1,8} (?:with|using)`,
    String.raw`|\b(?:can|should) (?:also )?be \w+ (?:with|using|via))`,
    " (?:(?:the|an?|our) )?(?:included |built-in )?$",
  ].join(""),
  "i",
);
/** What is good "for writing your own" is offered as reading. */
const AS_READING = /^[^,;]*\bfor (?:writing|building|your own)\b/i;
/** "… is small, reads one file and is a good start": the last part is still said of the tool. */
const SECOND_PREDICATE = /^[^;]* and (is [^;]*)/;

const RUNNABLE = new Set([
  "",
  "python",
  "py",
  "python3",
  "pycon",
  "ipython",
  "bash",
  "sh",
  "shell",
  "zsh",
  "console",
  "shell-session",
]);
const NOT_RUN = /(?:^|\s)#|[│├└]|\b(?:grep|rg|cat|less|echo|uninstall)\b/;
const IS_INVOKED = /^\s*(?:[$!%]|>>>|uvx?\b|python|from |import )|\b(?:run|import) /;
/** How much of a line before a mention says what the line does with it. */
const LEAD_LENGTH = 200;

const COMMAND_OR_CLASS = /[a-z][- .][a-z]|^[a-z]+$|[A-Z]\w{0,40}[A-Z][a-z]/;

/** Whether a page shows any code that could be a tool. Only then is the repo searched for marks. */
export const mayTeach = ({ located, blocks, prose }: Page): boolean =>
  located &&
  (blocks.some(({ language }) => RUNNABLE.has(language)) ||
    prose.some(({ content, codeSpans }) =>
      codeSpans.some(({ start, end }) => COMMAND_OR_CLASS.test(content.text.slice(start, end))),
    ));

export function stancesOf(mentions: readonly ToolMention[]): Map<ToolMention, Stance> {
  const stances = new Map<ToolMention, Stance>();
  for (const [part, named] of groupBy(mentions, ({ part }) => part)) {
    if (part.kind === "block") for (const mention of named) stances.set(mention, inCode(part, mention));
    else for (const [mention, stance] of inProse(part, named)) stances.set(mention, stance);
  }
  return stances;
}

function inCode({ language, content: { text } }: CodeBlock, { start, end }: ToolMention): Stance {
  const before =
    text
      .slice(Math.max(0, start - LEAD_LENGTH), start)
      .split("\n")
      .at(-1) ?? "";
  const after = text.slice(end, end + LEAD_LENGTH).split("\n", 1)[0] ?? "";
  if (/#/.test(before + after) && WARNING.test(before + after)) return "warns";
  if (!RUNNABLE.has(language) || NOT_RUN.test(before)) return "names";
  // A block without a language, or a console session, is as often output or a diagram as it is code.
  const mayBeOutput = language === "" || language === "console" || language === "shell-session";
  const isRun = IS_INVOKED.test(before) || after.startsWith("(") || (before.trim() === "" && /^ [-@]/.test(after));
  return isRun || !mayBeOutput ? "teaches" : "names";
}

function* inProse(passage: Passage, mentions: readonly ToolMention[]): Generator<[ToolMention, Stance]> {
  const sentences = maskedSentences(passage);
  let index = 0;
  for (const mention of mentions) {
    while ((sentences[index + 1]?.start ?? Number.POSITIVE_INFINITY) <= mention.start) index++;
    const sentence = sentences[index];
    const isInside =
      sentence && mention.start >= sentence.start && mention.end <= sentence.start + sentence.text.length;
    yield [mention, isInside ? inSentence(sentence, mention) : "names"];
  }
}

function inSentence(sentence: MaskedSentence, { start, end }: ToolMention): Stance {
  const { text, masked, next } = sentence;
  const before = text.slice(0, start - sentence.start).replace(/[\w.]{1,100}\.$/, "");
  const after = text.slice(end - sentence.start);
  if (masked[start - sentence.start] === IN_QUOTES || isQuestion(sentence)) return "names";
  const goesOn = next && /^(?:it|this|however|note)\b/i.test(next.text) ? next.text : "";
  if (
    WARNING.test(text) ||
    WARNING.test(goesOn) ||
    /(?:\bnot|\bnever|n['’]t) (?:use|run) (?:the )?$|\bavoid (?:using )?$/i.test(before)
  )
    return "warns";
  if (TURNS_AWAY.test(before)) return "names";
  const named = { peer: "", sentence, start: before.length, end: end - sentence.start };
  const [, predicate] = SECOND_PREDICATE.exec(after) ?? [];
  const gists = [gistOf(named, [named], []), ...(predicate ? [`PEER ${wordsOf(predicate, [])}`] : [])];
  if (!AS_READING.test(predicate ?? after) && gists.some((gist) => isRecommended(parse(gist, [])))) return "recommends";
  return INSTRUCTS.test(before) ? "teaches" : "names";
}
