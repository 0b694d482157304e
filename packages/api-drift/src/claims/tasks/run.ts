import type { RunnerName } from "../../evidence/tasks/runners.ts";
import type { Word } from "../../languages/shell/index.ts";

/** What a command asks of a task runner. */
export interface Run {
  readonly runner: RunnerName;
  /** The names of tasks. For just, their arguments stand among them. */
  readonly words: readonly Word[];
  /** The folders that options lead into, one after the other. */
  readonly folders?: readonly Word[];
  /** The task files that options name. */
  readonly files?: readonly Word[];
}

/** Whether an option says which folder or file the tasks come from. */
export const namesPlace = ({ files = [], folders = [] }: Run): boolean => files.length + folders.length > 0;
