import type { Member, syntax } from "@internal/python-model";
import { absent, type CodeBlock, cite, code, headingsAbove, type Page } from "@internal/rule-kit";
import type { Reading } from "./reading.ts";

const LONGEST_ADVICE = 240;
/** An admonition or a quote under a page's title, which speaks of the whole page. */
const DEPRECATION_BANNER = /^(?:!!!|:::|>).{0,80}deprecated/i;
const BANNER_LINES = 8;

/** Whether the text around a block already tells the reader that something in it is deprecated. */
function admitsDeprecation(page: Page, block: CodeBlock): boolean {
  const texts = [block.lead?.content.text, block.content.text, ...headingsAbove(block.section).map(({ text }) => text)];
  const top = page.lines.slice(page.frontMatterLines.length, page.frontMatterLines.length + BANNER_LINES);
  return top.some((line) => DEPRECATION_BANNER.test(line)) || texts.some((text) => /deprecat|legacy/i.test(text ?? ""));
}

export function checkDeprecation(
  { value, ...member }: Pick<Member, "value"> & Partial<Member>,
  at: syntax.Extent,
  reading: Reading,
): void {
  const deprecation =
    member.deprecation ??
    (value.kind === "class" ? value.cls.deprecation : value.kind === "function" ? value.fn.deprecation : undefined);
  const { page } = reading.whole;
  if (!deprecation || deprecation.place.path === page.path) return;
  const { advice = "", place } = deprecation;
  const words = advice.length > LONGEST_ADVICE ? `${advice.slice(0, LONGEST_ADVICE)}…` : advice;
  reading.claim("python-deprecated", at, {
    kind: "deprecated name",
    answer: absent({ place }),
    rival: () => (admitsDeprecation(page, reading.snippet.block) ? "the page says that it is deprecated" : undefined),
    describe: () => ({
      message: `${code(reading.textOf(at))} is deprecated`,
      hint: words && `: ${words.replace(/\p{Cc}/gu, " ")}`,
      fault: `deprecated in ${place.path}`,
      once: cite(place),
    }),
  });
}
