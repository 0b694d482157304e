import { existsSync, realpathSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { checkoutAround, code, findRoot, isWithin, openRepo, slashedPath } from "@internal/rule-kit";
import type { Configuration } from "markdownlint";
import { Refusal } from "../refusal.ts";

// Whoever opens a pull request writes the repo's configs. Without `--trust`, they run no code and stay in the checkout.

export const untrusted = (file: string, what: string): Refusal =>
  new Refusal(`The config ${relative(".", file)} is refused: ${what}. If you trust this repo, add \`--trust\`.`);

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

const real = (path: string) => (existsSync(path) ? realpathSync.native(path) : path);

/** The checkout that an untrusted config may not leave. */
export class Fence {
  readonly #top: string;
  /** The file that each rule's options come from. */
  readonly #origins = new WeakMap<object, string>();

  constructor(base: string) {
    this.#top = real(checkoutAround(base) ?? base);
  }

  /** Whether a file lies in the checkout, wherever a link there leads. */
  holds(file: string): boolean {
    for (let at = file; dirname(at) !== at; at = dirname(at)) if (isWithin(real(at), this.#top)) return true;
    return false;
  }

  tracks(file: string): boolean {
    return openRepo(this.#top).isTracked(slashedPath(this.#top, real(file)));
  }

  /** Refuses a config file that is code, or that lies outside. `from` is the config that names it. */
  admitFile(file: string, from: string): void {
    if (/\.[cm]js$/.test(file)) throw untrusted(file, "it is JavaScript, which would have to be run");
    if (isWithin(real(file), this.#top)) return;
    throw untrusted(from, from === file ? "it lies outside the checkout" : "it extends a file outside the checkout");
  }

  noteOrigin(config: Configuration, file: string): void {
    for (const options of Object.values(config)) if (isObject(options)) this.#origins.set(options, file);
  }

  /** Refuses the options that lead out. `sitePackages` starts at the page's root, so this is asked for each page. */
  admitOptions(config: Configuration | undefined, page: string): void {
    for (const options of Object.values(config ?? {})) {
      const file = isObject(options) && this.#origins.get(options);
      if (!file) continue;
      const { root, sitePackages = [] } = options as { root?: unknown; sitePackages?: unknown };
      const start = typeof root === "string" ? resolve(root) : undefined;
      if (start && this.#isOutside(start)) throw untrusted(file, "its `root` is outside the checkout");
      for (const folder of [sitePackages].flat().map(String)) {
        if (this.#isOutside(resolve(start ?? findRoot(dirname(page)), folder)))
          throw untrusted(file, `its \`sitePackages\` names ${code(folder)}, which is outside the checkout`);
      }
    }
  }

  /** Another repo that a job has cloned into this one's folder is outside too. */
  #isOutside(path: string): boolean {
    return !isWithin(real(path), this.#top) || checkoutAround(real(path)) !== checkoutAround(this.#top);
  }
}
