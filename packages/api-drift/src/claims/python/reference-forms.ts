import type { PythonModel } from "@internal/python-model";
import type { Page, Span } from "@internal/rule-kit";
import { apiDirectiveIn } from "@internal/rule-kit";
import { packagesAround } from "./implied.ts";

/** A dotted name that a page gives outside its snippets. */
export interface Reference {
  readonly steps: readonly { readonly name: string; readonly at: Span }[];
  /** A docs builder will look it up, so it is surely meant as Python. */
  readonly isDirective: boolean;
  readonly isCalled: boolean;
  /** The members that its list or table names of the same owner, its own included. */
  readonly listed?: ReadonlySet<string>;
}

const DOTTED_CODE = /^(~?)([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+)(\(.*\))?$/;
/** The directives that import what they name. Others, such as `py:function`, only describe it. */
const IMPORTING =
  /^(?:\[\[autodoc\]\]|:::|auto(?:class|function|method|module|exception|data|attribute|property|decorator))$/;
/** mkdocstrings' `[text][pkg.Name]` and `[pkg.Name][]`, and Sphinx's roles in MyST. */
const CROSS_REFERENCE =
  /\]\[([A-Za-z_]\w*(?:\.\w+)+)\]|\[`?([A-Za-z_]\w*(?:\.\w+)+)`?\]\[\]|\{(?:py:)?(?:class|func|meth|mod|exc)\}`(?:[^`<>]{1,100}<)?~?([A-Za-z_]\w*(?:\.\w+)+)>?`/dg;
const LISTED_METHOD = /^(\s+- )(\w+)\s*$/;

function stepsOf(dotted: string, spanAt: (offset: number, length: number) => Span): Reference["steps"] {
  return Array.from(dotted.matchAll(/\w+/g), ({ 0: name, index }) => ({ name, at: spanAt(index, name.length) }));
}

function inlineReferences(page: Page): Reference[] {
  const lists = new Map<object, Map<string, Set<string>>>();
  return page.prose.flatMap((passage) =>
    passage.codeSpans.flatMap(({ start, end }) => {
      const [, tilde = "", dotted, call] = DOTTED_CODE.exec(passage.content.text.slice(start, end)) ?? [];
      const isUnfinished = /^(?:\.\.\.|…)/.test(passage.content.text.slice(end, end + 3));
      if (!dotted || isUnfinished) return [];
      const from = start + tilde.length;
      const steps = stepsOf(dotted, (offset, length) => passage.content.span(from + offset, from + offset + length));
      const list = passage.cell?.table ?? passage.item?.siblings ?? passage;
      const [owner = "", member = ""] = dotted.split(".");
      const owners = lists.get(list) ?? new Map<string, Set<string>>();
      const listed = (owners.get(owner) ?? new Set<string>()).add(member);
      lists.set(list, owners.set(owner, listed));
      return { steps, isDirective: false, isCalled: call !== undefined, listed };
    }),
  );
}

function directives(page: Page): Reference[] {
  const inCode = page.blocks.filter(({ info, fenced }) => fenced && info !== "{eval-rst}");
  const isHidden = (line: number) =>
    inCode.some((block) => block.line + Number(block.info.startsWith("{auto")) <= line && line <= block.endLine) ||
    page.comments.some((part) => part.line <= line && line <= part.endLine);
  const references: Reference[] = [];
  let owner: Reference | undefined;
  for (const [index, text] of page.lines.entries()) {
    const given = apiDirectiveIn(text);
    const directive = given && IMPORTING.test(given.directive) ? given : undefined;
    const [, lead = "", method] = (owner && LISTED_METHOD.exec(text)) ?? [];
    const { name: dotted, offset: start } = directive ?? { name: method, offset: lead.length };
    const steps = stepsOf(dotted ?? "", (offset, length) => ({ line: index + 1, column: start + offset + 1, length }));
    // `::: warning` is an admonition in several builders, so that directive needs a dotted name.
    if (!dotted || isHidden(index + 1) || (directive?.directive === ":::" && steps.length < 2)) owner = undefined;
    else if (dotted !== "all") {
      const reference = {
        steps: [...(directive ? [] : (owner?.steps ?? [])), ...steps],
        isDirective: true,
        isCalled: false,
      };
      references.push(reference);
      if (directive) owner = directive.directive === "[[autodoc]]" ? reference : undefined;
    }
  }
  return references;
}

/** The links that a docs builder resolves to objects of the project's packages. */
function crossReferences(page: Page, model: PythonModel): Reference[] {
  const lines = new Set<number>();
  for (const { line, endLine } of page.prose) for (let at = line; at <= endLine; at++) lines.add(at);
  const labels = new Set(
    page.links.flatMap(({ kind, span }) =>
      kind === "definition" ? /\[(.*?)\]:/.exec(page.lines[span.line - 1] ?? "")?.[1] : [],
    ),
  );
  return [...lines].flatMap((line) =>
    [...(page.lines[line - 1] ?? "").matchAll(CROSS_REFERENCE)].flatMap((match) => {
      const group = match.findLastIndex(Boolean);
      const [dotted = "", [start] = [0]] = [match[group], match.indices?.[group]];
      const isInCode = (match.input.slice(0, match.index).split("`").length & 1) === 0;
      if (isInCode || labels.has(dotted) || !packagesAround(model, page.folder).includes(dotted.split(".")[0] ?? ""))
        return [];
      const steps = stepsOf(dotted, (offset, length) => ({ line, column: start + offset + 1, length }));
      return { steps, isDirective: true, isCalled: false };
    }),
  );
}

export const referencesOn = (page: Page, model: PythonModel): Reference[] => [
  ...directives(page),
  ...crossReferences(page, model),
  ...inlineReferences(page),
];
