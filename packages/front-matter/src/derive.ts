import type { Page } from "@internal/rule-kit";
import type { Data } from "./block/data.ts";
import type { Block } from "./block/find.ts";
import { hasPlaceholder, type Review } from "./review.ts";
import type { Context } from "./schema/select.ts";
import { agreedPort, portWitnesses } from "./space/ports.ts";

const ONE_EMOJI = /^(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F)$/u;
const PLAIN_TITLE = /^# ([\p{L}\p{N} ():,.-]+)$/u;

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

/** A Space card has a key of its own for an emoji before the title. */
function headline(page: Page, { block, isSpaceCard }: Review): { title?: string; emoji?: string } {
  const title = titleOf(page, block)?.trim() ?? "";
  const [first = "", ...rest] = title.split(" ");
  return isSpaceCard && ONE_EMOJI.test(first) ? { emoji: first, title: rest.join(" ") } : { title };
}

/** The first heading, if it is of level 1. */
function titleOf(page: Page, block: Block | undefined): string | undefined {
  const end = block?.last ?? 0;
  // With the closing fence missing, the host takes the top of the body for front matter and does not parse it.
  if (block?.closing === undefined && page.frontMatterLines.length > 0) {
    return PLAIN_TITLE.exec(page.lines.slice(end).find((line) => line.trim()) ?? "")?.[1];
  }
  const heading = page.headings.find(({ line }) => line > end);
  return heading?.level === 1 && !hasPlaceholder(page.lines[heading.line - 1] ?? "") ? heading.text : undefined;
}
