import { dottedName, fileFacts, nodesIn, quotes, sourceFile, sourcesUnder } from "@internal/python-model";
import { escapeRegExp, folderOf, foundValue, isTestFile, joinPath, type Place, query } from "@internal/rule-kit";
import { dataFormatOf } from "../languages/data/index.ts";
import { isCode } from "./file-names.ts";

/** Where a file first holds this text. No place proves nothing, as the file may be unreadable. */
export const placeOfText = query("place of text", (repo, path: string, wanted: string): Place | undefined => {
  const text = foundValue(repo.read(path)) ?? "";
  const offset = text.indexOf(wanted);
  return offset < 0 ? undefined : { path, line: text.slice(0, offset).split("\n").length };
});

/** A Python file in which the text is a whole string. */
export const fileQuoting = query("file with a string", (repo, text: string) =>
  repo.files().find((path) => path.endsWith(".py") && quotes(repo, path, text)),
);

/** A source file that has the text as a whole word. Tests do not count, as they keep flags that are meant to fail. */
export const fileHolding = query("file with a word", (repo, text: string) => {
  const word = new RegExp(`(?<![\\w-])${escapeRegExp(text)}(?![\\w-])`);
  return repo.files().find((path) => isCode(path) && !isTestFile(path) && word.test(foundValue(repo.read(path)) ?? ""));
});

/** A Python file that may read a keyword: it has a parameter or a string of that name. Tests do not count. */
export const fileTaking = query("file with a parameter", (repo, keyword: string) =>
  sourcesUnder(repo, "").find((path) => {
    if (!placeOfText(repo, path, keyword)) return false;
    const defs = () => nodesIn(foundValue(sourceFile(repo, path))?.body ?? [], "def");
    return (
      quotes(repo, path, keyword) ||
      defs().some(({ parameters }) => parameters.some(({ name }) => name.text === keyword))
    );
  }),
);

/** Documentation goes stale together with the pages that show it. */
const EXAMPLES = /(?:^|\/)(?:docs?\w*|examples?|samples?|demos?|tutorials?|snippets)\//i;

/** A test or a module of a package that passes this keyword to something of this name, and expects no error. */
export const filePassing = query("file that passes a keyword", (repo, callee: string, keyword: string) => {
  const calls = new RegExp(`(?:^|[.@])${escapeRegExp(callee)}$`, "m");
  return repo.files().find((path) => {
    if (!path.endsWith(".py") || EXAMPLES.test(path)) return false;
    if (!isTestFile(path) && !repo.has(folderOf(path), "__init__.py")) return false;
    if (!calls.test(fileFacts(repo, path)?.calls ?? "") || !placeOfText(repo, path, keyword)) return false;
    const body = foundValue(sourceFile(repo, path))?.body ?? [];
    const isNamed = (name: string | undefined) => name?.split(".").at(-1) === callee;
    const expectsError = (def: (typeof body)[number]) =>
      nodesIn(def, "call").some((call) => /raises/i.test(dottedName(call.callee) ?? ""));
    const failing = new Set(nodesIn(nodesIn(body, "def").filter(expectsError), "call"));
    return nodesIn(body, "call").some(
      (call) =>
        isNamed(dottedName(call.callee)) &&
        !failing.has(call) &&
        call.keywords.some(({ name }) => name?.text === keyword),
    );
  });
});

/** A Python file that assigns to a dotted name, as an extension does that adds to a module. Tests do not count. */
export const fileAssigning = query("file with an assignment", (repo, dotted: string) =>
  repo
    .files()
    .find((path) => path.endsWith(".py") && !isTestFile(path) && foundValue(repo.read(path))?.includes(`${dotted} = `)),
);

/** A module of a package that sets this attribute on an object other than its own, as a plugin does on its host. */
export const fileAttaching = query("file that attaches an attribute", (repo, name: string) => {
  const store = new RegExp(`^[ \\t]*(?!(?:self|cls)\\.\\w+ )[\\w.]+\\.${escapeRegExp(name)} = `, "m");
  return sourcesUnder(repo, "").find(
    (path) => store.test(foundValue(repo.read(path)) ?? "") && repo.has(folderOf(path), "__init__.py"),
  );
});

/** A source file with another class of this name, which prose may mean: one from a library, or a TypeScript one. */
export const fileWithNamesake = query("file with a namesake", (repo, name: string) => {
  const declaration = new RegExp(`^export (?:\\w+ )?(?:enum|class) ${escapeRegExp(name)}\\b`, "m");
  const isImportable = (path: string) => !repo.isFile(joinPath(folderOf(path), "__init__.py"));
  const isOutside = (top = "") => top && [top, `${top}.py`].every((entry) => !repo.named(entry).some(isImportable));
  return repo.files().find((path) => {
    if (/\.tsx?$/.test(path)) return declaration.test(foundValue(repo.read(path)) ?? "");
    const imports = path.endsWith(".py") ? fileFacts(repo, path)?.imports : undefined;
    return imports?.some((at) => at.name === name && !at.alias && isOutside(at.module.split(".")[0]));
  });
});

/** Whether a value that the source at `path` gives may be shown. It may have imported it from a file of secrets. */
export const isQuotable = query("value is quotable", (repo, text: string, path: string) => {
  const holds = (file: string) => foundValue(repo.readLoosely(file))?.includes(text);
  return repo.isTracked(path) && (holds(path) || !untrackedFiles(repo).some(holds));
});

const untrackedFiles = query("untracked files", (repo) =>
  repo.files().filter((path) => (isCode(path) || dataFormatOf(path)) && !repo.isTracked(path)),
);
