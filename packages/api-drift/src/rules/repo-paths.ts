import { defineRule, option } from "@internal/rule-kit";
import { judgeCloneFolders } from "../claims/paths/clones.ts";
import { pathContextOf } from "../claims/paths/context.ts";
import { judgePath, withTie } from "../claims/paths/judge.ts";
import { judgeModules } from "../claims/paths/modules.ts";
import { judgeNodeIds } from "../claims/paths/node-ids.ts";
import { judgeTemplate } from "../claims/paths/templates.ts";
import { judgeTree } from "../claims/paths/trees.ts";
import { judgeUrls } from "../claims/paths/urls.ts";
import { judgeScaffoldNames } from "../claims/scaffolds/file-names.ts";
import { scaffoldOptions, scaffoldsOn } from "../claims/scaffolds/scaffold.ts";

import { modelOf, modelOptions } from "../evidence/python.ts";
import { commandsOf } from "../evidence/shell-commands.ts";

export const repoPaths = defineRule({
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
  check(context) {
    const { page, repo, options } = context;
    if (!page.located) return;
    const paths = pathContextOf(page, repo);
    const clones = judgeCloneFolders(commandsOf(page, repo), paths);
    context.deliver(clones);
    const entered = new Set(clones.map(({ at }) => at !== "page" && `${at.line}:${at.column}`));
    for (const claim of paths.claims) {
      if (entered.has(`${claim.word.span.line}:${claim.word.span.column}`)) continue;
      const judged = judgePath(claim, paths);
      context.deliver(withTie(judged?.kind === "wrong" ? judged : (judgeTemplate(claim, paths) ?? judged)));
    }
    const model = modelOf(context);
    for (const command of commandsOf(page, repo)) {
      context.deliver([...judgeModules(command, paths, model), ...judgeNodeIds(command, paths, model)]);
    }
    for (const tree of paths.trees) context.deliver(judgeTree(tree, paths));
    for (const scaffold of scaffoldsOn(page, repo, options)) context.deliver(judgeScaffoldNames(scaffold, context));
    context.deliver(judgeUrls(page, repo, options));
  },
});
