import type { Span } from "../document/mapped-text.ts";
import type { Page } from "../document/page.ts";
import { diffLibrary } from "../libraries.ts";
import type { Claim } from "./claim.ts";

/** The host edits one line at a time: a span is replaced by `text`, which may hold newlines, or a line is deleted. */
export type Edit = (Span & { readonly text: string }) | { readonly line: number; readonly text: null };

/** Edits that are made together. A host takes one edit a finding, so it shows each later one as a finding of its own. */
export interface Fix {
  readonly edits: readonly Edit[];
  /** Whether the page provably means what it meant. Only `check --unsafe-fixes` makes any other fix. */
  readonly isSafe: boolean;
}

type Edits = Edit | readonly Edit[] | undefined;

export const safeIf = (isSafe: boolean, edits: Edits): Fix | undefined => edits && { edits: [edits].flat(), isSafe };

export const safe = (edits: Edits): Fix | undefined => safeIf(true, edits);

/** A fix that rests on a likeness or a guessed reading, or that a person should read for another reason. */
export const unsafe = (edits: Edits): Fix | undefined => safeIf(false, edits);

export interface Finding {
  /** The exact token. `page` is for a fault that has no place, such as something missing. */
  readonly at: Span | "page";
  readonly message: string;
  readonly fix?: Fix | undefined;
  /**
   * What is wrong and in what, such as "no module in kiln.types". With `subject` it tells this fault from others of its
   * rule on the page. Baselines store both, so keep them stable, and keep line numbers and hints out of them.
   */
  readonly fault: string;
  /** The thing that is wrong: by default, the marked text. Give one when that does not name it (a missing key). */
  readonly subject?: string | undefined;
  /** What findings with different messages share if one mistake explains them all. `check` shows them together. */
  readonly cause?: string | undefined;
  /** The claim that the repo refutes. A rule of policy has none. */
  readonly claim?: Pick<Claim, "kind" | "basis"> | undefined;
  /** Many findings of a page with this cause are shown as one, which lists their names. */
  readonly crowd?: { readonly cause: string; readonly name: string } | undefined;
  /** The findings of the crowd that this one stands for, from the one at its own place on. */
  readonly members?: readonly Finding[] | undefined;
  /** The finding says that something was not looked at, as with input past a limit. No baseline hides it. */
  readonly notChecked?: boolean | undefined;
  /** Several rules may give this message, and only the first is shown. */
  readonly shared?: boolean | undefined;
}

/** A claim that gave no finding, for `explain`. */
export interface Note {
  readonly at: Span;
  readonly verdict: "checked" | "unknown";
  /** The claim, and where it was found or why it cannot be known. */
  readonly message: string;
}

export const replace = (span: Span, text: string): Edit => ({ ...span, text });

export const insert = (line: number, column: number, text: string): Edit => ({ line, column, length: 0, text });

export function wholeLine(page: Page, line: number): Span {
  return { line, column: 1, length: page.lines[line - 1]?.length ?? 0 };
}

/** Past this many differing lines, finding the fewest edits is not worth its time. */
const MOST_DIFFED_EDITS = 2000;

/** The fewest edits that turn lines `first` to `last` into `lines`. With `last = first - 1`, it inserts. */
export function rewriteLines(page: Page, first: number, last: number, lines: readonly string[]): Edit[] {
  const old = page.lines.slice(first - 1, last);
  const changes = diffLibrary().diffArrays(old, [...lines], { maxEditLength: MOST_DIFFED_EDITS }) ?? [
    { value: old, added: false, removed: true },
    { value: [...lines], added: true, removed: false },
  ];
  const edits: Edit[] = [];
  let line = first;
  let removed: number[] = [];
  let added: string[] = [];

  function closeHunk(): void {
    for (const [index, at] of removed.entries()) {
      const text = added.slice(index, index === removed.length - 1 ? undefined : index + 1);
      edits.push(text.length > 0 ? replace(wholeLine(page, at), text.join("\n")) : { line: at, text: null });
    }
    if (removed.length === 0 && added.length > 0) {
      const atEnd = line > page.lines.length;
      const text = added.join("\n");
      const end = wholeLine(page, line - 1).length + 1;
      // On an empty last line, what goes before it and what goes after it meet, and the host would drop one.
      const before = atEnd && end === 1 && edits.at(-1)?.line === line - 1 ? edits.pop()?.text : "";
      edits.push(atEnd ? insert(line - 1, end, `${before}\n${text}`) : insert(line, 1, `${text}\n`));
    }
    [removed, added] = [[], []];
  }

  for (const change of changes) {
    if (change.added) added = added.concat(change.value);
    else if (change.removed) removed = removed.concat(change.value.map(() => line++));
    else {
      closeHunk();
      line += change.value.length;
    }
  }
  closeHunk();
  return edits;
}
