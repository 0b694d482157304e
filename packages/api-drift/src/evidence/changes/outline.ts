import { sourceFile } from "@internal/python-model";
import { foundValue, nameOf, type Repo } from "@internal/rule-kit";
import { type Data, dataFormatOf, entriesOf, readData } from "../../languages/data/index.ts";
import { isCode } from "../file-names.ts";
import type { Declaration, Kind } from "./declaration.ts";
import { outlinePython } from "./python-outline.ts";

const NOT_CONFIG = /(?:^|\/)\.github\/|lock\b|(?:^|\/)(?:package\.json|mkdocs\.yml|_toctree\.yml)$/;
const SHELL_LIKE = /^(?:Dockerfile|Containerfile|Makefile|\.env)|\.(?:sh|bash|env|dockerfile)$/;

/** Each pattern's last group is the name. */
const VARIABLE_IN_PYTHON =
  /(?:env\w{0,20}(?:\.\w{1,12})?[ \t]*[[(=:]\s{0,40}(?:str = )?\[?["']([A-Za-z][A-Z\d_]{2,80})["']|["']([A-Z][A-Z\d]*_[A-Z\d_]{1,80})["'])/gi;
const VARIABLE_IN_SHELL = /(?:\$\{?|^(?:ENV |ARG |export )?(?=\w+=)|^ENV )([A-Z][A-Z\d_]{2,80})\b/gm;
const KEY_IN_PYTHON = /(?:[\w\])]\[|\.(?:get|pop|setdefault)\()["']([a-z][\w-]{1,80})["']|["']([a-z][\w-]{1,80})["']:/g;

const ENTRY_POINT = /["']([\w-]{1,80}) ?= ?[\w.]{1,200}:\w/g;

/** A larger file of data is no configuration. */
const LARGEST_CONFIG = 100_000;

/** Whether a file is of a kind that declares or uses names. */
export const isProgramText = (path: string): boolean =>
  (isCode(path) && !path.endsWith(".ipynb")) ||
  SHELL_LIKE.test(nameOf(path)) ||
  (dataFormatOf(path) !== undefined && !NOT_CONFIG.test(path));

/** A file with all that it declares as its parts, or undefined if it cannot be read. */
export function outlineOf(repo: Repo, path: string): Declaration | undefined {
  const text = foundValue(repo.read(path));
  if (text === undefined) return undefined;
  const place = { path, line: 1, endLine: 1 };
  const file: Declaration = { kind: "file", name: path, ...place, owner: undefined, head: "", body: text, parts: [] };
  const format = dataFormatOf(path);
  if (path.endsWith(".py")) {
    const source = sourceFile(repo, path);
    if (source.kind !== "found") return undefined;
    outlinePython(file, source.value);
    addQuoted(file, "variable", VARIABLE_IN_PYTHON);
    addQuoted(file, "key", KEY_IN_PYTHON);
    if (nameOf(path) === "setup.py") addQuoted(file, "script", ENTRY_POINT);
  } else if (format && text.length <= LARGEST_CONFIG) addKeys(file, readData(text, format), text);
  else if (SHELL_LIKE.test(nameOf(path))) addQuoted(file, "variable", VARIABLE_IN_SHELL);
  return file;
}

/** Names that have no declaration are known by the line of their first use. */
function addQuoted(file: Declaration, kind: Kind, pattern: RegExp): void {
  const text = file.body;
  const seen = new Set(file.parts.filter((part) => part.kind === kind).map(({ name }) => name));
  let [line, counted] = [1, 0];
  for (const match of text.matchAll(pattern)) {
    const name = match[2] ?? match[1] ?? "";
    if (seen.has(name) || (kind === "variable" && name !== name.toUpperCase())) continue;
    seen.add(name);
    const offset = match.index + match[0].lastIndexOf(name);
    for (; counted < offset; counted++) if (text[counted] === "\n") line++;
    const before = text.slice(Math.max(0, offset - 100), offset).split("\n");
    const head = `${before.at(-1)}${text.slice(offset, offset + 200).split("\n")[0]}`;
    file.parts.push({ kind, name, path: file.path, line, endLine: line, owner: file, head, body: "", parts: [] });
  }
}

function addKeys(owner: Declaration, data: Data | undefined, text: string): void {
  if (data?.kind === "list") for (const item of data.items) addKeys(owner, item, text);
  for (const { name, start, end, value } of entriesOf(data)) {
    // Another package in the place of a dependency is no rename.
    if (/dependenc|sources$/.test(owner.name) && owner.kind === "key" && !owner.name.startsWith("optional")) return;
    let key = owner.parts.find((part) => part.name === name);
    if (!key) {
      const line = text.slice(0, start).split("\n").length;
      const head = text.slice(end, Math.max(end, value.end) + 200);
      const lineEnd = head.indexOf("\n", Math.max(0, value.end - end - 1));
      const own = lineEnd < 0 ? head : head.slice(0, lineEnd);
      key = {
        kind: owner.name === "scripts" ? "script" : "key",
        name,
        path: owner.path,
        line,
        endLine: line,
        owner,
        head: own,
        body: "",
        parts: [],
      };
      owner.parts.push(key);
    }
    addKeys(key, value, text);
  }
}
