import { argumentOf, lastName, nodesIn, stringOf } from "@internal/python-model";
import { joinPath, type Page, perPage, type Repo, standIn } from "@internal/rule-kit";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { snippetsOf } from "../../languages/python/snippet.ts";
import { folded, type Mention } from "./mentions.ts";

const ANY_OWNER =
  /^(?:.|you|(?:hf[-_]?)?(?:user|org|organi[sz]ation|owner|namespace|account|team)(?:[-_]?(?:name|id))?)$/i;
const MAKES = /(?:^|[-_])(?:push|upload|create|duplicate|move|delete|save)(?:$|[-_])/;
const DESTINATION = /^(?:hub_model_id|output_dir|local_dir|save_dir)$/;

/** Why an id may be meant for something else than a public repo. The Hub is then not asked about it. */
export function whyNotPublic({ id, at, call }: Mention, page: Page, repo: Repo): string | undefined {
  const [owner = "", name = ""] = id.split(id.includes("/") ? "/" : /-(.*)/);
  const placeholder = standIn(owner, "python") ?? standIn(name, "python");
  if (placeholder || ANY_OWNER.test(owner)) return "it looks like a placeholder";
  if (/\s#.*\byour\b/i.test(page.lines[at.line - 1]?.slice(at.column, at.column + 300) ?? ""))
    return "its comment hands it to the reader";
  const made = madeOn(page, repo);
  if (made.has(folded(id)) || made.has(folded(name))) return "the page has the reader create it";
  if (!call) return undefined;
  if (argumentOf(call, "token")) return "the call passes a token, so it may be private";
  const isLocal = ["", page.folder].some((folder) => repo.kind(joinPath(folder, id) ?? id) !== "absent");
  return isLocal || made.has(folded(owner)) ? "it may be a local path" : undefined;
}

/** What the page's calls and commands push, upload or save to. */
const madeOn = perPage((page: Page, repo: Repo) => {
  const inCalls = page.blocks
    .flatMap(snippetsOf)
    .flatMap(({ body }) => nodesIn(body, "call"))
    .flatMap(({ callee, args, keywords }) => {
      const makes = MAKES.test(lastName(callee) ?? "");
      const named = keywords.filter(({ name }) => makes || DESTINATION.test(name?.text ?? ""));
      return [...(makes ? args : []), ...named.map(({ value }) => value)].flatMap((it) => stringOf(it) ?? []);
    });
  const inCommands = commandsOf(page, repo).flatMap(({ words }) => {
    const values = words.flatMap(({ value }) => value.split("="));
    const isDestination = (flag = "") => DESTINATION.test(flag.replace(/^--/, "").replaceAll("-", "_"));
    return values.slice(0, 3).some((it) => MAKES.test(it))
      ? values
      : values.filter((_, at) => isDestination(values[at - 1]));
  });
  return new Set([...inCalls, ...inCommands].map((id) => folded(id.replace(/^\.\/|\/$/g, ""))));
});
