import { argumentOf, lastName, nodesIn, stringOf, type syntax } from "@internal/python-model";
import { type CodeBlock, type HubName, isHubName, type Page, partAt, type Span } from "@internal/rule-kit";
import { hasSkipMarker } from "../../languages/markers.ts";
import { type Snippet, snippetsOf } from "../../languages/python/snippet.ts";
import { names } from "../../languages/shell/index.ts";

/** What a call may take, each with the kinds of repo to look for. */
const KINDS = {
  model: ["model"],
  dataset: ["dataset"],
  space: ["space"],
  /** A Space that has to run. */
  app: ["space"],
  /** A Space's Docker image is named like its subdomain, so `acme/maze-env` finds the image of `acme/maze_env`. */
  image: ["space", "subdomain"],
  any: ["space", "model", "dataset"],
} as const;
type CallKind = keyof typeof KINDS;
export const CALL_KINDS = Object.keys(KINDS) as CallKind[];
export type Calls = Readonly<Record<string, CallKind>>;

/** An id as a Space's subdomain spells it. */
export const folded = (id: string): string => id.toLowerCase().replace(/[^a-z\d]+/g, "-");

/** A repo of the Hub, as a page names it. */
export interface Mention {
  readonly id: string;
  /** It exists if it is any of these. */
  readonly kinds: readonly HubName["kind"][];
  readonly at: Span;
  /** Whether the reader uses the running Space. Its files can be read and installed at any stage. */
  readonly needsApp: boolean;
  /** The call that takes the id, unless it is in an address. */
  readonly call?: syntax.Call;
}

export function mentionsOn(page: Page, calls: Calls): Mention[] {
  const snippets = page.blocks.filter(({ content }) => content.text.includes("/")).flatMap(snippetsOf);
  // ModelScope has calls of the same names, for a hub of its own.
  const isOtherHub = page.lines.some((line) => /\b(?:from|import) modelscope\b|_USE_MODELSCOPE/.test(line));
  const inCalls = isOtherHub ? [] : snippets.flatMap((snippet) => callsIn(snippet, calls));
  return [...page.lines.flatMap(addressesIn), ...inCalls].filter(({ id, kinds: [kind = "model"], at }) => {
    const part = partAt(page, at);
    return isHubName({ kind, id }) && !(part?.kind === "block" && isLeftAlone(part, id)) && !isInComment(page, at);
  });
}

/** A transcript prints what its author's account gave, such as the address of a new repo. */
const isLeftAlone = (block: CodeBlock, id: string) =>
  hasSkipMarker(block) ||
  (/^[ \t]*>>> /m.test(block.content.text) &&
    snippetsOf(block).some(({ content, isArgument }) => !isArgument && !content.text.includes(id)));

const isInComment = ({ comments }: Page, at: Span) =>
  comments.some(({ content, line, endLine }) => {
    if (at.line < line || at.line > endLine) return false;
    const [first, last] = [content.span(0, 1), content.span(content.text.length - 1, content.text.length)];
    return (at.line > first.line || at.column >= first.column) && (at.line < last.line || at.column <= last.column);
  });

const REPO_URL =
  /(?<![\w.-])(?:(?:www\.)?(?:huggingface|hf)\.co[/:](?!\d+\/)|hf:\/\/)(?:(model|dataset|space)s\/)?([\w.-]+\/[\w.-]+)/dg;
const SPACE_URL = /(?<=\/\/)([a-z\d]+(?:-[a-z\d]+)+)\.hf\.space(?![\w-]|\.\w)/gi;
/** `…/acme/model-{size}` and `…/acme/model...` show only the start of a name. */
const GOES_ON = /^(?:[{$%…]|\*(?!\*)|<(?!\/|br)|\\_|\[)/;

/** The example of a private function, such as `_is_hub_url("https://…")`, shows only the form of an address. */
const IN_PRIVATE_CALL = /\b_\w+\(["']https?:\/\/$/;

/** Pages of the site whose address looks like a model's. */
const SITE_PAGES = names(`api api-inference avatars blog brand buckets changelog chat cli collections containers course
  dataset datasets docs enterprise front hardware inference inference-endpoints jobs join kernels landing learn login mcp metrics
  model models new new-space oauth organizations papers playground posts pricing settings space spaces storage support tasks
  transformers users`);
/** What follows an owner, or an old id without one, as in `huggingface.co/gpt2/resolve/main`. */
const TABS =
  names(`activity blob buckets collections commit commits datasets discussions embed models papers raw resolve
  settings spaces tree viewer`);

function addressesIn(text: string, index: number): Mention[] {
  if (!text.includes("hf") && !text.includes("huggingface.co")) return [];
  const at = (start: number, id: string) => ({ line: index + 1, column: start + 1, length: id.length });
  const before = (start: number) => text.slice(Math.max(0, start - 80), start);
  const matchesOf = (url: RegExp) =>
    [...text.matchAll(url)].filter(({ index }) => !IN_PRIVATE_CALL.test(before(index)));
  const repos = matchesOf(REPO_URL).flatMap((match): Mention[] => {
    const [whole, kind = "model", written = ""] = match;
    // In `_https://…/acme/maze_`, the last `_` closes the emphasis.
    const isEmphasised = /(?<!\w)_{1,3}[^\s_]/.test(before(match.index + 1));
    const id = (isEmphasised ? written.replace(/_{1,3}\.?$/, "") : written).replace(/(?:\.git)?\.?$/, "");
    const [owner = "", name = ""] = id.split("/");
    const rest = text.slice(match.index + whole.length);
    if (SITE_PAGES.has(owner) || TABS.has(name) || GOES_ON.test(rest)) return [];
    const isGit = /\bgit[ +@]/.test(before(match.index)) || /\.git\.?$/.test(written);
    // Without a scheme it is an `hf://` path or the Space's Docker image.
    const needsApp = !isGit && text.startsWith("//", match.index - 2) && !/^(?:\/\w|\?duplicate)/.test(rest);
    return [{ id, kinds: [kind as HubName["kind"]], at: at(match.indices?.[2]?.[0] ?? 0, id), needsApp }];
  });
  const apps = matchesOf(SPACE_URL).map(
    ({ 1: id = "", index }): Mention => ({
      id: id.toLowerCase(),
      kinds: ["subdomain"],
      at: at(index, id),
      needsApp: true,
    }),
  );
  return [...repos, ...apps];
}

const ID_KEYWORDS = ["repo_id", "pretrained_model_name_or_path", "path", "space_id"];
const COLLECTION = /-[\da-f]{24}$/;

function callsIn({ body, content }: Snippet, calls: Calls): Mention[] {
  const assignments = nodesIn(body, "assign");
  /** A variable stands for the value that the snippet last gave it. */
  const resolved = (it: syntax.Expression | undefined) =>
    it?.kind === "name"
      ? assignments.findLast(
          ({ targets, end }) => end <= it.start && targets.some((to) => to.kind === "name" && to.id === it.id),
        )?.value
      : it;
  const byPlace = new Map<number, Mention>();
  for (const call of nodesIn(body, "call")) {
    const name = lastName(call.callee) ?? "";
    if (!Object.hasOwn(calls, name) || argumentOf(call, "endpoint")) continue;
    const value = resolved(ID_KEYWORDS.map((keyword) => argumentOf(call, keyword)).find(Boolean) ?? call.args[0]);
    const id = stringOf(value);
    if (!value || !id || content.text.slice(value.start + 1, value.end - 1) !== id) continue;
    if (COLLECTION.test(id)) continue;
    const type = argumentOf(call, "repo_type");
    const takes = (type ? KINDS.any.find((kind) => kind === stringOf(resolved(type))) : calls[name]) ?? "any";
    const kinds = KINDS[takes].filter((kind) => kind !== "subdomain" || id.includes("-"));
    const at = content.span(value.start + 1, value.end - 1);
    byPlace.set(value.start, { id, kinds, at, needsApp: takes === "app", call });
  }
  return [...byPlace.values()];
}
