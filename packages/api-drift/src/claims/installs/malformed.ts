import {
  absent,
  type Claim,
  claim,
  code,
  type Description,
  type Edit,
  insert,
  type Page,
  replace,
  type Span,
  safe,
  textAt,
} from "@internal/rule-kit";
import { isVerbatim, programOf, valuesOf, type Word } from "../../languages/shell/index.ts";
import type { Install } from "./install.ts";
import type { Requirement } from "./requirement.ts";

const REPO_PAGE =
  /^https?:\/\/(?:www\.)?(?:(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)|huggingface\.co\/spaces)\/[^/@#]+\/[^/@#]+\/?(?:$|[@#])/i;
const DOT_GIT = /^(?:https?|ssh):\/\/[^#]*\.git\/?(?:$|[@#])/i;
/** A version as PEP 440 writes it, which a file such as `2.log` is not. */
const VERSION = String.raw`\d+(?:\.\d+)*(?:\.\*|(?:\.?(?:a|b|rc|post|dev)\d+){0,3}(?:\+[a-z\d.]+)?)`;
const VERSIONED = new RegExp(
  String.raw`^[A-Za-z\d][\w.-]*(?:\[[\w.,-]*\])?(?:(?:[<>=!~]=[\w.*+]+|[<>]${VERSION}),?){1,4}(?=$|[\s\x60])`,
);
const LIST_ITEM = /^[A-Za-z\d][\w.=-]*,?$/;
const MOST_EXTRAS = 100;
const NAME_LIST = /^[\w.-]+(?:,[\w.-]+)+$/;

/** An argument that is wrong whatever the project declares, so that the page itself is the proof. */
const malformed = (at: Span, page: Page, description: Description): Claim =>
  claim({
    kind: "installer's syntax",
    basis: "form",
    at,
    answer: absent({ place: { path: page.path } }),
    describe: () => description,
  });

/** A requirement that pip or uv rejects. Poetry and PDM have notations of their own. */
export function malformation(word: Word, requirement: Requirement, install: Install, page: Page): Claim | undefined {
  const { name, url } = requirement;
  if (install.tool !== "pip" && install.tool !== "uv") return undefined;
  const isCutList = word.value.endsWith(",") && valuesOf(install.flags, "--with", "-w").includes(word);
  if (!url && (!name || word.placeholder)) return undefined;
  const fault = url
    ? gitUrlFault(url, install.tool)
    : isCutList
      ? cutList(word, install)
      : versionFault(word, requirement);
  return fault && malformed((url ?? word).span, page, fault);
}

const invalid = (word: Word, why: string, edit?: Edit): Description => ({
  message: `${code(word.value)} is not a valid requirement: ${why}`,
  fault: "invalid requirement",
  fix: safe(edit),
});

function versionFault(word: Word, { extras, version }: Requirement): Description | undefined {
  const fault = (why: string, mended?: string) => invalid(word, why, mended ? mend(word, mended) : undefined);
  const head = word.value.slice(0, word.value.lastIndexOf(version));
  if (/^=[\d.*]+$/.test(version)) return fault("an exact version takes `==`", `${head}=${version}`);
  if (/^=[<>]/.test(version)) return fault(`the operator is ${code(`${version.charAt(1)}=`)}`);
  if (version.startsWith("[") && !version.includes("]"))
    return fault("nothing closes its `[`; extras with a space between them need quotes");
  const [, pin, late] = /^([<>=!~][^[]*)(\[[\w., -]*\])$/.exec(version) ?? [];
  if (late && extras.length === 0) return fault("extras go before the version", `${head}${late}${pin}`);
  return version === "," ? fault("requirements are parted by spaces alone", head) : undefined;
}

/** In `a[b, c, d]` the shell makes words of `c,` and `d]`. They are no requirements, and the fault is the first word's. */
export function continuesExtras(word: Word, { requirements }: Install): boolean {
  const index = requirements.indexOf(word);
  if (index < 0 || word.value.includes("[")) return false;
  const before = requirements.slice(Math.max(0, index - MOST_EXTRAS), index);
  const bracketed = before.findLast(({ value }) => /[[\]]/.test(value))?.value ?? "";
  return bracketed.lastIndexOf("[") > bracketed.lastIndexOf("]");
}

/** In `--with a, b script.py`, uv takes `b` for the command. */
function cutList(word: Word, { command }: Install): Description {
  const all = [...command.wrappers.flatMap(({ words }) => words), ...command.words];
  const following = all.filter(({ span }) => span.line === word.span.line && span.column > word.span.column);
  const rest = following.slice(0, following.findIndex(({ value }) => !value.endsWith(",")) + 1);
  const last = rest.at(-1);
  // The comma may as well be a stray one, unless a command is still left once the list is whole.
  const next = following[rest.length];
  const leavesCommand = next !== undefined && !next.value.startsWith("-") && programOf(rest.slice(-1)) !== "python";
  const isPlain = isVerbatim(word) && rest.every((item) => isVerbatim(item) && LIST_ITEM.test(item.value));
  const fix =
    last && leavesCommand && isPlain && !last.value.endsWith(".py")
      ? replace(
          { ...word.span, length: last.span.column + last.span.length - word.span.column },
          [word, ...rest].map(({ value }) => value).join(""),
        )
      : undefined;
  return invalid(word, "a space ends the list of `--with`", fix);
}

/** Of pip's and uv's options for extras and groups, only `--extra` splits its value at commas. */
export function listsForOneName({ tool, selections }: Install, page: Page): Claim[] {
  if (tool !== "pip" && tool !== "uv") return [];
  return selections.flatMap(({ name, value }) => {
    if (name.value === "--extra" || value.optional || !NAME_LIST.test(value.value)) return [];
    const repeated = value.value.replaceAll(",", ` ${name.value} `);
    const fix = isVerbatim(value) && isVerbatim(name) ? safe(replace(value.span, repeated)) : undefined;
    const message = `${code(name.value)} takes one name; repeat the option for each`;
    return malformed(value.span, page, { message, fault: `a list for ${name.value}`, fix });
  });
}

function mend({ raw, span, value }: Word, mended: string): Edit | undefined {
  const text = raw.replace(value, () => mended);
  return raw.includes(value) && span.length === raw.length ? replace(span, text) : undefined;
}

function gitUrlFault(url: Word, tool: Install["tool"]): Description | undefined {
  if (url.value.startsWith("git@"))
    return { message: `${code(url.value)} is not a URL; write it as \`git+ssh://git@host/path\``, fault: "not a URL" };
  if (!REPO_PAGE.test(url.value) && !DOT_GIT.test(url.value)) return undefined;
  // uv takes a URL that ends in `.git` for a repo.
  if (tool === "uv" && /\.git(?:$|#)/.test(url.value)) return undefined;
  const quote = isVerbatim(url) ? 0 : url.raw.indexOf(url.value);
  const fix = quote < 0 ? undefined : safe(insert(url.span.line, url.span.column + quote, "git+"));
  const message = `${code(url.value)} needs \`git+\` in front: without it, ${tool} expects an archive`;
  return { message, fault: "no git+ before the URL", fix };
}

/** In `pip install a>=1` the shell takes `>=1` for a redirection, and the bound is lost. */
export function unquotedBounds({ command, requirements }: Install, page: Page): Claim[] {
  const bounds = command.redirections.filter(
    ({ operator, target }) => /^[<>]$/.test(operator) && /^=?\d/.test(target.raw),
  );
  const starts = new Map(bounds.map((bound) => [`${bound.target.span.line}:${bound.target.span.column - 1}`, bound]));
  return requirements.flatMap(({ span, raw }) => {
    const bound = starts.get(`${span.line}:${span.column + span.length}`);
    const text = bound && VERSIONED.exec(textAt(page, { ...span, length: raw.length + 100 }))?.[0];
    if (!text) return [];
    const at = { ...span, length: text.length };
    const message = `${code(text)} needs quotes: the shell reads ${code(bound.operator)} as a redirection`;
    return malformed(at, page, { message, fault: "unquoted bound", fix: safe(replace(at, `"${text}"`)) });
  });
}
