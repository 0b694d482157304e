import { type CodeBlock, limits, type MappedText, type Passage, type Stretch } from "@internal/rule-kit";
import { isSkipped } from "../markers.ts";
import { POSIX } from "./dialects.ts";
import { type Token, Tokenizer } from "./tokenizer.ts";
import { WINDOWS_PROMPT, windowsDialectOf } from "./windows.ts";

const SHELLS = new Set(["bash", "sh", "shell", "zsh", "fish", "ksh", "shell-script", "shellscript"]);
const TRANSCRIPTS = new Set(["console", "shell-session", "sh-session", "shellsession", "bash-session", "terminal"]);
const PYTHONS = new Set(["python", "py", "python3", "ipython", "ipython3", "pycon", "notebook-python"]);
const UNLABELLED = new Set(["", "text", "txt", "plaintext", "plain", "none"]);

/** `$ `, `% ` or `>>> `, maybe after `(venv)` or `user@host:~/path`. */
const PROMPT = /[ \t]*(?:\([\w.-]{1,40}\) ?)?(?:[\w.-]{1,40}@[\w.-]{1,60}[: ][^\s$]{0,100} ?)?(?:[$%❯➜]|>>>) +/y;
const NOTEBOOK_ESCAPE = /[ \t]*(?:>>> |In \[\d+\]: )?(?:! ?(?=[\w./])|%(?=(?:pip|uv|cd|conda) ))/y;
/** A real cell may also keep a command's output, and may leave the `%` off a few magics. */
const CELL_ESCAPE =
  /[ \t]*(?:(?:\w+ *= *)?!!? *(?=[\w./])|%(?:sx|system) +|%run +(?=[\w./-]+\.py\b)|%(?=env \w+=)|%(?=(?:pip|uv|cd|pushd|popd|conda|mkdir)\b)|(?=pip install |cd [\w./~]+\n))/y;
const ENTER: Token = { kind: "operator", text: "(" };
const LEAVE: Token = { kind: "operator", text: ")" };
const OPTIONAL_ESCAPE = /[ \t]*(?:!(?=\w)|%(?=pip ))?/y;
const SHELL_CELL = /^%%(?:bash|sh)\b/;

const WELL_KNOWN_COMMAND =
  /^(?:[A-Z_][A-Z\d_]*=\S* +){0,9}(?:(?:python[\d.]*|pip3?|pipx|uvx?|poetry|pdm|hatch|conda|pytest|uvicorn|git|docker|cd|mkdir|export|source|bash|sh|sudo|curl|wget|npm|npx) +[^\s=#│]|\.\/[\w./-]+\.(?:sh|py)(?: +-|$))/;
/** `make` and `just` start sentences too, so they count with one word after them. */
const TASK_COMMAND = /^(?:(?:make|just) [a-z][\w-]*(?:$| +[#&-])|[nt]ox -[se] |(?:pnpm|yarn|docker-compose) [a-z-])/;
const COMMAND_WITH_OPTION = /^[a-z][\w-]*(?: (?:[\w./<>-]+|"[^"]*"|'[^']*')){0,6} \[?--[a-z]/;
/** `maze solve`, or `maze init my_maze`, but not the words of a message: `maze is ready`, `maze version 1.2`. */
const SCRIPT_WITH_COMMAND = /^([a-z][\w-]*) [a-z][a-z-]*(?: (?:<[\w-]+>|[a-z.]+[_/-][\w./-]+))?(?: >>? [\w./-]+)?$/;
const INLINE_COMMAND = /^(?:\$ |[!%])?(?:[A-Za-z_]\w*=|[\w.~][\w./-]* +[^\s=]|\.{1,2}\/[\w./-]+\.(?:sh|py)$)/;

/** The logical lines of shell in a block: none if it is not shell, is skipped or is past the limit. */
export function linesOfBlock(block: CodeBlock, isOwnScript: (name: string) => boolean): Token[][] {
  const { content, language, attributes } = block;
  if (content.text.length > limits.blockCharacters || isSkipped(block)) return [];
  const whole = { start: 0, end: content.text.length };
  const mayPrompt = [SHELLS, TRANSCRIPTS, UNLABELLED].some((languages) => languages.has(language));
  const windows = windowsDialectOf(block, mayPrompt && !someLineStarts(block, PROMPT));
  if (windows)
    return readLines(content, whole, someLineStarts(block, WINDOWS_PROMPT) ? WINDOWS_PROMPT : /(?:)/y, windows);
  const prefix = commandPrefix(block, isOwnScript);
  const lines = prefix ? readLines(content, whole, prefix) : [];
  if (!attributes.has("cell")) return lines;
  // Only `%cd` moves a notebook's kernel. All else runs in a shell of its own.
  if (prefix !== CELL_ESCAPE) return [[ENTER], ...lines, [LEAVE]];
  return lines.map((line) => (isCdMagic(line, block) ? line : [ENTER, ...line, LEAVE]));
}

function isCdMagic([first]: readonly Token[], { lines }: CodeBlock): boolean {
  if (first?.kind !== "word" || !/^(?:cd|pushd|popd)$/.test(first.word.value)) return false;
  return !/^\s*!/.test(lines[first.word.span.line - (lines[0]?.line ?? 0)]?.text ?? "");
}

/** The tokens of each piece of inline code that has the shape of a command. */
export function linesOfPassage({ content, codeSpans }: Passage): Token[][] {
  return codeSpans.flatMap((stretch) =>
    INLINE_COMMAND.test(content.text.slice(stretch.start, stretch.end))
      ? readLines(content, stretch, /\$ |[!%]?/y)
      : [],
  );
}

/** Reads the lines that start with `prefix`. The others are output, or another language. */
export function readLines(content: MappedText, stretch: Stretch, prefix = OPTIONAL_ESCAPE, dialect = POSIX): Token[][] {
  const tokenizer = new Tokenizer(content, stretch, dialect);
  const lines: Token[][] = [];
  while (!tokenizer.done) {
    if (tokenizer.take(prefix) === undefined) tokenizer.skipLine();
    else lines.push(tokenizer.readLine());
  }
  return lines;
}

/** What stands before each command of the block, if it holds any. */
function commandPrefix(block: CodeBlock, isOwnScript: (name: string) => boolean): RegExp | undefined {
  const { language, content } = block;
  if (PYTHONS.has(language)) {
    if (block.attributes.has("cell")) return someLineStarts(block, CELL_ESCAPE) ? CELL_ESCAPE : undefined;
    if (SHELL_CELL.test(content.text)) return OPTIONAL_ESCAPE;
    return someLineStarts(block, NOTEBOOK_ESCAPE) ? NOTEBOOK_ESCAPE : undefined;
  }
  if (SHELLS.has(language) || TRANSCRIPTS.has(language))
    return someLineStarts(block, PROMPT) ? PROMPT : OPTIONAL_ESCAPE;
  if (!UNLABELLED.has(language)) return undefined;
  if (someLineStarts(block, PROMPT)) return content.text.includes(">>> ") ? undefined : PROMPT;
  if (someLineStarts(block, NOTEBOOK_ESCAPE)) return NOTEBOOK_ESCAPE;
  const first = block.lines.find(({ text }) => /^\s*[^\s#]/.test(text))?.text.trim() ?? "";
  if ([WELL_KNOWN_COMMAND, COMMAND_WITH_OPTION, TASK_COMMAND].some((shape) => shape.test(first)))
    return OPTIONAL_ESCAPE;
  const script = SCRIPT_WITH_COMMAND.exec(first)?.[1];
  return script && isOwnScript(script) ? OPTIONAL_ESCAPE : undefined;
}

function someLineStarts(block: CodeBlock, prefix: RegExp): boolean {
  return block.lines.some(({ text }) => {
    prefix.lastIndex = 0;
    return prefix.test(text);
  });
}
