import { type Absent, type Answer, attributeOf, type Member, type PyModule, type Value } from "@internal/python-model";
import { append, once } from "@internal/rule-kit";
import type { Model } from "../../evidence/python.ts";
import { rivalReading } from "../../evidence/rival-readings.ts";
import type { Snippet } from "../../languages/python/snippet.ts";
import { noSuchName, readersName } from "./absence.ts";
import { CLASS_NAME, type DottedString, dottedStringsOn } from "./dotted-strings.ts";
import { packagesAround } from "./implied.ts";
import type { PageReading } from "./reading.ts";

/** Whatever is given to these is imported. */
const IMPORTS =
  /(?:^|\.)_target_$|^(?:import_(?:module|string|object)|locate|resolve_name|patch|DJANGO_SETTINGS_MODULE)$/;
/** Keys and keywords that mostly take an import path. */
const TAKES_CODE =
  /(?:^|[_.-])(?:class|cls|factory|callable|func(?:tion)?|fn|module|entry[_-]?point|(?:import|class)[_-]path)(?:e?s)?$|^\(\)$/i;
/** The settings of Django, pytest and Sphinx that list modules. */
const LISTS_MODULES = /^(?:INSTALLED_APPS|MIDDLEWARE|ROOT_URLCONF|pytest_plugins|(?:markdown_)?extensions)$/;
/** What is named by its user, often after a module or class. */
const TAKES_LABEL =
  /logg(?:er|ing)|tracer|meter|span|scope|event|metric|(?:^|[_.-])(?:name|id|type|key|tag|image|level)$/i;
/** `mock.patch` finds these in any module. */
const PATCHED_BUILTIN = /^(?:open|print|input)$/;

/** The step that a module lacks. Undefined if every step that can be followed exists. */
function lackIn(text: string, model: Model, folder: string): { lack: Absent; index: number } | undefined {
  const [first = "", ...rest] = text.split(/[.:]/);
  const top = model.importModule(first, folder);
  let owner: Value | undefined = top.kind === "found" ? { kind: "module", module: top.value } : undefined;
  for (const [index, name] of rest.entries()) {
    if (owner?.kind !== "module") return undefined;
    // A package may give a function the name of its module, and importers still reach the module.
    const inner: Answer<PyModule> | undefined = index < rest.length - 1 ? owner.module.submodule(name) : undefined;
    const answer: Answer<Member> | undefined = inner?.kind === "found" ? undefined : attributeOf(owner, name);
    if (answer?.kind === "absent") return { lack: answer, index: index + 1 };
    if (inner?.kind === "found") owner = { kind: "module", module: inner.value };
    else owner = answer?.kind === "found" ? answer.value.value : undefined;
  }
  return undefined;
}

/** Whether the string's form, or what it is given to, says that it is imported. */
function isImported({ text, givenTo }: DottedString): boolean {
  if (IMPORTS.test(givenTo)) return true;
  if (/\.(?:py|json|ya?ml|toml|txt)(?::|$)/.test(text)) return false;
  const isEntryPoint = /\..*:(?!(?:latest|[A-Z]+)$)/.test(text);
  const isModule = LISTS_MODULES.test(givenTo) || (givenTo === "include" && text.endsWith(".urls"));
  const isClass = CLASS_NAME.test(text.split(".").at(-1) ?? "") && text.includes(".") && !TAKES_LABEL.test(givenTo);
  return isEntryPoint || isClass || isModule || TAKES_CODE.test(givenTo);
}

/** Checks the project's dotted paths in strings and config values, which something imports at run time. */
export function checkImportPaths(whole: PageReading, snippets: readonly Snippet[], model: Model): void {
  const { page, repo, claims, shown } = whole;
  const packages = once(() => packagesAround(model, page.folder));
  for (const { text, at, givenTo } of dottedStringsOn(page, repo, snippets, packages).filter(isImported)) {
    const { lack, index = 0 } = lackIn(text, model, page.folder) ?? {};
    if (!lack) continue;
    const steps = text.split(/[.:]/);
    const owner = steps.slice(0, index).join(".");
    const rival = () => {
      const readers = steps
        .slice(index)
        .map((step) => readersName(step, shown))
        .find(Boolean);
      if (!IMPORTS.test(givenTo)) return readers ?? rivalReading(repo, text)?.why;
      return readers ?? (PATCHED_BUILTIN.test(lack.name) ? "it is a built-in" : undefined);
    };
    append(claims, "python-imports", {
      kind: "import path in a string",
      basis: "named",
      at: { ...at, column: at.column + owner.length + 1, length: lack.name.length },
      name: text,
      answer: lack,
      rival,
      describe: () => noSuchName(owner, lack, repo),
    });
  }
}
