import { isTestFile, query, type Repo } from "@internal/rule-kit/workspace";
import { Scan } from "./scan.ts";

/** What a search of the repo may ask of one Python file. It says where to look, and proves nothing. */
export interface FileFacts extends Pick<Scan, "definitions" | "imports" | "upperCases"> {
  /** The long flags that it seems to declare. */
  readonly flags: readonly string[];
  /**
   * The environment variables that it may read. One that starts or ends with `_` is part of a name that it builds,
   * and an empty one stands for any name.
   */
  readonly variables: readonly string[];
  /** Whether it defines what looks like a pydantic settings class. */
  readonly hasSettings: boolean;
  /** The long lists are texts with one entry a line, which cost far less than sets to keep and to store. */
  readonly calls: string;
  readonly strings: string;
}

/** The Python files under a folder, without tests. */
export const sourcesUnder = query("sources under a folder", (repo, folder: string) =>
  repo.filesUnder(folder).filter((path) => path.endsWith(".py") && !isTestFile(path)),
);

/** A file that is large or not UTF-8 has facts too. Undefined if there is no such file, or it cannot be read at all. */
export const fileFacts = query("facts of a python file", (repo, path: string): FileFacts | undefined => {
  const text = repo.readLoosely(path);
  if (text.kind !== "found") return undefined;
  const scan = new Scan(text.value.replaceAll("\r", ""));
  const { definitions, imports, upperCases } = scan;
  const hasSettings = definitions.some(({ bases }) => bases.some((base) => base.endsWith("Settings")));
  const [calls, strings] = [[...scan.calls].join("\n"), [...scan.strings].join("\n")];
  const flags = flagsIn(text.value, scan, calls, strings);
  const variables = variablesIn(text.value, scan, hasSettings, strings);
  // A copy, because a slice of a string keeps the whole file in memory.
  return structuredClone({ definitions, imports, upperCases, flags, variables, hasSettings, calls, strings });
});

/**
 * The strings of a file that hold `part`. `givenTo` is the function that takes one first, or the name that it is
 * assigned to. Else it is `+`, `docstring` or nothing.
 */
export function stringsWith(repo: Repo, path: string, part: string): { text: string; givenTo: string }[] {
  const strings = fileFacts(repo, path)?.strings;
  return (strings?.includes(part) ? strings.split("\n") : []).flatMap((line) => {
    const [text = "", givenTo = ""] = line.includes(part) ? line.split("\t") : [];
    return text.includes(part) ? { text, givenTo } : [];
  });
}

/** Whether the text is a whole string of a file. */
export const quotes = (repo: Repo, path: string, text: string): boolean =>
  stringsWith(repo, path, text).some((string) => string.text === text);

const DECLARES_FLAGS = /(?:add_argument|[oO]ption)$/m;
/** click writes a flag and its opposite as `--color/--no-color`. */
const FLAG = /(?<=^|\/)--[a-z][\w-]*(?=[\t/])/gm;
/** These libraries make a flag of each parameter or field, and so does the `HfArgumentParser` of transformers. */
const DERIVES_FLAGS = /^(?:typer|tyro|fire|cyclopts|simple_parsing)\b/;

function flagsIn(text: string, { imports, annotated }: Scan, calls: string, strings: string): string[] {
  const flags = new Set(DECLARES_FLAGS.test(calls) ? strings.match(FLAG) : []);
  if (text.includes("HfArgumentParser") || imports.some((at) => at.isTopLevel && DERIVES_FLAGS.test(at.module)))
    for (const name of annotated) flags.add(`--${name}`).add(`--${name.replaceAll("_", "-")}`);
  return [...flags];
}

/** `"APP_PORT"`, `$APP_PORT`, `APP_PORT=80` or `APP_{key}`, also in a script or a usage note that the file holds. */
const VARIABLE =
  /\b[A-Z](?:(?<=(?:["'$]|\$\{).)[A-Z\d]*_[A-Z\d_]*(?<!_)\b|[A-Z\d]*_[A-Z\d_]*(?:(?<!_)(?=["']| ?=)|(?<=_)(?=[{%$])))/g;
/** `"APP_" + key`, and `f"{vendor}_API_KEY"` or `vendor + "_API_KEY"`. */
const NAME_START = /\b[A-Z][A-Z\d_]*_(?=\t)/g;
const NAME_END = /(?<=\}|%s)_[A-Z][A-Z\d_]*(?=\t)|^_[A-Z][A-Z\d_]*(?=\t\+)/gm;
const NAMED_PREFIX = /^[A-Z][A-Z\d_]*(?=\t(?:\w*(?:prefix|PREFIX)|startswith))/gm;
/** On a line that upper-cases: `f"app_{key}"`, or with no known start `f"{prefix}_{key}"` and `"_".join(words)`. */
const COMPOSED = /["'](?:([a-z]\w*_)\{|\{[^{}]*\}_+\{|_["']\.join\()/;

function variablesIn(text: string, { annotated }: Scan, hasSettings: boolean, strings: string): string[] {
  const variables = new Set(text.match(VARIABLE));
  for (const name of annotated) if (/^[A-Z][A-Z\d]*(?:_+[A-Z\d]+)+$/.test(name)) variables.add(name);
  const readsEnvironment = /environ|getenv|envvar/i.test(text);
  if (readsEnvironment) for (const end of strings.match(NAME_END) ?? []) variables.add(end);
  // A settings class says exactly what follows its prefix.
  if (hasSettings) return [...variables];
  const starts = [...(strings.match(NAME_START) ?? []), ...((readsEnvironment && strings.match(NAMED_PREFIX)) || [])];
  for (const line of readsEnvironment ? text.split("\n") : []) {
    const composed = line.includes(".upper()") && COMPOSED.exec(line);
    if (composed) variables.add(composed[1]?.toUpperCase() ?? "");
  }
  for (const start of starts) variables.add(start.replace(/_?$/, "_"));
  return [...variables];
}
