import { type CodeBlock, type CodeLine, limits } from "@internal/rule-kit";
import { isSkipped } from "../../languages/markers.ts";
import { names, partOf, type Word } from "../../languages/shell/index.ts";
import { plainWord } from "./mention.ts";

export interface TreeEntry {
  /** One name, or the several of `a.py / b.py`. None where the line is not a path. */
  readonly words: readonly Word[];
  /** What follows the name on its line. */
  readonly remark: string;
  readonly children: TreeEntry[];
}

const LANGUAGES = names("text txt plaintext plain none tree bash sh shell console markdown md yaml ascii");
const BRANCH = /[├└┣┗╰][─━]|(?:\||\+|`|\\)(?:--|__)/;
/** A diagram of boxes, or two trees side by side. */
const BOX = /[┌┐┘┤╭╮╯╔╗▼▲►]|--\+|[├└]─+ [^\s├└]{1,100} {2,100}[├└]─/;
const TWIGS =
  /^(?:[\s│┃|├└┣┗╰─━┬]|[+`\\](?=--)|-(?=[-\s])|(?<=--)-|(?<=-)-|(?<=\|_?)_)*(?:(?:\p{Extended_Pictographic}|\uFE0F)+\s*)?/u;
const NAMES = /^\S+(?:(?: \/ |, )[\w.-]+[./][\w./-]*)*/;
const REMARK = /^(?:$|\s{2}|\t|\s*(?:#|\/\/|[←⟵→([–—:]|<-|->|-+ |\p{Extended_Pictographic}))/u;
const LONGEST_LINE = 400;
const DEEPEST = 32;

/** The top entries of the file tree that a block draws, with branches or by indentation alone. */
export function readTree(block: CodeBlock): TreeEntry[] | undefined {
  const { language, content } = block;
  if ((language && !LANGUAGES.has(language)) || content.text.length > limits.blockCharacters) return undefined;
  const drawn = BRANCH.test(content.text);
  if (drawn ? BOX.test(content.text) : !/\/(?:[ \t][^\n]{0,200})?\n[ \t]+[\w.]/.test(content.text)) return undefined;
  if (isSkipped(block)) return undefined;
  const tops: TreeEntry[] = [];
  const open: { indent: number; entry: TreeEntry }[] = [];
  for (const line of block.lines) {
    const indent = TWIGS.exec(line.text.slice(0, LONGEST_LINE))?.[0] ?? "";
    const rest = line.text.slice(indent.length, LONGEST_LINE);
    if (rest === "" || /^(?:#|\$ |tree\b(?![/.])|\d+ director)/.test(rest)) continue;
    const entry = readEntry(line, indent.length, rest);
    if (!drawn && entry.words.length === 0) return undefined;
    const width = indent.replace(/\p{Extended_Pictographic}.*/u, "").replaceAll("\t", "    ");
    const level = drawn && BRANCH.test(width) ? width.search(BRANCH) + 1 : width.length;
    while ((open.at(-1)?.indent ?? -1) >= level) open.pop();
    if (open.length < DEEPEST) (open.at(-1)?.entry.children ?? tops).push(entry);
    open.push({ indent: level, entry });
  }
  return tops;
}

function readEntry({ line, column }: CodeLine, offset: number, text: string): TreeEntry {
  const value = NAMES.exec(text)?.[0].replace(/:$/, "") ?? "";
  const remark = text.slice(value.length).trimEnd();
  const span = { line, column: column + offset, length: value.length };
  const all = plainWord(value, span);
  const words = [...value.matchAll(/[^\s,]+/g)].map(({ 0: name, index }) => partOf(all, index, index + name.length));
  const named = words.length > 1 ? words.filter((word) => word.value !== "/") : words;
  return { words: REMARK.test(remark) ? named : [], remark, children: [] };
}
