import {
  type Answer,
  attributeOf,
  found,
  homesOf,
  type Member,
  type PythonModel,
  projectsAround,
  signaturesOf,
  unknown,
  type Value,
} from "@internal/python-model";
import { asideOfPath, code, foldersAbove, foundValue, isObserved, type Page, type Span } from "@internal/rule-kit";
import { dependencyWords } from "../../evidence/dependencies.ts";
import type { Model } from "../../evidence/python.ts";
import { fileBorrowing } from "../../evidence/text-search.ts";
import { absentIfSlip, isProven, noSuchMember, noSuchName } from "./absence.ts";
import { packagesAround } from "./implied.ts";
import type { PageNames } from "./names.ts";
import { noteAnswer, type PageReading } from "./reading.ts";
import { weighReference } from "./reference-ties.ts";

/** A dotted name that a page gives outside its snippets. */
interface Reference {
  readonly steps: readonly { readonly name: string; readonly at: Span }[];
  /** A docs builder will look it up, so it is surely meant as Python. */
  readonly isDirective: boolean;
  readonly isCalled: boolean;
  /** The members that its list or table names of the same owner, its own included. */
  readonly listed?: ReadonlySet<string>;
}

const DOTTED_CODE = /^(~?)([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+)(\(.*\))?$/;
const DIRECTIVE =
  /^(\s*(?:\[\[autodoc\]\] +|(?:#{1,6} *)?::: *|(?:\.\. |[`:]{3,9}\{)auto(?:class|function|method|module|exception|data|attribute|property|decorator)(?:::|\}) +))([A-Za-z_][\w.]*)\s*$/;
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
    const directive = DIRECTIVE.exec(text);
    const [, lead = "", dotted] = directive ?? (owner ? LISTED_METHOD.exec(text) : null) ?? [];
    const steps = dotted
      ? stepsOf(dotted, (offset, length) => ({ line: index + 1, column: lead.length + offset + 1, length }))
      : [];
    // `::: warning` is an admonition in several builders, so that directive needs a dotted name.
    if (!dotted || isHidden(index + 1) || (/::: *$/.test(lead) && steps.length < 2)) owner = undefined;
    else if (dotted !== "all") {
      const reference = {
        steps: [...(directive ? [] : (owner?.steps ?? [])), ...steps],
        isDirective: true,
        isCalled: false,
      };
      references.push(reference);
      if (directive) owner = lead.includes("autodoc") ? reference : undefined;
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

/** The last step of a reference that could be looked up, and what it was looked up in. */
interface Ending {
  readonly owner: Value;
  readonly written: string;
  readonly step: Reference["steps"][number];
  readonly answer: Answer<Member>;
}

function follow(reference: Reference, page: Page, names: PageNames, model: PythonModel): Ending | undefined {
  const start = startOf(reference, page, names, model);
  if (!start) return undefined;
  let { owner, written } = start;
  for (const step of start.steps) {
    const answer: Answer<Member> =
      owner.kind === "module" || owner.kind === "class"
        ? absentIfSlip(attributeOf(asInstance(owner), step.name))
        : unknown("only modules and classes are followed in prose");
    if (answer.kind !== "found" || step === start.steps.at(-1)) return { owner, written, step, answer };
    [owner, written] = [answer.value.value, `${written}.${step.name}`];
  }
  return undefined;
}

/** Checks the dotted names in inline code and in API directives. */
export function checkReferences(whole: PageReading, names: PageNames, model: Model): void {
  const { page, verdicts, shown } = whole;
  const reported = new Set<string>();
  const resolves = (text: string) => {
    const [, , dotted] = DOTTED_CODE.exec(text) ?? [];
    const steps = stepsOf(dotted ?? "", () => ({ line: 0, column: 0, length: 0 }));
    const kind = dotted && follow({ steps, isDirective: false, isCalled: false }, page, names, model)?.answer.kind;
    return kind === "found" || (kind === "absent" ? false : undefined);
  };
  const weigh = (
    { steps, isDirective, isCalled }: Reference,
    { owner, written, step }: Ending,
    among: readonly string[],
  ) => {
    const aside = isDirective ? asideOfPath(page.path) : undefined;
    if (isDirective) return { isTied: !aside, why: aside?.why ?? "the docs builder looks it up" };
    const first = steps[0]?.name ?? "";
    const borrower = /^[A-Z]/.test(first) && !names.imported(first) && fileBorrowing(model.tree, first);
    if (borrower) return { isTied: false, why: `${code(borrower)} takes that name from another library` };
    const other = otherReading(owner, written, step.name, model, page);
    if (other) return { isTied: false, why: other };
    const lack = { names: steps.map(({ name }) => name), missing: steps.indexOf(step), at: step.at, among };
    return weighReference(whole, { ...lack, isCalled, isOfClass: owner.kind === "class" }, resolves);
  };
  for (const reference of [...directives(page), ...crossReferences(page, model), ...inlineReferences(page)]) {
    const ending = follow(reference, page, names, model);
    if (!ending) continue;
    const { owner, written, step, answer } = ending;
    const { at } = step;
    const rule = owner.kind === "module" ? "python-imports" : "python-members";
    const claim = `${written}.${step.name}`;
    if (answer.kind !== "absent" || !isProven(answer, shown)) {
      noteAnswer(verdicts, rule, at, claim, answer);
      continue;
    }
    const { isTied, why } = weigh(reference, ending, answer.among);
    if (!isTied) {
      noteAnswer(verdicts, rule, at, claim, unknown(why));
      continue;
    }
    const message =
      owner.kind === "module" ? noSuchName(written, answer, model.tree) : noSuchMember(asInstance(owner), answer);
    if (reported.has(`${at.line} ${message}`)) continue;
    reported.add(`${at.line} ${message}`);
    const fault = owner.kind === "module" ? `no name in ${written}` : `no member of ${answer.owner}`;
    verdicts.faults.push({ rule, at, message, fault });
    if (isObserved())
      verdicts.notes.push({ rule, at, verdict: "checked", message: `${code(claim)} is a claim: ${why}` });
  }
}

/** Prose writes `Class.field` for a field of its instances, and of its subclasses' too. */
const asInstance = (owner: Value): Value =>
  owner.kind === "class" ? { kind: "instance", cls: owner.cls, args: [] } : owner;

/** What a reference's first name is: something the page imports, a package of the repo, or a class that one exports. */
function startOf({ steps, isDirective, listed }: Reference, page: Page, names: PageNames, model: PythonModel) {
  const [{ name } = { name: "" }, ...rest] = steps;
  const imported = isDirective ? undefined : names.imported(name);
  if (imported)
    return imported.kind === "module" || (imported.kind === "class" && imported.cls.scope.file)
      ? { owner: imported, written: name, steps: rest }
      : undefined;

  const packages = packagesAround(model, page.folder);
  const moduleOf = (dotted: string): Answer<Value> => {
    const module = model.importModule(dotted, page.folder);
    return module.kind === "found" ? found({ kind: "module", module: module.value }) : module;
  };
  const own = packages.includes(name) || isDirective ? moduleOf(name) : undefined;
  if (own?.kind === "found" && (packages.includes(name) || rest.length > 0))
    return { owner: own.value, written: name, steps: rest };
  const isDistinctive = isDirective || /^[A-Z]\w*[a-z]\w*[A-Z]/.test(name);
  if (!isDistinctive && !(/^[A-Z][a-z]/.test(name) && listed && listed.size > LEAST_LISTED)) return undefined;

  // hf-doc-builder takes a directive's name to be inside the project's package.
  const isImplied =
    isDirective && packages.length === 1 && page.lines[(steps[0]?.at.line ?? 0) - 1]?.includes("[[autodoc]]");
  for (const written of packages) {
    const module = moduleOf(written);
    if (module.kind !== "found") continue;
    const exported = attributeOf(module.value, name);
    if (isImplied || (exported.kind === "found" && (isDistinctive || hasNearlyAll(exported.value.value, listed))))
      return { owner: module.value, written, steps };
  }
  const only = isDistinctive && !isDirective ? onlyEnumNamed(name, page, model) : undefined;
  return only && { owner: only, written: name, steps: rest };
}

/** An enum's members are all in its body, so the one enum of a telling name is meant even where nothing exports it. */
function onlyEnumNamed(name: string, page: Page, model: PythonModel): Value | undefined {
  const [definition, other] = model.definitions.named(name);
  const homes = projectsAround(model.tree, page.folder).flatMap(({ packages }) => [...packages.values()]);
  if (!definition || other || !homes.some((home) => definition.path.startsWith(`${home}/`))) return undefined;
  if (page.blocks.some(({ content }) => content.text.includes(`class ${name}`))) return undefined;
  const value = foundValue(model.moduleInFile(definition.path).member(name))?.value;
  return value?.kind === "class" && value.cls.flavour === "enum" ? value : undefined;
}

const LEAST_LISTED = 2;
const MOST_COMPARED = 20;

/** Any library has a `Response`. A list is about this one if it has all but one of the members there. */
function hasNearlyAll(owner: Value, listed: ReadonlySet<string> = new Set()): boolean {
  let [compared, lacking] = [0, 0];
  for (const member of listed) {
    if (++compared > MOST_COMPARED) break;
    if (attributeOf(asInstance(owner), member).kind !== "found") lacking++;
  }
  return lacking <= 1;
}

/** Prose is looser than code: the same words may name a script, a variable, a parameter or another module's alias. */
function otherReading(owner: Value, written: string, name: string, model: Model, page: Page): string | undefined {
  if (projectsAround(model.tree, page.folder).some(({ scripts }) => scripts.entries.has(`${written}.${name}`)))
    return "it is a script of the project";
  if (owner.kind === "class") {
    const libraries = foundValue(dependencyWords(model.tree, foldersAbove(page.path)));
    if (libraries?.has(written)) return `${code(written)} is also a library`;
    const signatures = signaturesOf(owner);
    const isParameter =
      signatures.kind === "found" &&
      signatures.value.some(({ parameters }) => parameters.some(({ names }) => names.includes(name)));
    return isParameter ? "it is a parameter of the class" : undefined;
  }
  if (owner.kind !== "module" || written.includes(".")) return undefined;
  if (/^[a-z]/.test(name) && model.definitions.named(written).length > 0) return `${code(written)} is also a variable`;
  const isAlias = written !== owner.module.name && homesOf(name, owner.module, written).length > 0;
  return isAlias ? `${code(written)} may stand for another module of the package` : undefined;
}
