import type { Member, syntax } from "@internal/python-model";
import {
  absent,
  type CodeBlock,
  cite,
  code,
  guidesIncluding,
  headingsAbove,
  type Page,
  query,
  readPage,
} from "@internal/rule-kit";
import type { Reading } from "./reading.ts";

const LONGEST_ADVICE = 240;
/** An admonition or a quote under a page's title, which speaks of the whole page. */
const DEPRECATION_BANNER = /^(?:!!!|:::|>).{0,80}deprecated/i;
const BANNER_LINES = 8;

const hasBanner = ({ lines, frontMatterLines: { length } }: Page) =>
  lines.slice(length, length + BANNER_LINES).some((line) => DEPRECATION_BANNER.test(line));

/** A file that such a page shows is there to document what is deprecated. */
const isShownUnderBanner = query("included under a deprecation banner", (repo, path: string) =>
  guidesIncluding(repo, path).some((guide) => {
    const page = readPage(repo, guide);
    return page !== undefined && hasBanner(page);
  }),
);

/** Whether the text around a block already tells the reader that something in it is deprecated. */
function admitsDeprecation(page: Page, block: CodeBlock): boolean {
  const texts = [block.lead?.content.text, block.content.text, ...headingsAbove(block.section).map(({ text }) => text)];
  return hasBanner(page) || texts.some((text) => /deprecat|legacy/i.test(text ?? ""));
}

export function checkDeprecation(
  { value, ...member }: Pick<Member, "value"> & Partial<Member>,
  at: syntax.Extent,
  reading: Reading,
): void {
  const deprecation =
    member.deprecation ??
    (value.kind === "class" ? value.cls.deprecation : value.kind === "function" ? value.fn.deprecation : undefined);
  const { page, repo } = reading.whole;
  const { block } = reading.snippet;
  if (!deprecation || deprecation.place.path === page.path) return;
  const { advice = "", place } = deprecation;
  const words = advice.length > LONGEST_ADVICE ? `${advice.slice(0, LONGEST_ADVICE)}…` : advice;
  reading.claim("python-deprecated", at, {
    kind: "deprecated name",
    answer: absent({ place }),
    rival: () =>
      admitsDeprecation(page, block) || (block.attributes.has("included") && isShownUnderBanner(repo, page.path))
        ? "the page says that it is deprecated"
        : undefined,
    describe: () => ({
      message: `${code(reading.textOf(at))} is deprecated`,
      hint: words && `: ${words.replace(/\p{Cc}/gu, " ")}`,
      fault: `deprecated in ${place.path}`,
      once: cite(place),
    }),
  });
}
