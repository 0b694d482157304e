import { bindingsOf, namesBoundBy, parsePython, standardModule, type syntax, walk } from "@internal/python-model";
import type { Page } from "@internal/rule-kit";
import { includesIn } from "@internal/rule-kit";
import type { Snippet } from "../../../languages/python/snippet.ts";
import { nodesAround } from "../sites.ts";

/** What Python, its `site` module and IPython give to every program. */
export const isBuiltin = (name: string): boolean =>
  /^(?:_+|__\w+__|_i?\d*|In|Out|display|get_ipython|reveal_type)$/.test(name) ||
  standardModule("builtins")?.offered.includes(name) === true;

/** The names that a node binds by itself, in whatever scope. A star import gives `*`. */
function boundBy(node: syntax.Node): readonly string[] {
  switch (node.kind) {
    case "import":
    case "from":
      return node.names.map(({ name, alias }) => alias?.text ?? name.text.split(".")[0] ?? "");
    case "def":
      return [node.name.text, ...node.typeParameters, ...node.parameters.map(({ name }) => name.text)];
    case "class":
      return [node.name.text, ...node.typeParameters];
    case "lambda":
      return node.parameters.map(({ name }) => name.text);
    case "assign":
      return node.targets.flatMap(namesBoundBy);
    case "for":
    case "walrus":
      return namesBoundBy(node.target);
    case "comprehension":
      return node.loops.flatMap(({ target }) => namesBoundBy(target));
    case "with":
      return node.items.flatMap(({ target }) => (target ? namesBoundBy(target) : []));
    case "try":
      return node.handlers.flatMap(({ name }) => name?.text ?? []);
    case "match":
      return node.cases.flatMap(({ names }) => names);
    case "global":
    case "broken":
      return node.names;
    default:
      return [];
  }
}

/** The names that a snippet binds where a node can see them: at its top level, and in what stands around the node. */
export function namesInSight(node: syntax.Node, snippet: Snippet): string[] {
  const around = nodesAround(node, snippet).filter(({ kind }) => kind !== "class");
  const bodies = [snippet.body, ...around.flatMap((at) => (at.kind === "def" ? [at.body] : []))];
  return [...bodies.flatMap((body) => [...bindingsOf(body).names.keys()]), ...around.flatMap(boundBy)];
}

/** In any scope. */
export function namesBoundIn(body: syntax.Body): Set<string> {
  const names = new Set<string>();
  walk(body, (node) => {
    for (const name of boundBy(node)) names.add(name);
  });
  return names;
}

/** IPython takes code from elsewhere with these, as a site builder does with an include. It may define anything. */
const LOADS_CODE = /^\s*%(?:run|pylab|load|store)\b/;
/** Quarto pastes such a file into the pages that include it, whose names it then has. */
const QUARTO_PART = /(?:^|\/)_[^/]*\.qmd$/;
const IMPORT_LINE = /^\W{0,8}((?:from [\w.]{1,200} )?import [\w*(].{0,400})/;

/** Every name that a page binds anywhere: in any snippet, or by an import in its prose or in a block that is not read. */
export function namesOnPage(page: Page, snippets: readonly Snippet[]): Set<string> {
  const read = new Set(snippets.map(({ block }) => block));
  const unread = [
    ...page.blocks.flatMap((block) => (read.has(block) ? [] : block.lines.map(({ text }) => text))),
    ...page.prose.flatMap(({ content, codeSpans }) =>
      codeSpans.map(({ start, end }) => content.text.slice(start, end)),
    ),
  ];
  const imports = unread.flatMap((text) => IMPORT_LINE.exec(text)?.[1] ?? []).flatMap((line) => parsePython(line).body);
  const names = namesBoundIn([...snippets.flatMap(({ body }) => body), ...imports]);
  return includesIn(page.lines).length > 0 ||
    QUARTO_PART.test(page.path) ||
    page.lines.some((line) => LOADS_CODE.test(line))
    ? names.add("*")
    : names;
}
