import { nodesIn, type syntax } from "@internal/python-model";
import { absent, code, digest, unknown } from "@internal/rule-kit";
import type { Reading } from "./reading.ts";

const SHELL_COMMAND =
  /^(?:\$ )?(?:apt|apt-get|brew|cd|conda|curl|docker|export|git|kubectl|make|mkdir|npm|npx|pip3?|pipx|poetry|pytest|python3?|source|sudo|uv|uvicorn|uvx|wget) +[-\w./~"']/;

/** Getting ready to run the code. Readers know these for what they are under any label, and IPython runs most of them. */
const SETS_UP =
  /^\s*(?:\$ )?(?:(?:python3? -m |uv )?pip3? (?:un)?install|(?:apt|apt-get|brew|conda|mamba|pipx) install|(?:uv|poetry|pdm|pixi) add|git clone|cd|mkdir|export|source|conda (?:create|activate)|python3? -m venv) +[-\w./~"']/;

/** A line that its author surely meant as Python, and not as output, prose or a piece of something larger. */
const MEANT_AS_PYTHON =
  /^(?:(?:async|await|assert|class|def|for|from|if|import|print|raise|return|while|with)\b|try:|@[a-z_][\w.]*\(|(?:form|fom|rom) [\w.]+ import |[a-z_][\w.]*(?:\[[^\]]*\])?(?:, *\w+)* *(?:[-+*/]?=(?!=)|\())|^[A-Z_]\w* = /;

/** What marks a statement as notation: a signature, a template, a diff, or "and so on". */
const NOTATION = [
  /\.\.\.|…|→|⟶/,
  /<[\p{L}/_"][^<>\n]{0,80}>/u,
  /[\w.]\{\w+\}|\{\w+\}\w|\b(?:import|from|class|def) \{\w+\}/,
  /\{\{|\{%|\$\{|\$[A-Z_]/,
  /\[, /,
  /^\s*[-+] /m,
  /#.{0,80}\b(?:goes|go) here\b/,
];
/** An exercise leaves a value for the reader: `total = # add them up`. */
const BLANK = /^[^#"']{1,200}=[ \t]*#/;
/** Pseudo-code in English, and a printed array. */
const WORDS_OR_OUTPUT =
  /\b(?:the|your|each|every) (?!(?:in|is|if|else|for|and|or|not|as)\b)[a-z]|\band so on\b|^(?:if|for|while) .{0,200} (?:do|then)$|^(?:array|tensor)\(/;
/** How pydantic prints a model: `name='Ada' age=36`. */
const PRINTED_FIELDS = /^\w+=(?:'[^']*'|"[^"]*"|\[.*?\]|[A-Z]\w*\(.*?\)|[\w.-]+) \w+=\S/;
const CALL_AS_SIGNATURE = /\) *->|[(,]\s*\**\w+ *: *\w|[(,]\s*[*/]\s*[,)]/;

/** Reports the first syntax error of a block that is meant to run. */
export function checkSyntax(reading: Reading): void {
  const { faults, elisions, body, content, labelled } = reading.snippet;
  const startOfLine = ({ start }: syntax.Extent) => content.text.lastIndexOf("\n", start - 1) + 1;
  const fault = faults.find((at) => !SETS_UP.test(content.text.slice(startOfLine(at), at.end + 100)));
  if (!fault) return;
  if (!labelled) {
    reading.skip("python-syntax", fault, `it does not parse (${fault.message}), but is not marked as Python`);
    return;
  }
  const lineStart = startOfLine(fault);
  const broken = nodesIn(body, "broken").find(({ start, end }) => start <= fault.start && fault.start <= end);
  const from = Math.min(lineStart, broken?.start ?? lineStart);
  const statement = content.text.slice(from, content.text.indexOf("\n", fault.start) + 1 || undefined).trim();
  const start = content.text.indexOf(statement, from);
  const [command] = SHELL_COMMAND.exec(statement) ?? [];
  if (command) {
    const words = /^\S+ +\S+/.exec(statement)?.[0] ?? command;
    const message = `${code(words)} is a shell command, in a block marked as Python`;
    const describe = () => ({ message, fault: "shell command" });
    const at = { start, end: start + words.length };
    reading.claim("python-syntax", at, { kind: "shell command", answer: absent(reading.page), describe });
    return;
  }

  const whole = broken ? reading.textOf(broken) : statement;
  const [lineOfFault = ""] = content.text.slice(lineStart).split("\n", 1);
  const isSketch =
    elisions.length > 0 ||
    /^[ \t]*(?:# *)?[([]?(?:\.\.\.|…)/m.test(content.text) ||
    NOTATION.some((mark) => mark.test(whole.replace(/"[^"\n]*"|'[^'\n]*'/g, '""'))) ||
    BLANK.test(lineOfFault) ||
    WORDS_OR_OUTPUT.test(lineOfFault.replace(/["'#].*/, "").trim()) ||
    // A generator of MDX escapes braces, and one that prints signatures drops their stars.
    (reading.whole.page.format === "mdx" && whole.includes("\\{")) ||
    (/^(?:async )?def /.test(statement)
      ? content.text.trimEnd().endsWith(":") && /, *(?:kw)?args\b/.test(whole)
      : CALL_AS_SIGNATURE.test(whole));
  const isFragment =
    /^[ \t]/.test(content.text.replace(/^(?:[ \t]*(?:#.*)?\n)+/, "")) ||
    (/^(?:except|finally)\b/.test(content.text.slice(fault.start)) && !/\btry\b/.test(content.text)) ||
    ((statement.startsWith("@") || fault.message.startsWith("expected `def`")) &&
      !/^[ \t]*(?:async def|def|class) /m.test(content.text.slice(start))) ||
    /^\w+=[^=,]{1,200}, *\w+=/.test(statement) ||
    (from === 0 && /,\s*$/.test(whole) && !/^(?:from|import) /.test(whole));
  const rival = () => {
    if (isSketch) return "the block is a sketch";
    if (isFragment) return "the block is a piece of something larger";
    return MEANT_AS_PYTHON.test(statement) && !PRINTED_FIELDS.test(statement)
      ? undefined
      : "the line may be output or prose";
  };
  reading.claim("python-syntax", fault, {
    kind: "statement",
    answer: fault.pastLimit ? { ...unknown(fault.message), pastLimit: true } : absent(reading.page),
    rival,
    describe: () => ({
      message: `This is not valid Python: ${fault.message}`,
      fault: `invalid statement #${digest(statement.replace(/\s+/g, " "))}`,
    }),
  });
}
