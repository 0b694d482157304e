import {
  absent,
  type Claim,
  claim,
  code,
  foldName,
  type Page,
  type Repo,
  replace,
  safe,
  standIn,
} from "@internal/rule-kit";
import { isThisRepo } from "../../evidence/working-directory.ts";
import { cloneOf, isVerbatim, partOf, programOf, type ShellCommand } from "../../languages/shell/index.ts";

const PLAIN_NAME = /^\w[\w.-]*$/;

/** Each `cd`, right after `git clone`, into another folder than the clone's. */
export function cloneFolderClaims(commands: readonly ShellCommand[], page: Page, repo: Repo): Claim[] {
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
    const isSure = isRespelt && isVerbatim(word) && !repo.isFolder(head);
    return claim({
      kind: "folder of a clone",
      basis: "form",
      at: word.span,
      answer: absent({ place: { path: page.path } }),
      describe: () => ({
        message: `The clone is in ${code(clone.folder)}, not in ${code(head)}`,
        fault: "not the clone's folder",
        fix: isSure ? safe(replace(word.span, clone.folder)) : undefined,
      }),
    });
  });
}
