import { foundValue, isInside, notebookDocument, query, type Repo } from "@internal/rule-kit";
import { type Anchor, attributeAnchors } from "../pages/anchors.ts";
import { isMarkdown, mayContain, readLines } from "../pages/files.ts";
import { plainText } from "../pages/heading-text.ts";
import { type SkimmedLine, skim, skimHeadings } from "../pages/skim.ts";
import type { SiteFolder } from "./site.ts";

// The names that any page of a MyST site can link to: labels, glossary terms and described objects.

/** It may stand in a list item or a quote, and its name may be quoted. */
const LABEL =
  /^[\s>*+\d.-]{0,100}(?:\(([^()]+)\)=|:(?:name|label):\s+["']?([^\s"'][^"']*)["']?|\.\. _(?:`([^`]+)`|([^:]+)):)\s*$/;
const DIRECTIVE = /^\s*[`~:]{3,}\s?\{/;
const YAML_LABEL = /^\s*(?:name|label):\s+["']?([^\s"']+)/;
const GLOSSARY = /\{\.?glossary\}|\.\. glossary::/;
/** A directive that describes an object, such as `{py:function} cool()` or `.. envvar:: HEAT`. */
const OBJECT =
  /^\s*(?:[`~:]{3,9}\{|\.\. )(?:\w+:\w+|envvar|option|confval|function|class|method|data|module)(?:\}|::)(.*)/;
const RST_UNDERLINE = /^([~^"'`*+#])\1{2,}\s*$/;
/** The settings that make pages of files with other suffixes. */
const SUFFIX_SETTING = /\b(?:source_suffix|nb_custom_formats)\b[^=\n]{0,80}=\s*(?:[[{(][^=]{0,1000}|.*)/g;
const SUFFIX = /(?<=["'])\.\w{1,20}(?=["'])/g;
/** MyST-NB labels a figure by a `name` in its cell's metadata. The few other names in a notebook pass too. */
const NAME_IN_NOTEBOOK = /"name":\s*"([^"\\]{1,200})"/g;
/** The labels of the pages that Sphinx makes for every site. */
const BUILT_IN = ["genindex", "modindex", "py-modindex", "search"];

/** `(label)=`, `.. _label:`, and a directive's name: as `:name:`, or as `name:` between two lines of `---`. */
export function labelAnchors(lines: readonly SkimmedLine[]): Anchor[] {
  let inOptions = false;
  return lines.flatMap(({ text, line }, index) => {
    if (text.trim() === "---") inOptions = DIRECTIVE.test(lines[index - 1]?.text ?? "");
    const id = (inOptions ? YAML_LABEL : LABEL).exec(text.trimEnd())?.slice(1).find(Boolean);
    return id ? { id, line } : [];
  });
}

/** `autosectionlabel` may put the page's name before a title, as in `guide/ovens:Firing`. */
export function mayBeLabel(repo: Repo, { root, config }: SiteFolder, name: string): boolean {
  const labels = siteLabels(repo, root, config);
  return [name, name.slice(name.indexOf(":") + 1)].some(
    (at) => labels?.has(at.toLowerCase().replace(/\s+/g, " ")) ?? true,
  );
}

/** Undefined if a page cannot be read. A page outside the site counts too, since the site may include it. */
const siteLabels = query("MyST labels", (repo, root: string, config: string) => {
  const labelsSections = mayContain(repo, config, "autosectionlabel");
  const settings = foundValue(repo.read(config))?.match(SUFFIX_SETTING) ?? [];
  const suffixes = [".ipynb", ...(settings.join("\n").match(SUFFIX) ?? [])];
  const names = [BUILT_IN];
  for (const path of repo.files()) {
    const isInSite = isInside(path, root);
    if (!isMarkdown(path) && !path.endsWith(".rst") && !(isInSite && suffixes.some((end) => path.endsWith(end))))
      continue;
    const saved = path.endsWith(".ipynb") ? notebookLines(repo, path) : readLines(repo, path);
    if (!saved && isInSite) return undefined;
    const lines = skim(saved ?? []);
    names.push(namesIn(lines), labelsSections ? titlesIn(lines) : []);
  }
  return new Set(names.flat().map((label) => label.toLowerCase()));
});

/** Errs towards too many: on a page with a glossary, every line counts as a term. */
function namesIn(lines: readonly SkimmedLine[]): string[] {
  const hasGlossary = lines.some(({ text }) => GLOSSARY.test(text));
  // A fence may be a directive, whose content is text.
  const asText = lines.map((line) => ({ ...line, kind: "text" as const }));
  return [
    ...[...labelAnchors(lines), ...attributeAnchors(asText)].map(({ id }) => id),
    ...lines.flatMap(({ text }) => OBJECT.exec(text)?.[1]?.match(/[\w-]+/g) ?? []),
    ...(hasGlossary ? lines.map(({ text }) => plainText(text.split(" : ")[0] ?? "").trim()) : []),
  ];
}

const titlesIn = (lines: readonly SkimmedLine[]): string[] =>
  [...skimHeadings(lines), ...lines.filter((_, index) => RST_UNDERLINE.test(lines[index + 1]?.text ?? ""))].map(
    ({ text }) => plainText(text).trim(),
  );

/** A notebook's cells, and its figures' names written as labels. Undefined if it cannot be read as a page. */
function notebookLines(repo: Repo, path: string): string[] | undefined {
  const text = foundValue(repo.read(path));
  const document = text === undefined ? undefined : notebookDocument(text);
  if (text === undefined || document?.kind !== "found") return undefined;
  const figures = Array.from(text.matchAll(NAME_IN_NOTEBOOK), ({ 1: name }) => `(${name})=`);
  return [...figures, ...document.value.markdown.split("\n")];
}

/** The labels in docstrings, which autodoc brings into the site. */
export const docstringLabels = query("labels in docstrings", (repo): ReadonlySet<string> => {
  const sources = repo.files().filter((path) => path.endsWith(".py") && mayContain(repo, path, /\.\. _|\)=|:name:/));
  const labels = sources.flatMap((path) => labelAnchors(skim(readLines(repo, path) ?? [])));
  return new Set(labels.map(({ id }) => id.toLowerCase()));
});
