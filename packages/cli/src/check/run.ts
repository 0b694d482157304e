import { existsSync } from "node:fs";
import { dirname } from "node:path";
import {
  append,
  cached,
  type Evidence,
  fingerprint,
  type Read,
  Recall,
  type Unchecked,
  uncheckedBehind,
  type Workspace,
} from "@internal/rule-kit";
import type { Preset } from "../preset.ts";
import { Refusal } from "../refusal.ts";
import { cacheFileFor, type Entries, type Entry, loadCache, type Result, saveCache } from "./cache.ts";
import { type ConfigChoice, Configs, type Settings } from "./config.ts";
import { lintFile } from "./lint-file.ts";
import { baseFolder, type Selection, select } from "./pages.ts";
import type { FileProblems, Problem } from "./problem.ts";
import { Workspaces, workspaceWithout } from "./workspaces.ts";

export interface RunOptions {
  readonly paths: readonly string[];
  readonly config: ConfigChoice;
  /** Names and tags, in lower case. Without any, every rule that the config turns on. */
  readonly rules?: readonly string[];
  readonly usesCache?: boolean;
  /** Only these of the files that the paths lead to, as absolute paths. */
  readonly among?: ReadonlySet<string> | undefined;
  /** Files that count as absent, as absolute paths. */
  readonly hidden?: readonly string[] | undefined;
  readonly onProgress?: (done: number, total: number) => void;
  /** Whether results may be asked for again, after a fix or for an earlier tree. Their reads are then kept. */
  readonly lintsAgain?: boolean | undefined;
}

interface Job {
  readonly file: string;
  readonly settings: Settings;
  /** A hash of the settings. */
  readonly key: string | undefined;
  readonly workspace: Workspace;
  readonly recall: Recall;
}

const fits = (entry: Entry | undefined, key: string | undefined, recall: Recall): entry is Entry =>
  entry !== undefined && entry.key === key && recall.holds(entry.reads);

/** The pages that a command was given, which can be linted again after a fix. */
export class Run {
  readonly preset: Preset;
  readonly workspaces: Workspaces;
  readonly configs: Configs;
  readonly #options: RunOptions;
  readonly #entries: Entries;
  /** The entries that this run has replaced. They may well hold for the tree before a change. */
  readonly #replaced: Entries = new Map();
  #selection: Selection | undefined;
  /** What the results of the last lint rest on. */
  #reads = new Map<Workspace, Read[]>();
  #unchecked: Unchecked[] = [];
  #hasNews = false;

  constructor(preset: Preset, options: RunOptions) {
    const { paths, config, usesCache, hidden = [] } = options;
    this.preset = preset;
    this.#options = options;
    this.configs = new Configs(preset, baseFolder(paths), config);
    this.workspaces = new Workspaces((root) => workspaceWithout(hidden, root), this.configs.base);
    this.#entries = usesCache ? loadCache(cacheFileFor(preset.name, this.configs.base)) : new Map();
  }

  async selection(): Promise<Selection> {
    this.#selection ??= await select(this.#options.paths, this.configs, this.workspaces);
    return this.#selection;
  }

  /** The absolute paths of the files that may hold docs. */
  async files(): Promise<readonly string[]> {
    const { among } = this.#options;
    return (await this.selection()).files.filter((file) => among?.has(file) ?? true);
  }

  /** The pages that the last lint did not read, and the source files that it had to do without. */
  async unchecked(): Promise<Unchecked[]> {
    const passedOver: Unchecked[] = [];
    for (const page of (await this.selection()).unchecked)
      if (!(await this.configs.ignores(page.file))) passedOver.push(page);
    const sources = [...this.#reads].flatMap(([{ repo }, reads]) => uncheckedBehind(reads, repo.root));
    return [...passedOver, ...this.#unchecked, ...sources];
  }

  /** Gives the function that lints a file of an earlier state of the repo, with the settings that the file `as` has now. */
  linterIn(earlier: Workspaces): (file: string, as: string) => Promise<readonly Problem[]> {
    const recalls = new Map<Workspace, Recall>();
    return async (file, as) => {
      const settings = await this.configs.settingsOf(as);
      if (!settings) return [];
      const { workspace } = earlier.locate(file).repo;
      const recall = cached(recalls, workspace, () => new Recall(workspace, this.#evidenceOf(workspace), "borrow"));
      const key = this.#keyOf(settings, workspace);
      const known = [this.#entries.get(file), this.#replaced.get(file)].find((entry) => fits(entry, key, recall));
      return (known ?? (await lintFile(this.preset, file, this.#narrowed(settings), earlier))).problems;
    };
  }

  /** Lints another reading of a file with one rule, if that is on. */
  async lintWith(
    rule: Settings["rules"][number],
    file: string,
    open: Parameters<typeof lintFile>[4],
  ): Promise<readonly Problem[]> {
    const settings = await this.configs.settingsOf(file);
    const rules = settings ? this.#narrowed(settings).rules.filter(({ names }) => names[0] === rule.names[0]) : [];
    return settings ? (await lintFile(this.preset, file, { ...settings, rules }, this.workspaces, open)).problems : [];
  }

  /** Every page with its problems. A page is linted only if something that its last result read has changed. */
  async lint(): Promise<FileProblems[]> {
    this.workspaces.recheck();
    const jobs = await this.#jobsFor(await this.files());
    const results = new Map<string, Result>();
    [this.#reads, this.#unchecked] = [new Map(), []];
    for (const { file, key, workspace, recall } of jobs) {
      const known = this.#entries.get(file);
      if (!fits(known, key, recall)) continue;
      results.set(file, known);
      append(this.#reads, workspace, known);
    }
    const stale = jobs.filter(({ file }) => !results.has(file));
    for (const job of stale) {
      this.#options.onProgress?.(results.size, jobs.length);
      results.set(job.file, await this.#resultOf(job));
    }
    this.#hasNews ||= stale.length > 0;
    return jobs.flatMap(({ file, settings }) => {
      const { isPage, unchecked, leftOutAs, hash, problems = [] } = results.get(file) ?? {};
      if (unchecked) this.#unchecked.push({ file, why: unchecked });
      return isPage
        ? { file, hash, leftOutAs, problems: problems.filter(({ names }) => this.#isAskedFor(names, settings)) }
        : [];
    });
  }

  saveCache(): void {
    if (!this.#options.usesCache || !this.#hasNews) return;
    for (const file of this.#entries.keys()) if (!existsSync(file)) this.#entries.delete(file);
    saveCache(cacheFileFor(this.preset.name, this.configs.base), this.#entries);
  }

  #evidenceOf({ repo }: Workspace): Evidence[] {
    const isOwn = (file: string) => this.workspaces.rootOf(dirname(file)) === repo.root;
    return [...this.#entries, ...this.#replaced].flatMap(([file, { reads }]) => (isOwn(file) ? reads : []));
  }

  async #jobsFor(files: readonly string[]): Promise<Job[]> {
    const recalls = new Map<Workspace, Recall>();
    const jobs: Job[] = [];
    for (const file of files) {
      const settings = await this.configs.settingsOf(file);
      if (!settings) continue;
      const { workspace } = this.workspaces.locate(file).repo;
      const recall = cached(recalls, workspace, () => new Recall(workspace, this.#evidenceOf(workspace)));
      jobs.push({ file, settings, key: this.#keyOf(settings, workspace), workspace, recall });
    }
    return jobs;
  }

  #keyOf(settings: Settings, { repo }: Workspace): string | undefined {
    const narrowed = this.#narrowed(settings);
    const rules = narrowed.rules.map(({ names }) => names[0]).join();
    // A relative `root` in a config starts at the working directory.
    return fingerprint([{ ...narrowed, rules }, repo.root, process.cwd()]);
  }

  async #resultOf({ file, settings, key, workspace, recall }: Job): Promise<Result> {
    const { reads, ...result } = await lintFile(this.preset, file, this.#narrowed(settings), this.workspaces).catch(
      (cause) => {
        // With the file's name, a user can leave it out until our bug is mended.
        throw cause instanceof Refusal ? cause : new Error(`${file} could not be checked`, { cause });
      },
    );
    const former = this.#entries.get(file);
    if (former && !this.#replaced.has(file)) this.#replaced.set(file, former);
    this.#entries.delete(file);
    for (const fact of reads ?? []) if (fact) append(this.#reads, workspace, { reads: fact.reads });
    if ((this.#options.usesCache || this.#options.lintsAgain) && key && reads && !workspace.isUnsettled) {
      this.#entries.set(file, { ...result, key, reads: reads.flatMap((fact) => (fact ? recall.record(fact) : [])) });
    }
    workspace.shed();
    return result;
  }

  #narrowed(settings: Settings): Settings {
    return { ...settings, rules: settings.rules.filter(({ names }) => this.#isAskedFor(names, settings)) };
  }

  #isAskedFor(names: readonly string[], { rules }: Settings): boolean {
    const asked = this.#options.rules ?? [];
    if (asked.length === 0) return true;
    const tags = rules.find((rule) => rule.names[0] === names[0])?.tags ?? [];
    return [...names, ...tags].some((name) => asked.includes(name.toLowerCase()));
  }
}
