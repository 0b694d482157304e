import {
  type CodeBlock,
  groupBy,
  headingsAbove,
  limits,
  type Page,
  type Passage,
  type Repo,
  type Span,
} from "@internal/rule-kit";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { isSkipped } from "../../languages/markers.ts";
import { containerRunOf } from "../../languages/shell/containers.ts";
import { partOf, type ShellCommand, valuesOf } from "../../languages/shell/index.ts";

/** A place where a page presents a name as an environment variable. */
export interface Mention {
  readonly name: string;
  readonly at: Span;
  readonly source: Passage | CodeBlock;
  /** The image that it is passed to. */
  readonly image?: string | undefined;
}

export const NAME = "[A-Z][A-Z\\d]{0,40}(?:_{1,2}[A-Z\\d]{1,40}){1,12}";
const IS_NAME = new RegExp(`^${NAME}$`);
const ANY_NAME = new RegExp(`(?<![\\w<{./-])${NAME}(?![\\w*<{/]|[.-][a-z\\d])`, "g");
const MAY_HOLD_NAME = /[A-Z\d]_[A-Z\d]/;

const SAYS_VARIABLE =
  /\benv(?:ironment(?:al)?)?[ _.-]{0,2}var|\.env\b|variables? d['’e] ?(?:environnement|entorno)|umgebungsvariable|环境变量|環境変数|환경 ?변수/i;
const VARIABLE_COLUMN = /^(?:env|environment|variables?|variable name)$/i;
const SETTING_HEADING = /\b(?:config\w*|settings|environment)\b/i;
const SETS = /(?:\$|\b(?:[Ss]et|[Ss]etting|[Ee]xport) )$/;

const ASSIGNED = new RegExp(`^[ \\t]*(?:(?:export|ENV|setx?|\\$env:) ?)?(${NAME})=`, "gm");
const IN_YAML = new RegExp(`^[ \\t]+(?:- (?:name: )?)?["']?(${NAME})(?=[=:"']|$)`, "gm");
const IN_PYTHON = new RegExp(`(?:environ\\[|environ\\.setdefault\\(|putenv\\()["'](${NAME})["'](?:\\] *=[^=]|,)`, "g");
const PYTHON_MAPPING = /\b(?:env|envs|env_vars|environment) ?= ?\{[^{}]{0,5000}\}/g;
const MAPPING_KEY = new RegExp(`["'](${NAME})["'] ?:`, "g");
const YAML_MAPPING = /^([ \t]{0,80})(?:environment|env):[ \t]*\n(?:\1[ \t-].*\n){1,500}/gm;
const ASSIGNING_LANGUAGES = new Set("env dotenv properties dockerfile docker powershell ps1 pwsh bat cmd".split(" "));
const IMAGE_ARGUMENT = /\b(\w{1,80})\(\s{0,80}(?:image ?= ?)?["']([^"'\s]{1,200})["'][^()]*$/;

/** The first mention of each name in each block or passage. */
export function mentionsOn(page: Page, repo: Repo, imageCalls: readonly string[]): Mention[] {
  const sources = page.flow.filter(({ content }) => MAY_HOLD_NAME.test(content.text));
  if (sources.length === 0) return [];
  const inShell = commandsOf(page, repo).flatMap(inCommand);
  const inText = sources.flatMap((source) =>
    source.kind === "block" ? inBlock(source, imageCalls) : inPassage(source),
  );
  const mentions = [...inShell, ...inText].filter(({ name }) => IS_NAME.test(name));
  return [...groupBy(mentions, ({ source, name }) => `${source.line} ${name}`).values()].flatMap((all) => all[0] ?? []);
}

function inCommand(command: ShellCommand): Mention[] {
  const { source, assignments } = command;
  const { flags = [], image } = containerRunOf(command) ?? {};
  const passed = valuesOf(flags, "-e", "--env").map((word) => partOf(word, 0, word.value.search(/=|$/)));
  return [
    ...passed.map(({ value, span }) => ({ name: value, at: span, source, image: image?.value })),
    ...assignments.map(({ name }) => ({ name: name.value, at: name.span, source })),
  ];
}

function inPassage(source: Passage): Mention[] {
  const { content, cell, section } = source;
  const header = cell?.table.rows[0]?.[cell.column]?.content.text.trim() ?? "";
  const titles = headingsAbove(section).map(({ text }) => text);
  const isAboutVariables = [content.text, header, ...titles].some((text) => SAYS_VARIABLE.test(text));
  const isEntry = cell ? cell.column === 0 : source.item !== undefined || source.kind === "heading";
  const startsWithVariable = VARIABLE_COLUMN.test(header) || (isEntry && titles.some((at) => SETTING_HEADING.test(at)));
  return [...content.text.matchAll(ANY_NAME)].flatMap(({ 0: name, index }) => {
    const end = index + name.length;
    const isSet = content.text[end] === "=" || SETS.test(content.text.slice(Math.max(0, index - 12), index));
    const isVariable = isAboutVariables || isSet || (index === 0 && startsWithVariable);
    return isVariable ? { name, at: content.span(index, end), source } : [];
  });
}

function inBlock(source: CodeBlock, imageCalls: readonly string[]): Mention[] {
  const { language, content, lead } = source;
  const { text } = content;
  if (text.length > limits.blockCharacters || isSkipped(source)) return [];
  const matching = (pattern: RegExp, within = text, offset = 0): Mention[] =>
    Array.from(within.matchAll(pattern), ({ 0: whole, 1: name = "", index }) => {
      const start = offset + index + whole.indexOf(name);
      return { name, at: content.span(start, start + name.length), source };
    });

  if (/^(?:py|python3?|pycon)$/.test(language)) {
    const passed = [...text.matchAll(PYTHON_MAPPING)].flatMap(({ 0: mapping, index }) =>
      matching(MAPPING_KEY, mapping, index).map((key) => ({ ...key, image: imageInCall(text, index, imageCalls) })),
    );
    return [...matching(IN_PYTHON), ...passed];
  }
  if (/^ya?ml$/.test(language)) {
    return [...text.matchAll(YAML_MAPPING)].flatMap(({ 0: mapping, index }) => matching(IN_YAML, mapping, index));
  }
  const isDotenv =
    /^(?:|text|ini)$/.test(language) && SAYS_VARIABLE.test(`${lead?.content.text} ${source.info} ${text}`);
  return ASSIGNING_LANGUAGES.has(language) || isDotenv ? matching(ASSIGNED) : [];
}

/** The image that the Python call around this offset starts, if it calls one of `starters`. */
function imageInCall(text: string, offset: number, starters: readonly string[]): string | undefined {
  const [, callee = "", image] = IMAGE_ARGUMENT.exec(text.slice(Math.max(0, offset - 400), offset)) ?? [];
  return starters.includes(callee) ? image : undefined;
}
