import fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative, sep } from "node:path";

const NOT_COPIED = new Set([".git", ".venv", "node_modules", "__pycache__"]);
const CODE = /(\.(pyi?|sh|toml|cfg|ini|ya?ml|env|example|js|ts)|(^|\/)(Dockerfile[^/]*|Makefile))$/;

/** A copy of a checkout that can be changed and put back. */
export class Scratch {
  /** @param {string} checkout */
  constructor(checkout) {
    this.root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "recall-")));
    fs.cpSync(checkout, this.root, {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) => !NOT_COPIED.has(basename(path)),
    });
    /** Regular files only, so that no change goes through a link. */
    this.files = new Set(filesUnder(this.root).map((path) => relative(this.root, path).replaceAll(sep, "/")));
    /** Source, scripts and configuration, by path. */
    this.code = new Map([...this.files].filter((path) => CODE.test(path)).map((path) => [path, this.read(path)]));
    this.python = new Map([...this.code].filter(([path]) => /\.pyi?$/.test(path)));
  }

  /** @param {string} path */
  read(path) {
    return fs.readFileSync(join(this.root, path), "utf8").replaceAll("\r\n", "\n");
  }

  /**
   * @template T
   * @param {import("./mutation.mjs").Change[]} changes
   * @param {() => T} look
   */
  whileChanged(changes, look) {
    const undoings = changes.map((change) => this.#apply(change));
    const seen = look();
    for (const undo of undoings) undo();
    return seen;
  }

  remove() {
    fs.rmSync(this.root, { recursive: true });
  }

  /** @param {import("./mutation.mjs").Change} change */
  #apply(change) {
    const path = join(this.root, change.path);
    if ("text" in change) {
      const before = fs.readFileSync(path);
      fs.writeFileSync(path, change.text);
      return () => fs.writeFileSync(path, before);
    }
    const target = join(this.root, change.movedTo);
    const madeFolder = fs.mkdirSync(dirname(target), { recursive: true });
    fs.renameSync(path, target);
    return () => {
      fs.renameSync(target, path);
      if (madeFolder) fs.rmdirSync(madeFolder);
    };
  }
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesUnder(folder) {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(path) : entry.isFile() ? path : [];
    })
    .sort();
}
