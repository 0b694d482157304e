import type { MappedText, Span } from "@internal/rule-kit";
import type { Data, Scalar } from "../../languages/data/index.ts";

/** A piece of config as a page gives it: in a block or a command line. With no part, its value is not told. */
export interface Stated {
  readonly keys?: readonly StatedKey[];
  readonly items?: readonly Stated[];
  readonly scalar?: { readonly value: Scalar; readonly at: Span };
}

export interface StatedKey {
  readonly name: string;
  readonly at: Span;
  readonly value: Stated;
}

/** Directives, elisions and placeholders. */
const NO_KEY = /^(?:<<|\$.*|_\w*_|x-.*|defaults|hydra)$|[<>{}*…[\] ]|\.\.\./;

export function statedIn(data: Data, text: MappedText): Stated {
  if (data.kind === "list") return { items: data.items.map((item) => statedIn(item, text)) };
  if (data.kind === "scalar") return { scalar: { value: data.value, at: text.span(data.start, data.end) } };
  if (data.kind === "other") return {};
  const entries = data.entries.filter(({ name }) => !NO_KEY.test(name));
  return {
    keys: entries.map(({ name, start, end, value }) => ({
      name,
      at: text.span(start, end),
      value: statedIn(value, text),
    })),
  };
}

const MOST_PARTS = 20;

/** `a.b.c`, written at `at`, as nested keys. Each has its own place where the text stands as it is. */
export function dottedKey(dotted: string, at: Span, value: Stated = {}): StatedKey {
  const dot = dotted.indexOf(".");
  if (dot < 0 || dotted.split(".").length > MOST_PARTS) return { name: dotted, at, value };
  const isVerbatim = at.length === dotted.length;
  const rest = isVerbatim ? { ...at, column: at.column + dot + 1, length: at.length - dot - 1 } : at;
  const inner = dottedKey(dotted.slice(dot + 1), rest, value);
  return { name: dotted.slice(0, dot), at: isVerbatim ? { ...at, length: dot } : at, value: { keys: [inner] } };
}
