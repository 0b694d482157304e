import { defineDriftRule, joinPath, option } from "@internal/rule-kit";
import { notebookClaims } from "../copies/cells.ts";
import { copiesOption, copyMarkOf } from "../copies/marks.ts";
import { copyClaim, hasCopyClaim } from "../copies/mirror.ts";
import { notebooksMadeFrom, readNotebook } from "../copies/notebook.ts";

export const generatedCopies = defineDriftRule({
  name: "generated-copies",
  tags: ["doc-structure"],
  roles: ["record", "plan"],
  formats: ["markdown", "mdx"],
  description: "Generated pages and notebooks match their source",
  options: {
    copies: copiesOption,
    notebooks: option.named(
      "Notebooks that must hold a page's code, by the page's path.",
      option.string("The notebook's path from the repo root."),
    ),
  },
  claims({ page, repo, options }) {
    if (!page.located) return [];
    const mark = copyMarkOf(page, repo, options.copies);
    if (mark) return [copyClaim(page, repo, options.copies, mark)];

    const configured = new Map(Object.entries(options.notebooks)).get(page.path);
    const notebooks = configured
      ? [readNotebook(repo, joinPath(configured)) ?? []].flat()
      : notebooksMadeFrom(page, repo);
    return [
      ...Object.values(options.copies).map((kind) => hasCopyClaim(page, repo, kind)),
      ...notebooks.flatMap((notebook) => notebookClaims(page, notebook)),
    ];
  },
});
