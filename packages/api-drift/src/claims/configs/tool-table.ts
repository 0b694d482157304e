import {
  code,
  foldName,
  foundValue,
  identityOf,
  type Page,
  type Repo,
  type Verdict,
  verdict,
} from "@internal/rule-kit";
import { isSkipped } from "../../languages/markers.ts";

const MISTYPED_HEADER = /^[ \t]*\[{1,2}([Tt]ools|Tool)\.([\w-]{1,100})[\].]/dgm;
const TOOL_HEADER = /\[tool\.([\w-]{1,100})[\].]/g;

const toolsIn = (texts: readonly string[]) =>
  new Set(texts.flatMap((text) => Array.from(text.matchAll(TOOL_HEADER), ([, name = ""]) => name)));

/** Reports `[tools.kiln]`, where the project's manifest or the page has its settings under `[tool.kiln]`. */
export function judgeToolTables(page: Page, repo: Repo): Verdict[] {
  const texts = page.blocks.flatMap((block) => (block.language === "toml" && !isSkipped(block) ? block.content : []));
  let known: ReadonlySet<string> | undefined;
  return texts.flatMap((content) =>
    [...content.text.matchAll(MISTYPED_HEADER)].flatMap(({ 1: table = "", 2: name = "", indices }) => {
      if (!identityOf(repo).names.has(foldName(name))) return [];
      known ??= toolsIn([foundValue(repo.read("pyproject.toml")) ?? "", ...texts.map(({ text }) => text)]);
      if (!known.has(name)) return [];
      const message = `The project's settings are under ${code(`[tool.${name}]`)}, not ${code(`[${table}.${name}]`)}`;
      return verdict.wrong(content.span(...(indices?.[1] ?? [0, 0])), message, { fault: `not the table of ${name}` });
    }),
  );
}
