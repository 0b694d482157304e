import { code, type Finding, listOf, type Page, valueAt, wholeLine } from "@internal/rule-kit";
import { closingFence, newItems, newKeys, wholeBlock } from "./block/additions.ts";
import type { Block } from "./block/find.ts";
import type { Change } from "./block/write.ts";
import { deriveValues, isEmpty } from "./derive.ts";
import { type Assessment, nameOfPath, type Review } from "./review.ts";
import { show } from "./schema/expectations.ts";
import type { Context } from "./schema/select.ts";
import { HUB_DEFAULT_PORT, portWitnesses, testimony } from "./space/ports.ts";

/** Something that the front matter lacks. Its fix only inserts. */
export type Gap = Omit<Finding, "fix"> & { readonly fix?: Change | undefined };

const requiredKeys = ({ schemas }: Review) =>
  schemas.flatMap((schema) =>
    schema
      .faultsIn({})
      .flatMap(({ kind, path: [key] }) => (kind === "missing key" && key ? { key, source: schema.source } : [])),
  );

export function missingBlock(context: Context, review: Review): Gap[] {
  const required = requiredKeys(review);
  if (!required[0]) return [];
  const keys = [...new Set(required.map(({ key }) => key))];
  const what = review.isSpaceCard ? "the Space card" : "it";
  const message = `the page has no front matter; ${what} needs ${listOf(keys.map(code), 12)} (${required[0].source})`;
  return [
    {
      at: "page",
      message,
      fault: "no front matter",
      subject: "block",
      fix: wholeBlock(context.page, deriveValues(context, review, keys)),
    },
  ];
}

export function missingFence(page: Page, block: Block, { assessment }: Review): Gap[] {
  if (block.closing !== undefined) return [];
  const message = `the front matter has no closing \`---\`${assessment ? `; its keys end on line ${block.last}` : ""}`;
  const at = wholeLine(page, block.opening ?? block.last);
  return [{ at, message, fault: "missing fence", subject: "closing", fix: assessment && closingFence(page, block) }];
}

export function missingKeys(context: Context, review: Review, assessment: Assessment): Gap[] {
  const { page } = context;
  const required = assessment.faults.flatMap(({ kind, path, source }) =>
    kind === "missing key" ? { path, reason: ` (${source})` } : [],
  );
  const missing = [...required, ...neededPort(context, review, assessment)];
  const topLevel = missing.flatMap(({ path }) => (path.length === 1 ? path : []));
  const values = deriveValues(context, review, topLevel);
  const fix = newKeys(page, assessment, values);
  return missing.map(({ path, reason }) => ({
    at:
      assessment.placeOf(path.slice(0, -1))?.key ?? wholeLine(page, assessment.block.opening ?? assessment.block.first),
    message: `${nameOfPath(path.slice(0, -1))} has no ${nameOfPath(path.slice(-1))}${reason}`,
    fault: "missing key",
    subject: path.join("."),
    fix: path.length === 1 && valueAt(values, path) !== undefined ? fix : undefined,
  }));
}

/** No schema needs to ask for `app_port` where the Space cannot start without it. */
function neededPort({ page, repo, options }: Context, { isSpaceCard }: Review, { data, faults, slips }: Assessment) {
  const path = ["app_port"];
  const isDocker = isSpaceCard && typeof data.sdk === "string" && data.sdk.toLowerCase() === "docker";
  const mentioned = [...Object.keys(data), ...faults.map((fault) => fault.path[0]), ...slips.map(({ meant }) => meant)];
  if (!isDocker || mentioned.includes(path[0])) return [];
  const witnesses = portWitnesses(page, repo, options);
  if (!witnesses[0] || witnesses.some(({ ports }) => ports.includes(HUB_DEFAULT_PORT))) return [];
  return [{ path, reason: `, so the Hub expects port ${HUB_DEFAULT_PORT} and not ${testimony(witnesses[0])}` }];
}

export function missingItems(page: Page, assessment: Assessment): Gap[] {
  const faults = assessment.faults.filter((fault) => fault.kind === "missing item");
  const lists = new Map(faults.map(({ path }) => [nameOfPath(path), path]));
  return [...lists].flatMap(([name, path]) => {
    const own = faults.filter((fault) => nameOfPath(fault.path) === name);
    const items = own.map(({ item }) => item);
    return {
      at: assessment.placeOf(path)?.key ?? "page",
      message: `${name} must include ${listOf(items.map(show))} (${own[0]?.source})`,
      fault: `lacks ${items.map((item) => JSON.stringify(item)).join(", ")}`,
      fix: newItems(page, assessment, path, items),
    };
  });
}

export function emptyKeys(review: Review, { soundValue, placeOf }: Assessment): Gap[] {
  const sources = new Map(requiredKeys(review).map(({ key, source }) => [key, source]));
  return [...sources].flatMap(([key, source]) => {
    const value = soundValue(key);
    if (value === undefined || !isEmpty(value)) return [];
    return { at: placeOf([key])?.key ?? "page", fault: "no value", message: `${code(key)} has no value (${source})` };
  });
}
