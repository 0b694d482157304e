import { code, foldersAbove, matchesGlob, valueAt } from "@internal/rule-kit";
import type { Data, Path } from "./block/data.ts";
import { type Block, findBlock, findBuriedBlocks, keysOf, linesOf, startsWithKey } from "./block/find.ts";
import type { Place } from "./block/places.ts";
import { type FrontMatter, type Reading, readBlock } from "./block/read.ts";
import { SPACE_CARD } from "./options.ts";
import { type Fault, isBinding, type Schema } from "./schema/schema.ts";
import { type Context, hasBuiltIn, isReadme, schemasFor } from "./schema/select.ts";
import { isLikelySlip, type Slip, slipsAmong } from "./schema/slips.ts";

/** A page's front matter held against its schemas. Each of the three rules reports its share. */
export interface Review {
  readonly schemas: readonly Schema[];
  readonly isSpaceCard: boolean;
  readonly isTemplate: boolean;
  readonly block: Block | undefined;
  /** Undefined when there is no block, or none that any tool would read or that we can tell the end of. */
  readonly reading: Reading | undefined;
  /** Undefined unless the block could be read. */
  readonly assessment: Assessment | undefined;
}

export interface Assessment {
  readonly block: Block;
  readonly written: FrontMatter;
  /** The data with miscased keys put right, so that one `--fix` mends a key and its value. */
  readonly data: Data;
  readonly slips: readonly Slip[];
  readonly faults: readonly (Fault & Pick<Schema, "source" | "reader">)[];
  placeOf(path: Path): Place | undefined;
  /** A top-level value, unless it is a placeholder or already at fault. */
  soundValue(key: string): unknown;
}

const PLACEHOLDER = /__[A-Z][A-Z\d_]{0,80}__|\{[{%]|\$\{|\$[A-Za-z_]|<\w[\w -]{0,80}>|\{\w{1,80}\}/;

export const hasPlaceholder = (text: string): boolean => PLACEHOLDER.test(text);

export const nameOfPath = (path: Path): string =>
  path.length === 0
    ? "the front matter"
    : code(path.map((step, at) => (at === 0 ? step : /^\d+$/.test(step) ? `[${step}]` : `.${step}`)).join(""));

/** A tool that is to read the block, and does not know its format. */
export const blindReader = ({ format }: Block, schemas: readonly Schema[]) =>
  format === "YAML" ? undefined : schemas.find(({ reader }) => reader && !reader.readsToml)?.reader;

export function review(context: Context): Review {
  const { page, options } = context;
  const { block, schemas } = blockAndSchemas(context);
  const isSpaceCard = hasBuiltIn(schemas, SPACE_CARD);
  const isTemplate = matchesGlob(page.path, options.templates) || (!!block && isPackagedTemplate(block, context));
  const readable = block && block.above !== "text" && !block.endUnknown && !blindReader(block, schemas);
  const reading = readable ? readBlock(page, block) : undefined;
  const assessment = block && reading?.kind === "read" ? judge(block, reading, schemas, isTemplate) : undefined;
  return { schemas, isSpaceCard, isTemplate, block, reading, assessment };
}

/** A Python package may ship a page whose `{NAME}` fields its code fills in. */
const isPackagedTemplate = (block: Block, { page, repo }: Context): boolean =>
  linesOf(page, block).some((line) => /(?<!\$)\{[A-Z][A-Z\d_]{1,80}\}/.test(line)) &&
  foldersAbove(page.path).some((folder) => repo.has(folder, "__init__.py"));

/** The less a block looks like front matter, the more it takes to call it that: in the end, a schema's own keys. */
function blockAndSchemas(context: Context): { block: Block | undefined; schemas: Schema[] } {
  const { page } = context;
  const withSchemas = (block: Block) => {
    const keys = keysOf(page, block);
    const hasFences =
      block.opening === 1 && [1, block.closing ?? 0].every((line) => page.lines[line - 1]?.trimEnd() === "---");
    return { block, schemas: schemasFor(context, keys, block.format === "TOML" || (hasFences && keys.length > 0)) };
  };
  const hasKnownKey = ({ block, schemas }: ReturnType<typeof withSchemas>) =>
    keysOf(page, block).some((key) => schemas.some(({ keys }) => keys.includes(key)));

  const block = findBlock(page);
  if (block) {
    const top = withSchemas(block);
    const hasFence = block.opening !== undefined || block.closing !== undefined;
    const evident = block.format === "TOML" || startsWithKey(page, block);
    if (hasFence ? evident || top.schemas.length > 0 : hasKnownKey(top)) return top;
  }
  const schemas = schemasFor(context, []);
  const buried = schemas.length > 0 || isReadme(context) ? findBuriedBlocks(page) : [];
  return buried.map(withSchemas).find(hasKnownKey) ?? { block: undefined, schemas };
}

function judge(block: Block, written: FrontMatter, schemas: readonly Schema[], isTemplate: boolean): Assessment {
  const known = schemas.flatMap(({ keys }) => keys);
  const binding = schemas.filter(isBinding).flatMap(({ keys }) => keys);
  const ignoresCase = schemas.some(({ reader }) => reader?.ignoresCase);
  const slips = slipsAmong(Object.keys(written.data), known).flatMap((slip) =>
    binding.includes(slip.meant)
      ? slip
      : isLikelySlip(slip, written.data, ignoresCase)
        ? { ...slip, certain: false }
        : [],
  );
  const renamed = slips.filter(({ certain }) => certain);
  const rightKey = (key: string) => renamed.find(({ typed }) => typed === key)?.meant ?? key;
  const typedKey = (key: string) => renamed.find(({ meant }) => meant === key)?.typed ?? key;
  const data = Object.fromEntries(Object.entries(written.data).map(([key, value]) => [rightKey(key), value]));
  const placeOf = (path: Path) => written.placeOf(path.map((step, at) => (at === 0 ? typedKey(step) : step)));
  const isPlaceholder = (path: Path) => isTemplate && hasPlaceholder(placeOf(path)?.source ?? "");

  // A merge key, or a placeholder in a key's place, may supply anything.
  const isOpen = Object.keys(data).some((key) => key === "<<" || (isTemplate && key.startsWith("{")));
  const isExplained = ({ kind, path }: Fault) =>
    kind === "missing key" && path.length === 1
      ? isOpen || slips.some(({ meant }) => meant === path[0])
      : kind !== "unwanted key" && isPlaceholder(path);
  const isAboutRenamedKey = ({ kind, path }: Fault) =>
    kind === "unwanted key" && renamed.some(({ typed }) => typed === path[0]);

  const found = schemas.flatMap((schema) => {
    const ofRenamedKeys = renamed.length > 0 ? schema.faultsIn(written.data).filter(isAboutRenamedKey) : [];
    return [...ofRenamedKeys, ...schema.faultsIn(data)].map((fault) => ({
      ...fault,
      source: schema.source,
      reader: schema.reader,
    }));
  });
  const faults = firstOfEach(found.filter((fault) => !isExplained(fault)));
  const atFault = new Set(faults.map(({ path }) => path[0]));
  const soundValue = (key: string) => (atFault.has(key) || isPlaceholder([key]) ? undefined : valueAt(data, [key]));
  return { block, written, data, slips, faults, placeOf, soundValue };
}

/** A value that breaks several demands, or the same one in several schemas, is one fault. */
function firstOfEach<F extends Fault>(faults: readonly F[]): F[] {
  const first = new Map<string, F>();
  for (const fault of faults) {
    const identity = JSON.stringify([fault.kind, fault.path, "item" in fault ? fault.item : null]);
    if (!first.has(identity)) first.set(identity, fault);
  }
  return [...first.values()];
}
