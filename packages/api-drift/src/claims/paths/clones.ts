import { code, foldName, replace, safe, standIn, type Verdict, verdict } from "@internal/rule-kit";
import { isThisRepo } from "../../evidence/working-directory.ts";
import { cloneOf, isVerbatim, partOf, programOf, type ShellCommand } from "../../languages/shell/index.ts";
import { unlessAside } from "../aside.ts";
import type { PathContext } from "./claim.ts";

const PLAIN_NAME = /^\w[\w.-]*$/;

/** Reports a `cd`, right after `git clone`, into another folder than the clone's. */
export function judgeCloneFolders(commands: readonly ShellCommand[], { page, repo }: PathContext): Verdict[] {
  return commands.flatMap(({ words, source }, index) => {
    const [clone, next] = [cloneOf(words), commands[index + 1]];
    if (!clone || source.kind !== "block" || next?.source !== source || programOf(next.words) !== "cd") return [];
    const [, target, ...others] = next.words;
    const [head = ""] = target?.value.split("/") ?? [];
    if (!target || others.length > 0 || head === clone.folder) return [];
    if (![head, clone.folder].every((name) => PLAIN_NAME.test(name) && !standIn(name, "path"))) return [];
    const isRespelt = foldName(head) === foldName(clone.folder);
    // After a clone of something else, the reader may go back to a folder that is there already.
    const isKnown = commands.slice(0, index).some((earlier) => earlier.words.some(({ value }) => value.endsWith(head)));
    if (!isRespelt && (!isThisRepo(clone, repo) || isKnown)) return [];
    const word = partOf(target, 0, head.length);
    const message = `The clone is in ${code(clone.folder)}, not in ${code(head)}`;
    const fix =
      isRespelt && isVerbatim(word) && !repo.isFolder(head) ? safe(replace(word.span, clone.folder)) : undefined;
    return unlessAside({ page, repo }, verdict.wrong(word.span, message, { fault: "not the clone's folder", fix }));
  });
}
