import { limits, type Page, parseYaml } from "@internal/rule-kit";
import { isData } from "./data.ts";

/** Where front matter stands, or was meant to. All numbers are lines of the page. */
export interface Block {
  readonly format: "YAML" | "TOML" | "JSON";
  /** The content, without its fences. An empty block has `last = first - 1`. */
  readonly first: number;
  readonly last: number;
  /** The fences, which may be misspelt. */
  readonly opening: number | undefined;
  readonly closing: number | undefined;
  readonly above: "nothing" | "blank lines" | "text";
  /** True when the closing fence is missing and the lines after `last` may still belong to the block. */
  readonly endUnknown?: boolean;
}

const FENCE = /^---[ \t]*$/;
const NEAR_FENCE = /^[ \t]*(?:-{2,}|[–—][-–—]*|\.\.\.)[ \t]*$/;
const KEY_LINE = /^[ \t]*["']?([\p{L}_$][\p{L}\p{N}_.$-]*)["']?[ \t]*:(?:[ \t]|$)/u;
/** Prose has colons too ("Note: …"), but it starts with a capital. */
const LOWER_CASE_KEY_LINE = /^[a-z_][\w.-]*:(?:[ \t]|$)/;
const CONTINUATION = /^(?:[ \t]|- )/;
const HEADING = /^#{1,6} /;

const isBlank = (line: string) => line.trim() === "";
const isFiller = (line: string) => isBlank(line) || line.startsWith("#");
const lineAt = (page: Page, line: number) => page.lines[line - 1] ?? "";

export const linesOf = (page: Page, { first, last }: Pick<Block, "first" | "last">) =>
  page.lines.slice(first - 1, last);

/** The unindented keys, read without a parser, so that broken YAML has them too. */
export function keysOf(page: Page, block: Block): string[] {
  return linesOf(page, block).flatMap((line) => (CONTINUATION.test(line) ? [] : (KEY_LINE.exec(line)?.[1] ?? [])));
}

/** Whether the block can only be front matter, and not prose between two rules. */
export function startsWithKey(page: Page, block: Block): boolean {
  return LOWER_CASE_KEY_LINE.test(linesOf(page, block).find((line) => !isFiller(line)) ?? "");
}

/** The block at the top of the page. The host is not asked, since it misses the very blocks that are at fault. */
export function findBlock(page: Page): Block | undefined {
  const top = page.lines.findIndex((line) => !isBlank(line)) + 1;
  const above = top === 1 ? "nothing" : "blank lines";
  const text = lineAt(page, top).trim();
  const closing = page.frontMatterLines.findLastIndex((line) => !isBlank(line)) + 1;
  if (closing && text === "+++") return { format: "TOML", first: 2, last: closing - 1, opening: 1, closing, above };
  if (closing && text === "{") return { format: "JSON", first: 1, last: closing, opening: 1, closing, above };
  const extent = NEAR_FENCE.test(text) ? afterOpening(page, top) : withoutOpening(page, top);
  return extent && { format: "YAML", above, ...extent };
}

/** Fenced keys further down the page, outside code and comments. */
export function findBuriedBlocks(page: Page): Block[] {
  const quoted = new Uint8Array(page.lines.length + 1);
  for (const { line, endLine } of [...page.blocks, ...page.comments]) quoted.fill(1, line, endLine + 1);
  return page.lines.flatMap((text, index): Block[] => {
    const opening = index + 1;
    if (!FENCE.test(text) || quoted[opening] || !KEY_LINE.test(lineAt(page, opening + 1))) return [];
    const last = endOfKeys(page, opening + 1);
    const closing = nextLine(page, last, (line) => !isBlank(line));
    if (closing === undefined || !FENCE.test(lineAt(page, closing))) return [];
    return [{ format: "YAML", first: opening + 1, last, opening, closing, above: "text" }];
  });
}

type Extent = Omit<Block, "format" | "above">;

function afterOpening(page: Page, opening: number): Extent | undefined {
  const first = opening + 1;
  const last = endOfKeys(page, first);
  const closedAt = (closing: number) => ({ first, last: closing - 1, opening, closing });
  const fence = nextLine(page, opening, (line) => FENCE.test(line));
  if (last < first) return fence && opening === 1 && FENCE.test(lineAt(page, 1)) ? closedAt(fence) : undefined;
  if (fence && fence === nextLine(page, last, (line) => !isFiller(line))) return closedAt(fence);
  if (NEAR_FENCE.test(lineAt(page, last + 1))) return closedAt(last + 1);
  if (fence && !holdsBody(page, first, last, fence)) return closedAt(fence);
  return { first, last, opening, closing: undefined, endUnknown: !endsClearly(page, last) };
}

function withoutOpening(page: Page, first: number): Extent | undefined {
  if (!LOWER_CASE_KEY_LINE.test(lineAt(page, first))) return undefined;
  const last = endOfKeys(page, first);
  // One line over `---` is a heading.
  if (last === first) return undefined;
  if (FENCE.test(lineAt(page, last + 1))) return { first, last, opening: undefined, closing: last + 1 };
  return { first, last, opening: undefined, closing: undefined, endUnknown: !endsClearly(page, last) };
}

/** The last line of the run of keys and values that starts at `first`. */
function endOfKeys(page: Page, first: number): number {
  let last = first - 1;
  for (let line = first; line <= page.lines.length; line++) {
    const text = lineAt(page, line);
    if (isFiller(text)) continue;
    const follows = last === line - 1;
    const isKey = (follows ? KEY_LINE : LOWER_CASE_KEY_LINE).test(text);
    if (NEAR_FENCE.test(text) || !(isKey || (follows && last >= first && CONTINUATION.test(text)))) break;
    last = line;
  }
  return last;
}

/** Whether `fence` is a rule in the body, which the host has taken for the fence that the author forgot. */
function holdsBody(page: Page, first: number, lastKey: number, fence: number): boolean {
  const rest = linesOf(page, { first: lastKey + 1, last: fence - 1 });
  const startsLikeBody = isBlank(rest[0] ?? "") || HEADING.test(rest[0] ?? "");
  const readsLikeBody = isBlank(rest.at(-1) ?? "") || rest.some((line) => HEADING.test(line));
  if (!startsLikeBody || !readsLikeBody || LOWER_CASE_KEY_LINE.test(rest.at(-1) ?? "")) return false;
  const text = linesOf(page, { first, last: fence - 1 }).join("\n");
  const parsed = text.length > limits.frontMatterCharacters ? undefined : parseYaml(text);
  return !(parsed && "value" in parsed && isData(parsed.value));
}

/** It takes a blank line: right under the keys, `# Text` is as likely a comment as a heading. */
function endsClearly(page: Page, last: number): boolean {
  const next = nextLine(page, last, (line) => !isBlank(line));
  if (next === undefined) return true;
  return next > last + 1 && !CONTINUATION.test(lineAt(page, next)) && !KEY_LINE.test(lineAt(page, next));
}

function nextLine(page: Page, after: number, matches: (line: string) => boolean): number | undefined {
  for (let line = after + 1; line <= page.lines.length; line++) if (matches(lineAt(page, line))) return line;
  return undefined;
}
