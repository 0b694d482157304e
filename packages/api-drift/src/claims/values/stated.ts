import { type MappedText, maskCode, type Passage, type Span } from "@internal/rule-kit";

/** A value as a page writes it. */
export interface Stated {
  /** Without backticks, and with its quotes and unit. */
  readonly text: string;
  readonly at: Span;
  /** It is set as code, so a plain word is a value and no description. */
  readonly isCode: boolean;
  /** It stands in a tag's attribute, which a quotation mark would end. */
  readonly isAttribute?: boolean;
}

const LONGEST_VALUE = 200;
const QUOTED = /^(?:"[^"]{0,200}"|'[^']{0,200}'|“[^”]{0,200}”|\[[^[\]]{0,200}\])/;
const BARE = /^[^\s,;()[\]]*[^\s,;()[\].:]/;
const NUMBER = /^[-−+]?\d{1,3}(?:,\d{3})+(?![\d,])/;
const UNIT = /^ ?(?:(?:milli)?seconds?|secs?|minutes?|mins?|hours?|days?|ms|s|[KMG]i?B)\b/;
/** What a count is of: "10 steps". A word that scales or qualifies the number is none. */
const COUNTED = /^ (?!times|plus|minus|less|as\b|is\b|thousands|millions|unless)[a-z]{3,20}s(?= ?(?:$|[).,;\]]))/;
/** What may follow a value that is the whole default. After anything else, it may be a part or one case of several. */
const ENDS_VALUE =
  /^(?: ?$| ?[)\];]|\.(?: |$)|: |, (?!or\b|but\b|and (?:\d|\uE000+(?!\uE000| is | defaults ))|unless|except|otherwise|if\b|when\b|for\b|[\d\uE000"'])| [—–-] | \((?!or\b|if\b|when\b|for\b|on\b|in\b|with\b)| (?:if|when) (?:it is )?(?:not (?:set|given|provided|specified)|unset|omitted)| (?:and (?:can|may|is|so)|which|so) )/;

export const statedIn = (content: MappedText, start: number, end: number, isCode: boolean): Stated => ({
  text: content.text.slice(start, end),
  at: content.span(start, end),
  isCode,
});

/** The value that starts at an offset of a passage, if nothing after it qualifies it. */
export function valueAt(passage: Passage, start: number): Stated | undefined {
  const code = passage.codeSpans.find((span) => span.start === start);
  return valueInText(passage.content, maskCode(passage), start, code?.end);
}

/** The same in any text. `codeEnd` is where the value ends, if it is inline code. */
export function valueInText(content: MappedText, masked: string, start: number, codeEnd?: number): Stated | undefined {
  const rest = masked.slice(start, start + LONGEST_VALUE);
  const length = (QUOTED.exec(rest) ?? NUMBER.exec(rest) ?? BARE.exec(rest))?.[0].length;
  let end = codeEnd ?? start + (length ?? 0);
  if (end === start || end - start >= LONGEST_VALUE) return undefined;
  const after = () => masked.slice(end, end + 40);
  const isNumber = /^[-−+]?[\d.,_]+$/.test(content.text.slice(start, end));
  const unit = isNumber ? UNIT.exec(after())?.[0] : undefined;
  end += unit?.length ?? 0;
  const counted = (isNumber && COUNTED.exec(after())?.[0]) || "";
  return ENDS_VALUE.test(after().slice(counted.length))
    ? statedIn(content, start, end, codeEnd !== undefined)
    : undefined;
}
