import { defineDriftRule, option } from "@internal/rule-kit";
import { blockClaims } from "../claims/configs/blocks.ts";
import { flagClaims, isLongFlag } from "../claims/configs/flags.ts";
import { isOverride, overrideClaims } from "../claims/configs/overrides.ts";
import { entryOf } from "../evidence/configs/entries.ts";
import { modelOf, modelOptions } from "../evidence/python.ts";
import { commandsOf } from "../evidence/shell-commands.ts";

export const configKeys = defineDriftRule({
  name: "config-keys",
  tags: ["api-drift"],
  description: "Config keys and values exist",
  options: {
    ...modelOptions,
    ignore: option.strings("Dotted keys to leave alone, with all that stands under them.", []),
  },
  defersTo: ["renamed-references", "snippet-sync", "cli-usage", "stated-values"],
  claims(context) {
    const { page, repo, options } = context;
    const model = modelOf(context);
    const mayHaveKeys = page.lines.some((line) => /--[a-z]|\w=|~\w/i.test(line));
    const inCommands = (mayHaveKeys ? commandsOf(page, repo) : [])
      .filter(({ words }) => words.some((word) => isOverride(word) || isLongFlag(word)))
      .flatMap((command) => entryOf(command, page, model) ?? [])
      .flatMap((entry) => overrideClaims(entry, model) ?? flagClaims(entry, model));
    const inBlocks = page.blocks.flatMap((block) => blockClaims(block, page, model));
    return [...inCommands, ...inBlocks].filter(
      ({ name }) => !options.ignore.some((key) => `${name}.`.startsWith(`${key}.`)),
    );
  },
});
