import {
  type Answer,
  absent,
  type Claim,
  type Closed,
  type CodeBlock,
  type Confirmed,
  claim,
  digest,
  fileShownBy,
  found,
  limits,
  type Page,
  purposeOf,
  replace,
  type Span,
  safe,
  unknown,
} from "@internal/rule-kit";
import { type DataFormat, dataFormatOf, dataOfBlock } from "../../languages/data/index.ts";
import { isSkipped } from "../../languages/markers.ts";
import { type Diagnosis, type Fault, lineAt } from "./fault.ts";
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

/** A block that is labelled JSON, YAML or TOML claims to parse. Each of its faults refutes that at its own place. */
export function blockClaims(block: CodeBlock, page: Page): Claim[] {
  const format = dataFormatOf(block.language);
  const { content, opening } = block;
  if (!format || isSkipped(block) || !content.text.trim()) return [];
  const name = format.toUpperCase();
  const claimAt = (at: Span, answer: Answer<Confirmed, Closed & { fault: Fault }>, rival?: () => string | undefined) =>
    claim({
      kind: `${name} block`,
      basis: "form",
      at,
      answer,
      rival: () => rival?.(),
      describe: ({ fault: { start, message, replacement } }) => ({
        message: `This is not valid ${name}: ${message}`,
        fault: `invalid ${name} #${digest(lineAt(content.text, start).text)}`,
        cause: `invalid ${name} #${digest(content.text)}`,
        fix: replacement === undefined ? undefined : safe(replace(at, replacement)),
      }),
    });
  const diagnosis = diagnose(block, format);
  if ("why" in diagnosis) return [claimAt(opening, diagnosis)];
  const { faults } = diagnosis;
  if (faults.length === 0) return [claimAt(opening, found({}))];
  const place = { path: page.path };
  return faults.map((fault) =>
    claimAt(content.span(fault.start, fault.end), absent({ place, fault }), () => whyOnlyShown(page, block, faults)),
  );
}

function diagnose(block: CodeBlock, format: DataFormat): Diagnosis {
  const { content, info, lead, section } = block;
  const { text } = content;
  if (text.length > limits.blockCharacters)
    return unknown(`it is longer than the limit of ${limits.blockCharacters} characters`);
  if (format === "json" ? isJson(text) : dataOfBlock(block)) return { faults: [] };
  if (OTHER_FILE.test(fileShownBy(block) ?? "")) return unknown("it shows a file of another kind");
  if (PROMPT.test(text)) return unknown("it is a command with its output");
  if (text.length > LONGEST_DIAGNOSED)
    return unknown(`it does not parse, but is longer than the limit of ${LONGEST_DIAGNOSED} characters`);
  if (format === "yaml") return diagnoseYaml(text);
  if (format === "toml") return diagnoseToml(text);
  return diagnoseJson(text, READS_JSONC.test([info, lead?.content.text, section?.text].join(" ")));
}

function whyOnlyShown(page: Page, block: CodeBlock, faults: readonly Fault[]): string | undefined {
  const purpose = purposeOf(page, block);
  if (purpose?.kind === "output") return `it is output ("${purpose.words}")`;
  const isLoose = !purpose && faults.some((fault) => fault.isLoose);
  return isLoose ? "it is loosely written, and the page does not have the reader paste it" : undefined;
}
