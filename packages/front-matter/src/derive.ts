import type { Page } from "@internal/rule-kit";
import type { Data } from "./block/data.ts";
import { hasPlaceholder, type Review } from "./review.ts";
import type { Context } from "./schema/select.ts";
import { agreedPort, portWitnesses } from "./space/ports.ts";

const STARTS_WITH_EMOJI = /^(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F)/u;

/** Those of the keys whose value the config, the page or the files beside it settle. Nothing is made up. */
export function deriveValues({ page, repo, options }: Context, review: Review, keys: readonly string[]): Data {
  function fromRepo(key: string): unknown {
    if (key === "title") return headline(page, review).title;
    if (!review.isSpaceCard) return undefined;
    if (key === "emoji") return headline(page, review).emoji;
    return key === "app_port" ? agreedPort(portWitnesses(page, repo, options)) : undefined;
  }
  const fromConfig = (key: string) => review.schemas.map((schema) => schema.valueFor(key));
  const isAccepted = (key: string, value: unknown) =>
    review.schemas.every((schema) => !schema.faultsIn({ [key]: value }).some(({ path }) => path[0] === key));
  return Object.fromEntries(
    keys.flatMap((key) => {
      const value = [fromRepo(key), ...fromConfig(key)].find((own) => !isEmpty(own) && isAccepted(key, own));
      return value === undefined ? [] : [[key, value]];
    }),
  );
}

export const isEmpty = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === "string" && value.trim() === "");

/** The page's title, if its first heading is one. A Space card has a key of its own for the emoji before it. */
function headline(page: Page, { block, isSpaceCard }: Review): { title?: string; emoji?: string } {
  const heading = page.headings.find(({ line }) => line > (block?.last ?? 0));
  if (heading?.level !== 1 || hasPlaceholder(page.lines[heading.line - 1] ?? "")) return {};
  const [first = "", ...rest] = heading.text.trim().split(" ");
  const hasEmoji =
    isSpaceCard && STARTS_WITH_EMOJI.test(first) && [...new Intl.Segmenter().segment(first.slice(0, 40))].length === 1;
  return hasEmoji ? { emoji: first, title: rest.join(" ") } : { title: heading.text.trim() };
}
