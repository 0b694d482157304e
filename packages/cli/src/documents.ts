import { docstringsIn } from "@internal/python-model";
import {
  type Document,
  docstringDocument,
  type Found,
  formatOf,
  found,
  foundValue,
  isTestFile,
  markdownDocument,
  mayHoldExamples,
  notebookDocument,
  type Repo,
  savedPage,
  type Unread,
} from "@internal/rule-kit";

const PAGE = /\.(?:md|markdown|mdx|ipynb)$/i;
const TEST_DATA = /(?:^|\/)(?:test_?data|fixtures)\//i;
const VENDORED = /(?:^|\/)_?(?:vendor(?:ed)?|third[-_]?party|3rdparty|extern(?:als?)?|site-packages)\//i;
const AUTOSAVE = /(?:^|\/)\.ipynb_checkpoints\//;

/** Whether a file is worth opening, by its path alone. */
export function mayHoldDocs(path: string): boolean {
  if (formatOf(path) === "docstrings") return !isTestFile(path) && !TEST_DATA.test(path) && !VENDORED.test(path);
  return PAGE.test(path) && !AUTOSAVE.test(path);
}

/** A file's docs. Undefined if it has none to check, and unknown, with the reason to report, if it cannot be read. */
export function openDocument(repo: Repo, path: string): Found<Document> | Unread | undefined {
  const format = formatOf(path);
  const saved = savedPage(repo, path);
  if (saved.kind === "absent") return undefined;
  // Source that is too large or in another encoding is rarely docs, and no fault of them.
  if (format === "docstrings") return examplesIn(foundValue(saved) ?? "");
  if (saved.kind === "unknown") return saved;
  return format === "notebook" ? notebookDocument(saved.value) : found(markdownDocument(saved.value));
}

function examplesIn(source: string): Found<Document> | undefined {
  const document = mayHoldExamples(source) && docstringDocument(source, docstringsIn(source, mayHoldExamples));
  return document ? found(document) : undefined;
}
