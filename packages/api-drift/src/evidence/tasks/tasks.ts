import { type Answer, found, joinPath, type Place, type Repo, unknown } from "@internal/rule-kit";

/** In a task's name, a part that is computed and may be anything. */
export const ANY = "\0";

/** What one task file defines, with the files that it includes. */
export interface Tasks {
  /** The files that were read, the main one first. */
  readonly files: string[];
  /** A name may hold `ANY`. */
  readonly names: Map<string, Task>;
  /** Why there may be more. */
  open?: string;
  /** A file that cannot be used, for a reason that the user should be told. */
  broken?: { readonly path: string; readonly why: string };
}

export interface Task extends Place {
  /** How many of the words after its name a just recipe takes as arguments. */
  readonly parameters?: number;
  /** A just module's own recipes. */
  readonly inner?: Tasks;
  /** It is only declared, as by `.PHONY`, so that running it does nothing. */
  readonly isHollow?: boolean;
}

export const noTasks = (): Tasks => ({ files: [], names: new Map() });

const MOST_FILES = 200;

/** The text of one more file of `tasks`: empty if it was read before, or if it cannot be read, which leaves them open. */
export function readInto(tasks: Tasks, repo: Repo, path: string): string {
  if (tasks.files.includes(path)) return "";
  const text = tasks.files.length < MOST_FILES ? repo.read(path) : undefined;
  tasks.files.push(path);
  if (text?.kind === "found") return text.value;
  tasks.open ??= `${path} cannot be read`;
  if (text?.kind === "unknown" && text.isNotUtf8 && tasks.files.length === 1)
    tasks.broken = { path, why: "is not valid UTF-8" };
  return "";
}

/** The first of these files that a folder has. */
export function firstFile(repo: Repo, folder: string, names: readonly string[]): string | undefined {
  return names.map((name) => joinPath(folder, name)).find((path) => repo.isFile(path));
}

export const lineOf = (text: string, offset: number): number => text.slice(0, Math.max(0, offset)).split("\n").length;

export function taskNamed(tasks: Tasks, name: string): Answer<Task> {
  const exact = tasks.names.get(name);
  if (exact && !exact.isHollow) return found(exact);
  const [, like] = [...tasks.names].find(([pattern]) => pattern.includes(ANY) && fits(name, pattern)) ?? [];
  if (like) return found(like);
  return tasks.open ? unknown(tasks.open) : { kind: "absent" };
}

/** Whether a name is one of those that a pattern with `ANY` stands for. */
export function fits(name: string, pattern: string): boolean {
  const [head = "", ...parts] = pattern.split(ANY);
  const tail = parts.pop();
  if (tail === undefined) return name === head;
  let at = name.startsWith(head) ? head.length : -1;
  for (const part of parts) at = at < 0 || !name.includes(part, at) ? -1 : name.indexOf(part, at) + part.length;
  return at >= 0 && name.slice(at).endsWith(tail);
}
