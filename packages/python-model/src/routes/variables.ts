import { query } from "@internal/rule-kit/workspace";
import { FileScope } from "../exports/file-scope.ts";
import { fileFacts, sourcesUnder } from "../facts/file-facts.ts";
import type { Expression } from "../syntax/tree.ts";
import { dottedName } from "../syntax/walk.ts";

/** A name in a file. Scopes are not told apart, so a local and a global of one name count as one variable. */
export interface Variable {
  readonly file: FileScope;
  readonly name: string;
}

const LONGEST_CHAIN = 10;
const MODULE_AND_NAME = /^(\.*[\w.]*?)\.?(\w+)$/;

const importsIn = ({ model, source }: FileScope) => fileFacts(model.tree, source.path)?.imports ?? [];

/** The full names of what a file imports under a dotted name, such as `fastapi.FastAPI` or `.trips.router`. */
function importedAs(file: FileScope, dotted: string): string[] {
  const [head, ...rest] = dotted.split(".");
  const names = importsIn(file)
    .filter(({ module, name, alias }) => (alias ?? name ?? module.split(".")[0]) === head)
    .map(({ module, name, alias }) =>
      name ? [module.replace(/\.$/, ""), name, ...rest].join(".") : alias ? [module, ...rest].join(".") : dotted,
    );
  return [...new Set(names)];
}

export const importedName = (file: FileScope, node: Expression | undefined): string =>
  importedAs(file, dottedName(node) ?? "")[0] ?? "";

/** The repo's variable that a dotted name stands for, through any imports. Undefined if two imports bind the name. */
export function variableOf(file: FileScope, dotted: string, depth = 0): Variable | undefined {
  const [imported, ...others] = importedAs(file, dotted);
  if (others.length > 0) return undefined;
  if (!imported) return /^\w+$/.test(dotted) ? { file, name: dotted } : undefined;
  const [, from = "", name = ""] = MODULE_AND_NAME.exec(imported) ?? [];
  const module = from && depth < LONGEST_CHAIN ? file.importModule(from) : undefined;
  const isOwn = module?.kind === "found" && module.value.locations[0].tree === file.model.tree;
  const home = isOwn ? module.value.implementation : undefined;
  return home instanceof FileScope ? variableOf(home, name, depth + 1) : undefined;
}

/** Each file that has the variable, with its name there. Undefined if a file that may import it cannot be read. */
export function spellingsOf(variable: Variable): Variable[] | undefined {
  const { model, source } = variable.file;
  const stem = source.path.replace(/(?:\/__init__)?\.py$/, "").replace(/.*\//, "");
  const spellings = [variable];
  for (const { path, name, local } of importsOf(model.tree, stem, variable.name)) {
    if (path === source.path) continue;
    const file = model.moduleInFile(path).implementation;
    if (!(file instanceof FileScope)) return undefined;
    if (name === "*") spellings.push({ file, name: variable.name });
    for (const dotted of [local, `${local}.${variable.name}`]) {
      const meant = variableOf(file, dotted);
      const isIt = meant?.file.source.path === source.path && meant.name === variable.name;
      if (isIt || importedAs(file, dotted).length > 1) spellings.push({ file, name: dotted });
    }
  }
  return spellings;
}

/** The imports of a module with this last name, or of this variable from any module. */
const importsOf = query("imports of a variable", (repo, stem: string, variable: string) =>
  sourcesUnder(repo, "").flatMap((path) =>
    (fileFacts(repo, path)?.imports ?? []).flatMap(({ module, name, alias }) => {
      const isOfModule = `.${name === "*" ? module : (name ?? module)}`.endsWith(`.${stem}`);
      return isOfModule || name === variable ? { path, name, local: alias ?? name ?? module } : [];
    }),
  ),
);
