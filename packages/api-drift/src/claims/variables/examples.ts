import {
  type CodeBlock,
  cite,
  foundValue,
  joinPath,
  limits,
  type Page,
  perPage,
  query,
  type Repo,
  readPage,
} from "@internal/rule-kit";
import { NAME } from "./mentions.ts";

// A variable that the docs' own examples read is the reader's, whatever it is called.

const ANY_NAME = new RegExp(`(?<!\\w)${NAME}(?!\\w)`, "g");
/** In these, a bare name is set or only printed. In any other language it is used. */
const NOT_PROGRAMS =
  /^(?:|te?xt|plain(?:text)?|none|output|log|diff|md|markdown|mermaid|\w*sh|shell\S*|\S*session|console|terminal|env|dotenv|properties|docker(?:file)?|powershell|ps1|bat|cmd)$/;
const DATA = /^(?:ya?ml|json[c5l]?|toml|ini)$/;
const EXPANDS = /(?:\$\{?(?:env:)?|\$env:|%|\benv[.:]|getenv\(\s{0,9}["']|environ(?:\.get\(\s{0,9}|\[)["'])$/i;
/** `NAME=1`, `"NAME": 1` and `env["NAME"] = 1`; but not `${NAME:-1}` or `NAME == 1`. */
const THEN_SET = /^["'\]]{0,2} ?(?:=(?!=)|:(?![-=?+]))/;
const SETTER = /(?:set_?(?:env|default|var|property|environmentvariable)|putenv|\.put|\benv)\(\s{0,9}["']$/i;
/** `api_key_env: NAME`. After `name:`, Kubernetes sets it. */
const AS_VALUE = /(?<!\bname["']?)[:=] ?["']?$/;
const COMMENT = /(?:^|\s)(?:#|\/\/)/;
const REACH = 200;

function namesReadBy({ language, content: { text } }: CodeBlock): string[] {
  if (text.length > limits.blockCharacters) return [];
  return [...text.matchAll(ANY_NAME)].flatMap(({ 0: name, index }) => {
    const before = text.slice(Math.max(0, index - REACH), index);
    const inLine = before.slice(before.lastIndexOf("\n") + 1);
    const after = text.slice(index + name.length, index + name.length + 5);
    const isProgram = !NOT_PROGRAMS.test(language) && !DATA.test(language);
    // `NAME = 1` at the start of a line makes a constant or a field of the example's own.
    if (isProgram && inLine.trim() === "" && /^(?: = |: )/.test(after)) return name;
    if (/\$\{?$/.test(inLine)) return name;
    if (THEN_SET.test(after) && !/^["']\]:/.test(after)) return [];
    if (EXPANDS.test(before)) return name;
    if (COMMENT.test(inLine) || SETTER.test(before)) return [];
    return isProgram || (DATA.test(language) && AS_VALUE.test(inLine)) ? name : [];
  });
}

/** The names that the page's own code reads or defines, in any language. */
const namesReadOn = perPage(({ blocks }): ReadonlySet<string> => new Set(blocks.flatMap(namesReadBy)));

const namesReadByPrograms = query("variables that a page's examples read", (repo, path: string) => {
  const blocks = readPage(repo, path)?.blocks.filter(({ language }) => !NOT_PROGRAMS.test(language)) ?? [];
  return structuredClone(new Set(blocks.flatMap(namesReadBy)));
});

const firstPageReading = query("page whose examples read a variable", (repo, name: string, folder: string) =>
  [...repo.list(folder).keys()]
    .filter((file) => /\.mdx?$/.test(file))
    .map((file) => joinPath(folder, file))
    .find((path) => foundValue(repo.read(path))?.includes(name) && namesReadByPrograms(repo, path).has(name)),
);

/** Says which example reads the name: one on the page, or on another in its folder, for which this one may set up. */
export function exampleReading(name: string, page: Page, repo: Repo): string | undefined {
  if (namesReadOn(page).has(name)) return "the page's own code reads it";
  const path = firstPageReading(repo, name, page.folder);
  return path && `an example on another page reads it ${cite({ path })}`;
}
