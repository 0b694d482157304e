import {
  argumentOf,
  fileFacts,
  isSampleFile,
  lastName,
  type Place,
  projectsAround,
  sourceFile,
  sourcesUnder,
  stringOf,
  stringsWith,
  type syntax,
  walk,
} from "@internal/python-model";
import { folderOf, foundValue, query } from "@internal/rule-kit";

export interface Tool {
  readonly name: string;
  /** Undefined if it may take any arguments. */
  readonly parameters: readonly { readonly name: string; readonly isRequired: boolean }[] | undefined;
  readonly place: Place;
}

export interface Tools {
  readonly tools: readonly Tool[];
  /** Where the server may get tools whose names are not written out. */
  readonly openAt: Place | undefined;
}

const MAY_REGISTER =
  /(?:\.(?:tool|add_tool|import_server|as_proxy|from_openapi|from_fastapi)|@\w+\.(?:call_tool|list_tools)|FastMCP)$/m;
const REGISTERS = /^(?:tool|add_tool|add_provider|import_server|mount|as_proxy|from_openapi|from_fastapi)$/;

const toolsInFile = query("MCP tools in a file", (repo, path: string): Tools => {
  const facts = fileFacts(repo, path);
  if (facts && !MAY_REGISTER.test(facts.calls)) return { tools: [], openAt: undefined };
  const file = foundValue(sourceFile(repo, path));
  if (!file) return { tools: [], openAt: { path } };
  const tools: Tool[] = [];
  const decorators = new Set<syntax.Node>();
  let openAt: Place | undefined;
  walk(file.body, (node) => {
    if (node.kind === "call" && !decorators.has(node)) {
      const isMethod = node.callee.kind === "attribute" && REGISTERS.test(node.callee.name.text);
      if (isMethod || (lastName(node) === "FastMCP" && argumentOf(node, "tools"))) openAt ??= file.placeOf(node.start);
    }
    for (const decorator of node.kind === "def" ? node.decorators : []) {
      const callee = decorator.kind === "call" ? decorator.callee : decorator;
      if (node.kind !== "def" || callee.kind !== "attribute") continue;
      const place = file.placeOf(node.name.start);
      if (/^(?:call_tool|list_tools)$/.test(callee.name.text)) openAt ??= place;
      if (callee.name.text !== "tool") continue;
      decorators.add(decorator);
      const given = decorator.kind === "call" ? argumentOf(decorator, "name", 0) : undefined;
      const name = given ? stringOf(given) : node.name.text;
      if (name) tools.push({ name, parameters: parametersOf(node, file.text), place });
      else openAt ??= place;
    }
  });
  return structuredClone({ tools, openAt });
});

/** The server fills in `self` and a `Context` itself. */
function parametersOf({ decorators, parameters }: syntax.FunctionDef, source: string): Tool["parameters"] {
  const written = source.slice(parameters[0]?.name.start ?? 0, parameters.at(-1)?.name.end ?? 0);
  const lastText = [parameters.at(-1)?.annotation, parameters.at(-1)?.initial].map((at) =>
    source.slice(at?.start ?? 0, at?.end ?? 0),
  );
  const isRenamed = /alias ?=/.test(written + lastText.join(""));
  if (decorators.length > 1 || isRenamed || parameters.some(({ passing }) => passing.startsWith("*"))) return undefined;
  return parameters.flatMap(({ name, annotation, initial }) => {
    const type = source.slice(annotation?.start ?? 0, annotation?.end ?? 0);
    const isFilled = name.text === "self" || /Context\b/.test(type);
    return isFilled ? [] : { name: name.text, isRequired: !initial && !type.includes("default") };
  });
}

/** The source files under a folder, without its samples and the projects inside it. */
const ownFilesIn = query("own source files", (repo, folder: string): string[] => {
  const projectOf = (at: string) => projectsAround(repo, at)[0]?.folder;
  const prefix = folder && `${folder}/`;
  return sourcesUnder(repo, folder).filter(
    (path) => !isSampleFile(path.slice(prefix.length)) && projectOf(folderOf(path)) === projectOf(folder),
  );
});

/** The tools that the code under a folder declares with `@server.tool`. */
export const toolsIn = query("MCP tools", (repo, folder: string): Tools => {
  const files = ownFilesIn(repo, folder).map((path) => toolsInFile(repo, path));
  return { tools: files.flatMap(({ tools }) => tools), openAt: files.find(({ openAt }) => openAt)?.openAt };
});

const ONLY_CALLS = /^(?:docstring|\w*call_tool|tool_name)$/;

/** A file under the folder that compares something with this name, and so may answer such a call by hand. */
export const fileHandling = query("file that handles a tool", (repo, folder: string, name: string) =>
  ownFilesIn(repo, folder).find((path) =>
    stringsWith(repo, path, name).some(({ text, givenTo }) => text === name && !ONLY_CALLS.test(givenTo)),
  ),
);
