import { isSampleFile, projectsAround } from "@internal/python-model";
import { code, folderOf, type Page, type Verdict, verdict } from "@internal/rule-kit";
import { defaultsOfVariable, isInSourceUnder } from "../../evidence/defaults/variables.ts";
import type { Model } from "../../evidence/python.ts";
import { judgeDefault } from "./judge.ts";
import type { Setting } from "./settings.ts";

export const isVariable = ({ name }: Setting): boolean => /^[A-Z][A-Z\d_]+$/.test(name);

/** A variable's name is its own proof of what is meant. The code nearest to the page that reads it decides. */
export function judgeVariable(page: Page, model: Model, { name, stated }: Setting): Verdict | undefined {
  if (!stated) return undefined;
  const home = projectsAround(model.tree, page.folder)[0]?.folder ?? "";
  // Any program may have a `PORT`, so such a name must be read beside the page.
  const folders = new Set(name.includes("_") ? [page.folder, home, ""] : [page.folder]);
  for (const folder of folders) {
    const defaults = defaultsOfVariable(model, folder, name);
    const projects = new Set(defaults.map(({ place }) => projectsAround(model.tree, folderOf(place.path))[0]));
    // Away from the page, several projects or an example may each have a variable of that name.
    const isOthers = projects.size > 1 || defaults.every(({ place }) => isSampleFile(place.path));
    if (defaults.length > 0 && (folder === page.folder || !isOthers))
      return judgeDefault({ page, repo: model.tree }, { name, stated }, defaults);
    // The nearest code has the name, but not in a form that gives its default.
    if (isInSourceUnder(model.tree, folder, name)) break;
  }
  return verdict.unknown(stated.at, `the default of ${code(name)} is not checked: the code near the page gives none`);
}
