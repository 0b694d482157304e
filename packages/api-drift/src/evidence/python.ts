import { isAbsolute, resolve } from "node:path";
import { PythonModel } from "@internal/python-model";
import { code, joinPath, OptionError, option, type Repo, type Values } from "@internal/rule-kit";

/** The model of a repo's Python. Its `tree` is the repo. */
export type Model = PythonModel;

/** The options of every rule that asks the model. */
export const modelOptions = {
  sitePackages: option.configOnly(
    option.strings("Folders of installed dependencies, from the repo root, besides a .venv in the repo.", []),
  ),
};

export { definitionsOf } from "@internal/python-model";

interface ModelContext {
  readonly repo: Repo;
  readonly options: Values<typeof modelOptions>;
}

/** The model that all rules and pages share. It reads nothing until it is asked, and follows changes on disk. */
export function modelOf({ repo, options: { sitePackages } }: ModelContext): Model {
  const locations = sitePackages.map((folder) => {
    const tree = repo.workspace.open(resolve(repo.root, folder));
    if (tree.list("").size === 0)
      throw new OptionError(`the option \`sitePackages\` names ${code(folder)}, which is missing or empty`);
    return { tree, path: "", label: isAbsolute(folder) ? "site-packages" : joinPath(folder.replaceAll("\\", "/")) };
  });
  const key = `python model ${JSON.stringify(sitePackages)}`;
  return repo.remember(key, () => new PythonModel(repo, { sitePackages: locations }));
}
