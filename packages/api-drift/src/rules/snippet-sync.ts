import {
  absent,
  type Claim,
  type CodeBlock,
  claim,
  closestFirst,
  code,
  type DriftContext,
  defineDriftRule,
  didYouMean,
  found,
  limits,
  listOf,
  option,
  type Values,
} from "@internal/rule-kit";
import { presentsAs } from "../claims/configs/named-files.ts";
import { scaffoldCopy } from "../claims/scaffolds/copies.ts";
import { scaffoldOptions, scaffoldsOn } from "../claims/scaffolds/scaffold.ts";
import { copyClaimOf } from "../claims/sync/claim.ts";
import { markedCopy } from "../claims/sync/copy.ts";
import { configFields, shapeOf, strayKeys } from "../evidence/configs/declared.ts";
import { modelOf, modelOptions } from "../evidence/python.ts";
import { dataFormatOf, dataOfBlock, keysOf } from "../languages/data/index.ts";
import { isSkipped } from "../languages/markers.ts";

const options = {
  ...modelOptions,
  ...scaffoldOptions,
  configs: option.named(
    "Kinds of config file, by file name or glob, and what gives their keys.",
    option.object(configFields),
  ),
};

export const snippetSync = defineDriftRule({
  name: "snippet-sync",
  tags: ["api-drift"],
  description: "A block matches the file that it shows",
  options,
  *claims(context) {
    const { page, repo } = context;
    if (!page.located) return;
    const scaffolds = scaffoldsOn(page, repo, context.options);
    for (const block of page.blocks.filter((each) => !isSkipped(each))) {
      const marker = copyClaimOf(block);
      if (marker) yield markedCopy(block, marker, page, repo);
      else if (block.content.text.length <= limits.blockCharacters) {
        yield* scaffolds.map((scaffold) => scaffoldCopy(block, scaffold, repo));
        yield* configKeys(block, context);
      }
    }
  },
});

/** A block that presents itself as a configured kind of file claims that such a file has its keys. */
function* configKeys(block: CodeBlock, context: DriftContext<Values<typeof options>>): Generator<Claim> {
  if (!dataFormatOf(block.language)) return;
  for (const [name, entry] of Object.entries(context.options.configs)) {
    const shape = presentsAs(block, name) && shapeOf(name, entry, modelOf(context), context.configured);
    const data = shape && dataOfBlock(block);
    if (!shape || !data) continue;
    const keys = keysOf(data);
    const strays = new Map(strayKeys(keys, shape, entry).map((stray) => [stray.start, stray]));
    for (const { name: key, start, above } of keys) {
      const stray = strays.get(start);
      // What stands under a key may not have been looked at.
      if (!stray && (above.length > 0 || entry.under || !shape.keys?.includes(key))) continue;
      yield claim({
        kind: "key of a configured file",
        basis: "named",
        at: block.content.span(start, start + key.length),
        answer: stray ? absent(stray) : found({ place: shape.place }),
        describe: ({ dotted, declared, allowed }) => ({
          message: `${code(name)} has no key ${code(dotted)}`,
          hint:
            didYouMean(key, allowed) ||
            (declared.length > 0 ? `; it has ${listOf(closestFirst(key, declared), 12)}` : ""),
          fault: `no key of ${name}`,
          subject: dotted,
        }),
      });
    }
  }
}
