import {
  cite,
  code,
  defineRule,
  didYouMean,
  joinPath,
  listOf,
  option,
  type RuleContext,
  wholeLine,
} from "@internal/rule-kit";
import { driftedCells } from "../copies/cells.ts";
import { type CopyMark, circleOf, copiesOption, copyMarkOf, nameOfSource } from "../copies/marks.ts";
import { missingCopy, readSource, staleCopy } from "../copies/mirror.ts";
import { notebooksMadeFrom, readNotebook } from "../copies/notebook.ts";
import { markdownFiles } from "../pages/files.ts";

export const generatedCopies = defineRule({
  name: "generated-copies",
  tags: ["doc-structure"],
  formats: ["markdown", "mdx"],
  description: "Generated pages and notebooks match their source",
  options: {
    copies: copiesOption,
    notebooks: option.named(
      "Notebooks that must hold a page's code, by the page's path.",
      option.string("The notebook's path from the repo root."),
    ),
  },
  check(context) {
    const { page, repo, options, report, note } = context;
    if (!page.located) return;
    const mark = copyMarkOf(page, repo, options.copies);
    const circle = mark && circleOf(page, repo, options.copies, mark);
    if (mark && circle?.length === 0) return note(mark.span, "unknown", "the page names itself as its source");
    if (mark && circle) {
      const message = `this copy has no original: it is itself the source of ${listOf(circle.map(code))}`;
      return report(mark.span, `${message}; remove the mark from one of them`, {
        fault: "circle of copies",
        subject: mark.source,
      });
    }
    if (mark) return checkCopy(context, mark);

    for (const kind of Object.values(options.copies)) {
      const name = nameOfSource(page.path, kind);
      const message = name && missingCopy(repo, kind, name);
      if (message) report("page", message, { fault: "no copy", subject: kind.folder });
    }

    const configured = new Map(Object.entries(options.notebooks)).get(page.path);
    const notebooks = configured
      ? [readNotebook(repo, joinPath(configured)) ?? []].flat()
      : notebooksMadeFrom(page, repo);
    for (const notebook of notebooks) {
      const findings = driftedCells(page, notebook);
      for (const finding of findings) report(finding.at, finding.message, finding);
      if (findings.length === 0)
        note(wholeLine(page, 1), "checked", `the notebook has this page's code ${cite(notebook)}`);
    }
  },
});

function checkCopy({ page, repo, report, note }: RuleContext<unknown>, mark: CopyMark): void {
  const { span, source: path } = mark;
  const source = readSource(repo, path);
  const stale = source && staleCopy(page, mark, source);
  if (stale) {
    report(stale.at, stale.message, stale);
  } else if (source) {
    note(span, "checked", `the copy matches its source ${cite({ path })}`);
  } else if (repo.kind(path) === "absent") {
    const names = markdownFiles(repo).flatMap((file) => nameOfSource(file, mark.kind) ?? []);
    report(span, `the source of this copy, ${code(path)}, is gone${didYouMean(mark.name, names)}`, {
      fault: "no source",
    });
  } else {
    if (repo.isFile(path)) repo.noteUnread(path, "a copy is compared only with a readable page that git tracks");
    note(span, "unknown", `${code(path)} is no other page of the repo that can be read`);
  }
}
