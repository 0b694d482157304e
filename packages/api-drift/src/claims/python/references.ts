import {
  type Absent,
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
import {
  append,
  claim,
  code,
  foldersAbove,
  foundValue,
  isAboutChange,
  nameOf,
  type Page,
  sectionAt,
} from "@internal/rule-kit";
import { mayHaveRemovedName } from "../../evidence/changes/removed.ts";
import { dependencyNames } from "../../evidence/dependencies.ts";
import type { Model } from "../../evidence/python.ts";
import { fileWithNamesake } from "../../evidence/text-search.ts";
import { isOfJavaScript } from "../javascript.ts";
import { isBoundIn, noSuchMember, noSuchName, readersName } from "./absence.ts";
import { CLASS_NAME } from "./dotted-strings.ts";
import { packagesAround } from "./implied.ts";
import type { PageNames } from "./names.ts";
import type { PageReading } from "./reading.ts";
import { type Reference, referencesOn } from "./reference-forms.ts";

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
        ? attributeOf(asInstance(owner), step.name)
        : unknown("only modules and classes are followed in prose");
    if (answer.kind !== "found" || step === start.steps.at(-1)) return { owner, written, step, answer };
    [owner, written] = [answer.value.value, `${written}.${step.name}`];
  }
  return undefined;
}

/** Checks the dotted names in inline code and in API directives. */
export function checkReferences(whole: PageReading, names: PageNames, model: Model): void {
  const { page, claims, shown } = whole;
  for (const reference of referencesOn(page, model)) {
    const ending = follow(reference, page, names, model);
    if (!ending) continue;
    const { owner, written, step, answer } = ending;
    const { isDirective } = reference;
    append(
      claims,
      owner.kind === "module" ? "python-imports" : "python-members",
      claim({
        kind: isDirective ? "API directive" : "dotted name in prose",
        basis: isDirective ? "form" : "named",
        at: step.at,
        name: `${written}.${step.name}`,
        answer,
        untied: isDirective || isPython(reference, ending) ? undefined : NOT_ONLY_PYTHON,
        mayHaveHeld: () => mayHaveRemovedName(model.tree, step.name),
        rival: (absent) =>
          readersName(absent.name, shown) ??
          staticReading(ending, model) ??
          (isDirective ? undefined : otherReading(reference, ending, absent, names, model, page)),
        // The docs builder looks a directive up, whatever the text around it says.
        asides: isDirective ? [] : undefined,
        describe(absent) {
          const missing =
            owner.kind === "module"
              ? noSuchName(written, absent, model.tree)
              : noSuchMember(asInstance(owner), absent, reference.isCalled && step === reference.steps.at(-1));
          return { ...missing, once: `${step.at.line} ${missing.message}` };
        },
      }),
    );
  }
}

const NOT_ONLY_PYTHON = "a file, a key or a logger may be named like this too";
const FILE_EXTENSION = /^(?:py|pyi|md|json|jsonl|ya?ml|toml|txt|cfg|ini|log|db|sh|js|ts)$/;

/** No key or label is written as a call, ends in the name of a class, or starts with one. */
function isPython({ steps, isCalled }: Reference, { owner }: Ending): boolean {
  const last = steps.at(-1)?.name ?? "";
  return isCalled || CLASS_NAME.test(last) || (owner.kind === "class" && !FILE_EXTENSION.test(last));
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

/** A name that is not run may mean what only the source has: a name for type checkers, or a package that a class hides. */
function staticReading({ owner, step: { name } }: Ending, model: Model): string | undefined {
  if (owner.kind === "module") return isBoundIn(owner.module, name) ? "it is there for type checkers" : undefined;
  if (owner.kind !== "class") return undefined;
  const hidden = foldersAbove(owner.cls.place.path).find((folder) => nameOf(folder) === owner.cls.name);
  const isThere = hidden && model.moduleInFile(`${hidden}/__init__.py`).member(name).kind === "found";
  return isThere ? `the package ${code(hidden)} has it` : undefined;
}

/** Prose is looser than code: the same words may name a script, a variable, a parameter or another module's alias. */
function otherReading(
  reference: Reference,
  { owner, written, step }: Ending,
  { name, among }: Absent,
  names: PageNames,
  model: Model,
  page: Page,
): string | undefined {
  if (isAboutChange(page, sectionAt(page, step.at.line))) return "a migration guide also names what is gone";
  const first = reference.steps[0]?.name ?? "";
  const namesake = /^[A-Z]/.test(first) && !names.imported(first) && fileWithNamesake(model.tree, first);
  if (namesake) return `${code(namesake)} has another class of that name`;
  if (isOfJavaScript(page, name, among)) return "it is spelled like JavaScript, which the page also shows";
  if (projectsAround(model.tree, page.folder).some(({ scripts }) => scripts.entries.has(`${written}.${name}`)))
    return "it is a script of the project";
  if (owner.kind === "class") {
    const libraries = foundValue(dependencyNames(model.tree, foldersAbove(page.path)));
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
