import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  lstatSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

/** An editor or another run may read the file at any moment, and a full disk may stop the writing. Neither leaves half. */
export function writeAtomically(file: string, text: string, { flush = false } = {}): void {
  // The file's own name may be as long as a name can be.
  const draft = join(dirname(file), `.markdownlint-${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, text, { flag: "wx", flush });
    const old = lstatSync(file, { throwIfNoEntry: false });
    if (old?.isFile()) {
      // In a container, the command often runs as root on a user's files.
      if (process.getuid?.() === 0) giveToOwner(draft, old);
      chmodSync(draft, old.mode);
    }
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

function giveToOwner(file: string, { uid, gid }: Stats): void {
  try {
    chownSync(file, uid, gid);
  } catch {
    // Some mounts have no owners.
  }
}

/** Replaces a page's text, unless it is no longer `old`. A file that is read-only is refused. */
export function rewrite(file: string, old: string, text: string): boolean {
  accessSync(file, constants.W_OK);
  if (readFileSync(file, "utf8") !== old) return false;
  writeAtomically(file, text);
  return true;
}
