import type { CodeBlock, Comment } from "@internal/rule-kit";

/** A `<!-- snippet: WORD rest -->` comment right before a block. */
export interface Marker {
  /** Lower case. */
  readonly word: string;
  /** What follows the word, trimmed. */
  readonly rest: string;
  /** Where `rest` starts in `comment.content`. */
  readonly offset: number;
  readonly comment: Comment;
}

const MARKER = /^\s*snippet\s*:\s*([\w-]+)\s*/i;

export function markersOf(block: CodeBlock): Marker[] {
  return block.comments.flatMap((comment) => {
    const { text } = comment.content;
    const [head, word] = MARKER.exec(text) ?? [];
    if (!head || !word) return [];
    return { word: word.toLowerCase(), rest: text.slice(head.length).trimEnd(), offset: head.length, comment };
  });
}

export const hasSkipMarker = (block: CodeBlock): boolean => markersOf(block).some(({ word }) => word === "skip");

/** A file that a page includes is left to the `python-*` rules. */
export const isSkipped = (block: CodeBlock): boolean => hasSkipMarker(block) || block.attributes.has("included");
