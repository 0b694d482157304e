import type { syntax } from "@internal/python-model";
import {
  absent,
  append,
  type Claimed,
  cite,
  claim,
  closestFirst,
  code,
  confirmed,
  type Description,
  didYouMean,
  folderOf,
  foundValue,
  listOf,
  type Place,
  type Repo,
  skipped,
  standIn,
} from "@internal/rule-kit";
import { fileHandling, type Tool, toolsIn } from "../../evidence/mcp-tools.ts";
import type { Model } from "../../evidence/python.ts";
import type { Snippet } from "../../languages/python/snippet.ts";
import { type Imported, type ToolCall, toolCallsIn } from "../../languages/python/tool-calls.ts";
import type { PageReading } from "./reading.ts";

const CALLS_TOOL = /call_tool\(|tool_name ?=/;
/** Keywords that clients take for themselves. */
const CLIENT_KEYWORD =
  /^(?:name|tool_name|arguments|timeout\w*|read_timeout_seconds|meta|raise_on_error|progress_\w+|task)$/;
const SHOWS_FAILURE = /unknown tool|not.?found|invalid.?arg|validation ?error|\bexcept\b|raises/i;
const ON_PURPOSE = /not_exist|non_?existent|^(?:unknown|missing|invalid|bad|no_such)(?:_|$)|^(?:tool_)?name$|^tool$/;

/** Checks the name and arguments of each MCP tool call against the server's `@mcp.tool` functions. */
export function checkToolCalls(whole: PageReading, snippets: readonly Snippet[], model: Model): void {
  const { page, repo, claims } = whole;
  if (!snippets.some(({ content }) => CALLS_TOOL.test(content.text))) return;
  // A page that declares tools may be calling its own.
  const declared = snippets.filter(({ content }) => /@[\w.]{1,80}\.tool\b/.test(content.text));
  const calls = toolCallsIn(snippets).filter(
    ({ name }) => !declared.some(({ content }) => content.text.includes(name)),
  );
  for (const call of calls) {
    const folder = serverFolderOf(call.client, model, page.folder);
    for (const one of folder === undefined ? [] : claimsOf(call, folder, repo)) append(claims, "python-calls", one);
  }
}

/** A client that only inherits `call_tool`, and lies beside a server, is that server's. */
function serverFolderOf(client: Imported | undefined, model: Model, from: string): string | undefined {
  const module = client && foundValue(model.importModule(client.module, from));
  const value = client && module && foundValue(module.member(client.name))?.value;
  if (value?.kind !== "class") return undefined;
  const folder = folderOf(value.cls.place.path);
  const isGeneral = value.cls.lineage.some(
    ({ def, place }) =>
      place.path.startsWith(folder) && def.body.some((node) => node.kind === "def" && node.name.text === "call_tool"),
  );
  return !isGeneral && value.cls.def.bases.length > 0 && toolsIn(model.tree, folder).tools.length > 0
    ? folder
    : undefined;
}

function* claimsOf(call: ToolCall, folder: string, repo: Repo): Generator<Claimed> {
  const { name, snippet } = call;
  const claimAt = ({ start, end }: syntax.Extent, place: Place, description: Description, rival?: string) =>
    claim({
      kind: "call of an MCP tool",
      basis: "form",
      at: snippet.content.span(start, end),
      answer: absent({ place }),
      rival: () => rival ?? (SHOWS_FAILURE.test(snippet.block.content.text) ? "the block shows a failure" : undefined),
      describe: () => description,
    });
  const at = snippet.content.span(call.at.start, call.at.end);
  const { tools, openAt } = toolsIn(repo, folder);
  const [tool, ...namesakes] = tools.filter((each) => each.name === name);
  if (tool) {
    yield confirmed(at, tool, name);
    for (const [extent, description] of namesakes.length === 0 ? misfitsOf(call, tool) : [])
      yield claimAt(extent, tool.place, description);
    return;
  }
  const path = openAt?.path ?? fileHandling(repo, folder, name);
  if (path) yield skipped(at, `it may be served by code that is not followed ${cite(openAt ?? { path })}`, name);
  else if (tools[0]) {
    const names = new Set(tools.map((each) => each.name));
    const hint = didYouMean(name, names) || `; it has ${listOf(closestFirst(name, names))}`;
    const description = { message: `The server has no tool ${code(name)}`, hint, fault: "no such tool" };
    const rival = standIn(name, "python") ?? (ON_PURPOSE.test(name) ? "it is wrong on purpose" : undefined);
    yield claimAt(call.at, { path: tools[0].place.path }, description, rival);
  }
}

function misfitsOf(
  { at, given, isComplete, snippet }: ToolCall,
  { name, parameters }: Tool,
): [syntax.Extent, Description][] {
  if (!given || !parameters) return [];
  const names = parameters.map((parameter) => parameter.name);
  const strays = given.filter(({ text }) => !names.includes(text) && !CLIENT_KEYWORD.test(text));
  if (strays.length > 0) {
    return strays.map((stray) => {
      const hint =
        didYouMean(stray.text, names) ||
        (names.length > 0 ? `; it takes ${listOf(closestFirst(stray.text, names))}` : "");
      const message = `The tool ${code(name)} takes no ${code(stray.text)}`;
      return [stray, { message, hint, fault: `no argument of ${name}` }];
    });
  }
  const missing = parameters.filter((each) => each.isRequired && !given.some(({ text }) => text === each.name));
  if (missing.length === 0 || !isComplete || /\.\.\.\s*[,)}]|# ?\.\.\./.test(snippet.content.text)) return [];
  const message = `The tool ${code(name)} needs ${listOf(missing.map((each) => code(each.name)))}`;
  return [[at, { message, fault: "missing an argument of the tool" }]];
}
