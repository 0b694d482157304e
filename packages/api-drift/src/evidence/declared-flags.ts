import { fileFacts } from "@internal/python-model";
import { query } from "@internal/rule-kit";

/** The Python files that seem to declare at least `least` of the options, each of which is given by its spellings. */
export const filesDeclaring = query(
  "files with flags",
  (repo, options: readonly (readonly string[])[], least: number) =>
    repo.files().filter((path) => {
      const flags = path.endsWith(".py") ? fileFacts(repo, path)?.flags : undefined;
      return flags?.length && options.filter((names) => names.some((name) => flags.includes(name))).length >= least;
    }),
);
