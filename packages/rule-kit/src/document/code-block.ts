import { MappedText } from "./mapped-text.ts";
import type { CodeBlock, CodeLine } from "./page.ts";
import type { Locate, Token } from "./tokens.ts";

export type Code = Omit<CodeBlock, "section" | "item" | "quoted" | "lead" | "comments">;

const CODE_DIRECTIVE = /^\{(?:code-block|code-cell|code|sourcecode)\}\s*/;
const DIRECTIVE_OPTION = /^:([\w-]+):(?:\s+(.*))?$/;
const ATTRIBUTE = /([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|([^\s}]*)))?/g;

export function readCodeBlock(token: Token, locate: Locate): Code {
  const [fence, closingFence] = token.children.filter((child) => child.type === "codeFencedFence");
  const info = fence?.text.replace(/^\s*(?:`+|~+)/, "").trim() ?? "";
  const [head = "", language = ""] = /^\{?\s*\.?([\w+#-]*)/.exec(info.replace(CODE_DIRECTIVE, "")) ?? [];
  const attributes = new Map<string, string>();
  for (const [, name = "", ...value] of info.replace(CODE_DIRECTIVE, "").slice(head.length).matchAll(ATTRIBUTE)) {
    attributes.set(name.toLowerCase(), value.join(""));
  }

  const values = new Map<number, Token>();
  for (const child of token.children) if (child.type === "codeFlowValue") values.set(child.startLine, child);
  const takesOptions = CODE_DIRECTIVE.test(info);
  const lastLine = closingFence ? closingFence.startLine - 1 : ([...values.keys()].at(-1) ?? 0);
  const lines: CodeLine[] = [];
  for (let at = token.startLine + (fence ? 1 : 0); at <= lastLine; at++) {
    const text = values.get(at)?.text ?? "";
    const option = takesOptions && lines.length === 0 ? DIRECTIVE_OPTION.exec(text) : null;
    const [line, column] = locate(at, values.get(at)?.startColumn ?? 1);
    if (option) attributes.set(option[1] ?? "", option[2] ?? "");
    else lines.push({ text, line, column });
  }

  const opening = fence ?? values.get(token.startLine) ?? token;
  const [line, column] = locate(opening.startLine, opening.startColumn);
  return {
    kind: "block",
    language: language.toLowerCase(),
    info,
    attributes,
    fenced: fence !== undefined,
    line,
    endLine: locate(closingFence?.startLine ?? Math.max(lastLine, token.startLine), 1)[0],
    opening: { line, column, length: opening.text.length },
    lines,
    content: joinLines(lines),
  };
}

export function joinLines(lines: readonly CodeLine[]): MappedText {
  const content = new MappedText();
  for (const { text, line, column } of lines) content.append(`${text}\n`, line, column, text.length);
  return content;
}
