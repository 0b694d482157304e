import {
  asideAt,
  asideOfBlock,
  type CodeBlock,
  digest,
  fileShownBy,
  limits,
  type PageInRepo,
  purposeOf,
  replace,
  safe,
  type Verdict,
  verdict,
} from "@internal/rule-kit";
import { type DataFormat, dataFormatOf, dataOfBlock } from "../../languages/data/index.ts";
import { isSkipped } from "../../languages/markers.ts";
import { type Diagnosis, lineAt } from "./fault.ts";
import { diagnoseJson, isJson } from "./json.ts";
import { diagnoseToml } from "./toml.ts";
import { diagnoseYaml } from "./yaml.ts";

/** Files and editors that read JSON with comments and trailing commas. */
const READS_JSONC =
  /\.jsonc\b|\.json5\b|[tj]sconfig|devcontainer|\.vscode|\b(?:vs ?code|visual studio code|zed|jsonc|json5)\b/i;
/** A block that shows such a file has its label only for the colours. */
const OTHER_FILE = /\.(?:ini|cfg|conf|env|properties|j2|jinja2?|tmpl|tpl|template|js|ts|py)$/;

const PROMPT = /^\s*(?:\$|>>>|%) \w/;

/** Telling a fault from a sketch takes several parses. */
const LONGEST_DIAGNOSED = 20_000;

/** Whether a block that is labelled JSON, YAML or TOML parses, and if not, whether it was meant to. */
export function judgeBlock(block: CodeBlock, context: PageInRepo): Verdict[] {
  const format = dataFormatOf(block.language);
  const { content, opening } = block;
  if (!format || isSkipped(block) || !content.text.trim()) return [];
  const name = format.toUpperCase();
  const leftAlone = (why: string) => [verdict.unknown(opening, `The block is not checked as ${name}: ${why}`)];
  if (content.text.length > limits.blockCharacters)
    return leftAlone(`it is longer than the limit of ${limits.blockCharacters} characters`);
  if (format === "json" ? isJson(content.text) : dataOfBlock(block))
    return [verdict.checked(opening, `The block is valid ${name}`)];

  if (OTHER_FILE.test(fileShownBy(block) ?? "")) return leftAlone("it shows a file of another kind");
  if (PROMPT.test(content.text)) return leftAlone("it is a command with its output");
  if (content.text.length > LONGEST_DIAGNOSED)
    return leftAlone(`it does not parse, but is longer than the limit of ${LONGEST_DIAGNOSED} characters`);
  const diagnosis = diagnose(block, format);
  if ("excuse" in diagnosis) return leftAlone(diagnosis.excuse);
  const purpose = purposeOf(context.page, block);
  if (purpose?.kind === "output") return leftAlone(`it is output ("${purpose.words}")`);
  if (!purpose && diagnosis.faults.some(({ isLoose }) => isLoose))
    return leftAlone("it is loosely written, and the page does not have the reader paste it");
  return diagnosis.faults.flatMap(({ start, end, message, replacement }) => {
    const at = content.span(start, end);
    const aside = asideAt(context, at) ?? asideOfBlock(context, block);
    if (aside) return leftAlone(aside.why);
    return verdict.wrong(at, `This is not valid ${name}: ${message}`, {
      fault: `invalid ${name} #${digest(lineAt(content.text, start).text)}`,
      cause: `invalid ${name} #${digest(content.text)}`,
      fix: replacement === undefined ? undefined : safe(replace(at, replacement)),
    });
  });
}

function diagnose({ content: { text }, info, lead, section }: CodeBlock, format: DataFormat): Diagnosis {
  if (format === "yaml") return diagnoseYaml(text);
  if (format === "toml") return diagnoseToml(text);
  return diagnoseJson(text, READS_JSONC.test([info, lead?.content.text, section?.text].join(" ")));
}
