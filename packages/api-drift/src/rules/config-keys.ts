import { defineRule, option, type Verdict } from "@internal/rule-kit";
import { unlessAside } from "../claims/aside.ts";
import { readCommands } from "../claims/configs/commands.ts";
import { piecesOf } from "../claims/configs/pieces.ts";
import { judgePieces } from "../claims/configs/ties.ts";
import { judgeToolTables } from "../claims/configs/tool-table.ts";
import { modelOf, modelOptions } from "../evidence/python.ts";

export const configKeys = defineRule({
  name: "config-keys",
  tags: ["api-drift"],
  description: "Config keys and values exist",
  options: {
    ...modelOptions,
    ignore: option.strings("Dotted keys to leave alone, with all that stands under them.", []),
  },
  defersTo: ["renamed-references", "snippet-sync", "cli-usage", "stated-values"],
  check(context) {
    const { page, repo, options, deliver } = context;
    const model = modelOf(context);
    const isIgnored = (given: Verdict) =>
      given.kind === "wrong" &&
      options.ignore.some((key) => [".", "="].some((end) => `${given.subject}.`.startsWith(key + end)));

    const commands = readCommands(page, model);
    const pieces = [...piecesOf(page, repo), ...commands.pieces];
    const verdicts = [...commands.verdicts, ...judgePieces(pieces, page, model), ...judgeToolTables(page, repo)];
    deliver(verdicts.filter((given) => !isIgnored(given)).map((given) => unlessAside(context, given)));
  },
});
