import { docstringsIn, isSampleFile, projectsAround } from "@internal/python-model";
import {
  type Document,
  docstringDocument,
  type Found,
  folderOf,
  formatOf,
  found,
  foundValue,
  guidesIncluding,
  isInside,
  isTestFile,
  markdownDocument,
  mayHoldExamples,
  notebookDocument,
  type Repo,
  rstDocument,
  savedPage,
  type Unread,
} from "@internal/rule-kit";

const PAGE = /\.(?:md|markdown|mdx|qmd|rst|ipynb)$/i;
const TEST_DATA = /(?:^|\/)(?:test_?data|fixtures)\//i;
const VENDORED = /(?:^|\/)_?(?:vendor(?:ed)?|third[-_]?party|3rdparty|extern(?:als?)?|site-packages)\//i;
const AUTOSAVE = /(?:^|\/)\.ipynb_checkpoints\//;

/** Whether a file is worth opening, by its path alone. */
export function mayHoldDocs(path: string): boolean {
  if (formatOf(path) === "docstrings") return !isTestFile(path) && !TEST_DATA.test(path) && !VENDORED.test(path);
  return PAGE.test(path) && !AUTOSAVE.test(path);
}

/** A file's docs. Undefined if it has none to check, and unknown, with the reason to report, if it cannot be read. */
export function openDocument(
  repo: Repo,
  path: string,
  saved = savedPage(repo, path),
): Found<Document> | Unread | undefined {
  const format = formatOf(path);
  if (saved.kind === "absent") return undefined;
  // Source that is too large or in another encoding is rarely docs, and no fault of them.
  if (format === "docstrings") return examplesIn(foundValue(saved) ?? "", isSnippet(repo, path));
  if (saved.kind === "unknown") return saved;
  if (format === "notebook") return notebookDocument(saved.value);
  return found(format === "rst" ? rstDocument(saved.value) : markdownDocument(saved.value));
}

/** A private function's docstring is a note for maintainers, often in shorthand. */
const PRIVATE = /(?:^|\.)_+[a-z]\w*(?<!__)$/;

function examplesIn(source: string, isIncluded: boolean): Found<Document> | undefined {
  const docstrings = mayHoldExamples(source) ? docstringsIn(source, mayHoldExamples) : [];
  const published = docstrings.filter(({ owner }) => !PRIVATE.test(owner));
  const document = docstringDocument(source, published, isIncluded);
  return document && found(document);
}

/** Whether a guide shows the file as an example. A page that shows a test or the library's source only quotes it. */
function isSnippet(repo: Repo, path: string): boolean {
  if (!mayHoldDocs(path) || guidesIncluding(repo, path).length === 0) return false;
  const packages = projectsAround(repo, folderOf(path)).flatMap((project) => [...project.packages.values()]);
  const isShipped = packages.some((top) => (path === `${top}.py` || isInside(path, top)) && !isSampleFile(`${top}/`));
  return !isShipped && (isSampleFile(path) || !repo.has(folderOf(path), "__init__.py"));
}
