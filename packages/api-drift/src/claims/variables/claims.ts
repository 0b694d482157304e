import {
  type CodeBlock,
  headingsAbove,
  limits,
  type Page,
  type Passage,
  type Repo,
  type Span,
} from "@internal/rule-kit";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { isSkipped } from "../../languages/markers.ts";
import { containerClaims, imageInCall } from "./images.ts";

/** A place where a page presents a name as an environment variable. */
export interface Claim {
  readonly name: string;
  readonly at: Span;
  readonly source: Passage | CodeBlock;
  /** The image that it is passed to. */
  readonly image?: string | undefined;
  /** The table, list or run of headings in which it is an entry. */
  readonly list?: object | undefined;
}

export const NAME = "[A-Z][A-Z\\d]{0,40}(?:_{1,2}[A-Z\\d]{1,40}){1,12}";
const IS_NAME = new RegExp(`^${NAME}$`);
const ANY_NAME = new RegExp(`(?<![\\w<{./-])${NAME}(?![\\w*<{/]|[.-][a-z\\d])`, "g");
const MAY_HOLD_NAME = /[A-Z\d]_[A-Z\d]/;

const SAYS_VARIABLE =
  /\benv(?:ironment(?:al)?)?[ _.-]{0,2}var|\.env\b|variables? d['’e] ?(?:environnement|entorno)|umgebungsvariable|环境变量|環境変数|환경 ?변수/i;
const VARIABLE_COLUMN = /^(?:env|environment|variables?|variable name)$/i;
const SETTING_HEADING = /\b(?:config\w*|settings|environment)\b/i;

const ASSIGNED = new RegExp(`^[ \\t]*(?:(?:export|ENV|setx?|\\$env:) ?)?(${NAME})=`, "gm");
/** A program prints its variables, one a line, with their values. */
const PRINTED = new RegExp(`^[ \\t]{0,8}(?:- )?(${NAME}): `, "gm");
const PRINTING_LANGUAGES = /^(?:|text|txt|console|(?:ba|z)?sh|shell)$/;
const LEAST_PRINTED = 3;
const IN_YAML = new RegExp(`^[ \\t]+(?:- (?:name: )?)?["']?(${NAME})(?=[=:"']|$)`, "gm");
const IN_PYTHON = new RegExp(`(?:environ\\[|environ\\.setdefault\\(|putenv\\()["'](${NAME})["'](?:\\] *=[^=]|,)`, "g");
const PYTHON_MAPPING = /\b(?:env|envs|env_vars|environment) ?= ?\{[^{}]{0,5000}\}/g;
const MAPPING_KEY = new RegExp(`["'](${NAME})["'] ?:`, "g");
const YAML_MAPPING = /^([ \t]{0,80})(?:environment|env|variables):[ \t]*\n(?:\1[ \t-].*\n){1,500}/gm;
const ASSIGNING_LANGUAGES = new Set("env dotenv properties dockerfile docker powershell ps1 pwsh bat cmd".split(" "));

/** One claim for each name in each block or passage. */
export function claimsOn(page: Page, repo: Repo, imageCalls: readonly string[]): Claim[] {
  const sources = page.flow.filter(({ content }) => MAY_HOLD_NAME.test(content.text));
  if (sources.length === 0) return [];
  const inShell = commandsOf(page, repo).flatMap((command): Claim[] => [
    ...containerClaims(command),
    ...command.assignments.map(({ name }) => ({ name: name.value, at: name.span, source: command.source })),
  ]);
  const inText = sources.flatMap((source) =>
    source.kind === "block" ? inBlock(source, imageCalls) : inPassage(source),
  );
  const claims = new Map<string, Claim>();
  for (const claim of [...inShell, ...inText].filter(({ name }) => IS_NAME.test(name))) {
    const key = `${claim.source.line} ${claim.name}`;
    const first = claims.get(key);
    claims.set(key, { ...(first ?? claim), list: first?.list ?? claim.list });
  }
  return [...claims.values()];
}

function inPassage(source: Passage): Claim[] {
  const { content, cell, section } = source;
  const headers = cell?.table.rows[0]?.map((at) => at.content.text.trim()) ?? [];
  const titles = headingsAbove(section).map(({ text }) => text);
  const header = headers[cell?.column ?? 0] ?? "";
  const isAboutSettings = titles.some((text) => SETTING_HEADING.test(text));
  const isListing =
    [header, ...titles].some((text) => SAYS_VARIABLE.test(text)) || (VARIABLE_COLUMN.test(header) && isAboutSettings);
  const saysSo = SAYS_VARIABLE.test(content.text);
  return [...content.text.matchAll(ANY_NAME)].flatMap(({ 0: name, index }) => {
    const before = content.text.slice(Math.max(0, index - 12), index);
    const isSet =
      content.text[index + name.length] === "=" || /(?:\$|\b(?:[Ss]et|[Ss]etting|[Ee]xport) )$/.test(before);
    const isEntry =
      index === 0 && (cell ? VARIABLE_COLUMN.test(header) || SAYS_VARIABLE.test(header) || cell.column === 0 : true);
    const list = isEntry
      ? (cell?.table ?? source.item?.siblings ?? (source.kind === "heading" ? section?.parent : undefined))
      : undefined;
    if (!isListing && !saysSo && !isSet && !(list && (isAboutSettings || VARIABLE_COLUMN.test(header)))) return [];
    return { name, at: content.span(index, index + name.length), source, list: isListing ? list : undefined };
  });
}

function inBlock(source: CodeBlock, imageCalls: readonly string[]): Claim[] {
  const { language, content, lead } = source;
  const { text } = content;
  if (text.length > limits.blockCharacters || isSkipped(source)) return [];
  const matching = (pattern: RegExp, within = text, offset = 0): Claim[] =>
    Array.from(within.matchAll(pattern), ({ 0: whole, 1: name = "", index }) => {
      const start = offset + index + whole.indexOf(name);
      return { name, at: content.span(start, start + name.length), source };
    });

  if (/^(?:py|python3?|pycon)$/.test(language)) {
    const passed = [...text.matchAll(PYTHON_MAPPING)].flatMap(({ 0: mapping, index }) =>
      matching(MAPPING_KEY, mapping, index).map((claim) => ({ ...claim, image: imageInCall(text, index, imageCalls) })),
    );
    return [...matching(IN_PYTHON), ...passed];
  }
  if (/^ya?ml$/.test(language)) {
    return [...text.matchAll(YAML_MAPPING)].flatMap(({ 0: mapping, index }) => matching(IN_YAML, mapping, index));
  }
  const isDotenv =
    /^(?:|text|ini)$/.test(language) && SAYS_VARIABLE.test(`${lead?.content.text} ${source.info} ${text}`);
  if (ASSIGNING_LANGUAGES.has(language) || isDotenv) return matching(ASSIGNED);
  const printed = PRINTING_LANGUAGES.test(language) ? matching(PRINTED) : [];
  return printed.length >= LEAST_PRINTED ? printed.map((claim) => ({ ...claim, list: source })) : [];
}
