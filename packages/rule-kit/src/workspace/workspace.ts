import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { cached } from "../maps.ts";
import { type Change, changedFiles } from "./change.ts";
import { Checkout } from "./checkout.ts";
import { Disk, type Files } from "./disk.ts";
import { Fact, type Lease, Memory, type Question } from "./memory.ts";
import { type Overlaid, Overlay } from "./overlay.ts";
import { queryNamed } from "./query.ts";
import { PROBES, type Probe, Repo } from "./repo.ts";

/** The view of the clean checkout. Every other view is named by its absolute folder. */
const CHECKOUT = "";

/** They take about 100 MB. */
const MOST_HEAVY_VALUES = 8000;

const looksAtDisk = (name: string): name is Probe => PROBES.includes(name as Probe);

/** Whether a question has no reads of its own, and so is asked anew in each run. */
export const isProbe = (name: string): boolean => name === "change" || looksAtDisk(name);

/** One repo, the folders of its dependencies, and all that has been worked out from them. */
export class Workspace {
  /** The repo as a clean checkout has it. */
  readonly repo: Repo;
  /** Whether a file has changed between two reads since the last `recheck`. What was computed then must not be stored. */
  isUnsettled = false;
  /** Set under `check --since` alone. Rules ask `repo.change`, which notes that they did. */
  change: Change | undefined;
  /** Gives the answer that a query had in an earlier run, if that still holds. A change on disk unsets it. */
  recall: ((question: Question) => Lease | undefined) | undefined;
  readonly #memory = new Memory({ isProbe: ([, name]) => isProbe(name), answer: (question) => this.#answer(question) });
  readonly #checkout: Checkout;
  readonly #disks: Map<string, Disk>;
  readonly #opened = new Map<string, Repo>();

  readonly #overlay: { readonly root: string; readonly files: Files } | undefined;

  /** With `overlaid`, the workspace shows another state of the repo, such as that before a change. */
  constructor(root: string, overlaid?: Overlaid, disks = new Map<string, Disk>()) {
    this.#disks = disks;
    const absolute = resolve(root);
    this.#overlay = overlaid && { root: absolute, files: new Overlay(this.#diskAt(absolute), overlaid) };
    this.#checkout = new Checkout(this.#filesAt(absolute), this.#diskAt(absolute).index);
    this.repo = new Repo(this, this.#memory, absolute, CHECKOUT, this.#checkout);
  }

  /** All files under a folder, ignored ones too. Only a folder that a config file names may be opened. */
  open(folder: string): Repo {
    return (
      this.#opened.get(folder) ??
      cached(this.#opened, resolve(folder), () => {
        const root = resolve(folder);
        return new Repo(this, this.#memory, root, root, this.#filesAt(root));
      })
    );
  }

  /** How many paths `recheck` has to look at. */
  get watchedPaths(): number {
    return [...this.#disks.values()].reduce((sum, disk) => sum + disk.watchedPaths, 0);
  }

  /** Tells whether anything has changed on disk. Until this is called, the files count as they were first seen. */
  recheck(): boolean {
    const changed = [...this.#disks.values()].filter((disk) => disk.recheck());
    if (changed.length === 0 && !this.isUnsettled) return false;
    this.isUnsettled = false;
    this.recall = undefined;
    this.#checkout.forget();
    this.#memory.advance();
    return true;
  }

  /** Keeps the memory of a long run bounded. Call it only between two pages. */
  shed(): void {
    this.#memory.shed(MOST_HEAVY_VALUES);
  }

  /** Sets `change`, from what the changed files held before it. It counts from the next `recheck` on. */
  compareWith(earlier: Overlaid): Change {
    const before = new Workspace(this.repo.root, earlier, this.#disks).repo;
    this.isUnsettled = true;
    this.change = { id: randomUUID(), before, files: changedFiles(before, this.repo, earlier.keys()) };
    return this.change;
  }

  /** From the next `recheck` on, a file counts as holding this text. Nothing is written. */
  draft(path: string, text: string): void {
    this.#diskAt(this.repo.root).draft(path, text);
    this.isUnsettled = true;
  }

  noteChangeInRun(): void {
    this.isUnsettled = true;
  }

  /** A value, with all that was read to compute it. */
  track<T>(compute: () => T): Fact<T> {
    return this.#memory.establish(new Fact(), compute);
  }

  /** Today's fact for a question that was recorded in an earlier run. */
  ask(question: Question): Fact {
    const [view, name, ...args] = question;
    if (isProbe(name)) return this.#memory.establish(new Fact(question), () => this.#answer(question));
    const [fact] = this.track(() => this.#repoOf(view).ask(name, args, () => this.#answer(question))).reads;
    return fact as Fact;
  }

  #answer([view, name, ...args]: Question): unknown {
    if (name === "change") return this.change?.id ?? "";
    if (looksAtDisk(name)) return (view === CHECKOUT ? this.#checkout : this.#filesAt(view))[name](String(args[0]));
    const compute = queryNamed(name);
    if (!compute) throw new Error(`There is no query "${name}"`);
    return compute(this.#repoOf(view), ...(args as never[]));
  }

  #repoOf(view: string): Repo {
    return view === CHECKOUT ? this.repo : this.open(view);
  }

  #filesAt(root: string): Files {
    return root === this.#overlay?.root ? this.#overlay.files : this.#diskAt(root);
  }

  #diskAt(root: string): Disk {
    return cached(this.#disks, root, () => new Disk(root));
  }
}

/** A repo in a workspace of its own. */
export const openRepo = (root: string): Repo => new Workspace(root).repo;
