import type { Finding, Splice } from "@internal/rule-kit";
import type { Tally } from "./tally.ts";

/** A finding of any rule, ours or not, at its place in the real file. It is plain data, and is cached. */
export interface Problem {
  /** The rule's names, the main one first. */
  readonly names: readonly string[];
  readonly description: string;
  readonly severity: "error" | "warning";
  readonly line: number;
  /** Column and length. */
  readonly range?: readonly [number, number] | undefined;
  readonly message?: string | undefined;
  /** The text that markdownlint's own rules quote. */
  readonly context?: string | undefined;
  /** What is wrong with what. It holds no line number. */
  readonly identity: string;
  /** The same for the findings that have one cause. */
  readonly cause: string;
  /** The problems of the crowd that this one stands for, from the one at its own place on. */
  readonly members?: readonly Problem[] | undefined;
  /** Set for the warning about a comment that hides nothing. */
  readonly isUnusedComment?: boolean;
  readonly claim?: Finding["claim"];
  readonly fix?: { readonly splices: readonly Splice[]; readonly isSafe: boolean } | undefined;
}

export interface FileProblems {
  /** The absolute path. */
  readonly file: string;
  /** Of the bytes in which the problems were found. */
  readonly hash?: string | undefined;
  readonly problems: readonly Problem[];
  readonly tally?: Tally | undefined;
}

export const withoutUnusedComments = (page: FileProblems): FileProblems => ({
  ...page,
  problems: page.problems.filter(({ isUnusedComment }) => !isUnusedComment),
});

/** An error of the command itself, about a file or folder that it could not handle. */
export function failure(file: string, message: string): FileProblems {
  const description = "Files can be read and written";
  return {
    file,
    problems: [
      { names: ["check"], description, severity: "error", line: 1, message, identity: message, cause: message },
    ],
  };
}
