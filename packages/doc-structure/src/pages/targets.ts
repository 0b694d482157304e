import type { Span } from "@internal/rule-kit";
import { decodeString } from "micromark-util-decode-string";

/** Where a link leads, as the page writes it. */
export interface Target {
  readonly written: string;
  readonly span: Span;
}

export interface TargetParts {
  /** Decoded, without query and fragment. Empty for a link within the page. */
  readonly path: string;
  readonly query: string;
  /** Decoded, without the `#`. */
  readonly fragment: string;
}

export function splitTarget(written: string): TargetParts {
  const [, path = "", query = "", fragment = ""] = /^([^?#]*)(?:\?([^#]*))?#?(.*)$/s.exec(decodeString(written)) ?? [];
  return { path: unescapePercents(path), query, fragment: unescapePercents(fragment) };
}

function unescapePercents(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A path or fragment made safe to stand in a Markdown link or an attribute. Letters of any script stay. */
export function escapeTarget(text: string): string {
  return text.replace(/[^\p{L}\p{N}\p{M}/._~+,=@-]/gu, (character) =>
    [...Buffer.from(character)].map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join(""),
  );
}

/** A target's query and fragment, as written. */
export const endingOf = (written: string): string => /[?#].*/.exec(written)?.[0] ?? "";

export const withFragment = (written: string, fragment: string): string => `${written.split("#")[0]}#${fragment}`;
