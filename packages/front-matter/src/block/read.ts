import {
  limits,
  MappedText,
  type Page,
  parseYaml,
  perPage,
  type Span,
  tomlLibrary,
  wholeLine,
} from "@internal/rule-kit";
import { type Data, isData, type Path } from "./data.ts";
import { type Block, linesOf } from "./find.ts";
import { type Place, tomlPlaces, yamlPlaces } from "./places.ts";

export interface FrontMatter {
  readonly kind: "read";
  readonly data: Data;
  /** Tags that plain YAML lacks, such as `!!python/tuple`. */
  readonly foreignTags: readonly Span[];
  /** Where a value is written, or else the nearest value around it. Undefined when its first key is not there. */
  placeOf(path: Path): Place | undefined;
}

export type Reading =
  | FrontMatter
  | { readonly kind: "broken"; readonly at: Span; readonly reason: string; readonly code?: string | undefined }
  | { readonly kind: "no mapping" | "too long"; readonly at: Span };

/** Parses a page's block once for all three rules. */
export const readBlock = perPage(parse);

const QUOTED_OR_LISTED = /^[\w-]+:[ \t]+(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|\[[^[\]]*\])[ \t]*(?=$|(?<=[ \t])#)/gms;

/** YAML wants the later lines of a value in quotes or brackets indented. The parsers that builders use do not. */
const indented = (text: string) => text.replace(QUOTED_OR_LISTED, (entry) => entry.replaceAll("\n", "\n "));

function parse(page: Page, block: Block): Reading {
  const lines = linesOf(page, block);
  const written = lines.join("\n");
  const top = wholeLine(page, block.opening ?? block.first);
  if (written.length >= limits.frontMatterCharacters) return { kind: "too long", at: top };
  const read = indented(written).split("\n");
  const source = new MappedText();
  for (const [index, text] of lines.entries()) {
    const line = block.first + index;
    if (read[index] !== text) source.append(" ", line, 1, 0);
    source.append(text, line, 1).append("\n", line, text.length + 1, 0);
  }
  if (block.format === "TOML") return parseToml(page, block, source.text);

  // JSON is YAML too, and that parser keeps positions.
  const parsed = parseYaml(source.text);
  if ("fault" in parsed)
    return { kind: "broken", at: restOfLine(source, parsed.offset), reason: parsed.fault, code: parsed.code };
  const { document, value } = parsed;
  const data = value ?? {};
  if (!isData(data)) return { kind: "no mapping", at: restOfLine(source, document.contents?.range[0] ?? 0) };
  const foreignTags = document.warnings.flatMap(({ code, pos }) =>
    code === "TAG_RESOLVE_FAILED" ? source.span(...pos) : [],
  );
  return { kind: "read", data, foreignTags, placeOf: yamlPlaces(document, source, block.format === "YAML") };
}

function parseToml(page: Page, block: Block, text: string): Reading {
  const { parse, TomlError } = tomlLibrary();
  try {
    // A schema knows dates only as strings, which is what JSON makes of them.
    const data: Data = JSON.parse(JSON.stringify(parse(text, { maxDepth: limits.dataNesting })));
    return { kind: "read", data, foreignTags: [], placeOf: tomlPlaces(page, block) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const reason = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "") ?? "";
    return { kind: "broken", at: wholeLine(page, Math.min(block.first + error.line - 1, block.last)), reason };
  }
}

/** From `offset` to the end of its line; the whole line where that leaves nothing to mark. */
function restOfLine(source: MappedText, offset: number): Span {
  const { text } = source;
  const at = Math.min(offset, text.trimEnd().length);
  const end = text.indexOf("\n", at);
  return source.span(at < end ? at : text.lastIndexOf("\n", at - 1) + 1, end);
}
