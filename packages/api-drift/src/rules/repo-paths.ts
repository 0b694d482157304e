import { defineDriftRule, option } from "@internal/rule-kit";
import { cloneFolderClaims } from "../claims/paths/clones.ts";
import { pathContextOf } from "../claims/paths/context.ts";
import { moduleClaims } from "../claims/paths/modules.ts";
import { nodeIdClaims } from "../claims/paths/node-ids.ts";
import { pathClaim } from "../claims/paths/path-claim.ts";
import { treeClaims } from "../claims/paths/tree-claims.ts";
import { urlClaims } from "../claims/paths/urls.ts";
import { scaffoldNameClaims } from "../claims/scaffolds/file-names.ts";
import { scaffoldOptions, scaffoldsOn } from "../claims/scaffolds/scaffold.ts";

import { modelOf, modelOptions } from "../evidence/python.ts";
import { commandsOf } from "../evidence/shell-commands.ts";

export const repoPaths = defineDriftRule({
  name: "repo-paths",
  tags: ["api-drift"],
  description: "Paths that a page presents as this repo's exist",
  options: {
    ...modelOptions,
    ...scaffoldOptions,
    repositories: option.strings("This repo's `owner/name` on GitHub, where its project files do not say.", []),
    branches: option.strings("The branches whose GitHub URLs show this checkout.", ["main", "master", "HEAD"]),
  },
  defersTo: ["renamed-references"],
  *claims(context) {
    const { page, repo, options } = context;
    if (!page.located) return;
    const paths = pathContextOf(page, repo);
    const commands = commandsOf(page, repo);
    const clones = cloneFolderClaims(commands, page, repo);
    yield* clones;
    const entered = new Set(clones.map(({ at }) => at !== "page" && `${at.line}:${at.column}`));
    for (const mention of paths.mentions)
      if (!entered.has(`${mention.word.span.line}:${mention.word.span.column}`)) yield pathClaim(mention, paths);
    const model = modelOf(context);
    for (const command of commands) {
      yield* moduleClaims(command, paths, model);
      yield* nodeIdClaims(command, repo, model);
    }
    for (const tree of paths.trees) yield* treeClaims(tree, paths);
    for (const scaffold of scaffoldsOn(page, repo, options)) yield* scaffoldNameClaims(scaffold, page, repo);
    yield* urlClaims(page, repo, options);
  },
});
