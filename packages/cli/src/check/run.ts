import { existsSync } from "node:fs";
import { dirname } from "node:path";
import {
  append,
  cached,
  type Evidence,
  fingerprint,
  isOwnRule,
  type Read,
  Recall,
  type Unchecked,
  uncheckedBehind,
  type Workspace,
} from "@internal/rule-kit";
import type { Preset } from "../preset.ts";
import { Refusal } from "../refusal.ts";
import {
  cacheFileFor,
  type Entries,
  loadCache,
  type Result,
  restoreEntries,
  saveCache,
  storeEntries,
} from "./cache.ts";
import { type ConfigChoice, Configs, type Settings } from "./config.ts";
import { lintFile } from "./lint-file.ts";
import { baseFolder, type Selection, select } from "./pages.ts";
import type { FileProblems, Problem } from "./problem.ts";
import { type Share, type Shared, startThread, type Thread, take } from "./thread.ts";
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
  /** The script that a second thread runs, which calls `lintShare`. Without it there is one thread. */
  readonly threadScript?: URL | undefined;
}

interface Job {
  readonly file: string;
  readonly settings: Settings;
  /** A hash of the settings. */
  readonly key: string | undefined;
  readonly workspace: Workspace;
  readonly recall: Recall;
}

/** The pages that a command was given, which can be linted again after a fix. */
export class Run {
  readonly preset: Preset;
  readonly workspaces: Workspaces;
  readonly configs: Configs;
  readonly #options: RunOptions;
  readonly #entries: Entries;
  #selection: Selection | undefined;
  /** What the results of the last lint rest on. */
  #reads = new Map<Workspace, Read[]>();
  #unchecked: Unchecked[] = [];
  #hasNews = false;

  constructor(preset: Preset, options: RunOptions, entries?: Entries) {
    const { paths, config, usesCache, hidden = [] } = options;
    this.preset = preset;
    this.#options = options;
    this.configs = new Configs(preset, baseFolder(paths), config);
    this.workspaces = new Workspaces((root) => workspaceWithout(hidden, root), this.configs.base);
    this.#entries = entries ?? (usesCache ? loadCache(cacheFileFor(preset.name, this.configs.base)) : new Map());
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
    return [...passedOver, ...this.#uncheckedInLint()];
  }

  #uncheckedInLint(): Unchecked[] {
    return [...this.#unchecked, ...[...this.#reads].flatMap(([{ repo }, reads]) => uncheckedBehind(reads, repo.root))];
  }

  /** Lints a file of another state of the repo, with the settings that the file `as` has now. */
  async lintIn(workspaces: Workspaces, file: string, as: string): Promise<readonly Problem[]> {
    const settings = await this.configs.settingsOf(as);
    return settings ? (await lintFile(this.preset, file, this.#narrowed(settings), workspaces)).problems : [];
  }

  /** Lints another reading of a file with one rule, if that is on. */
  async lintWith(rule: string, file: string, open: Parameters<typeof lintFile>[4]): Promise<readonly Problem[]> {
    const settings = await this.configs.settingsOf(file);
    const rules = settings ? this.#narrowed(settings).rules.filter(({ names }) => names[0] === rule) : [];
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
      if (!known || known.key !== key || !recall.holds(known.reads)) continue;
      results.set(file, known);
      append(this.#reads, workspace, known);
    }
    const stale = jobs.filter(({ file }) => !results.has(file));
    const thread = this.#threadFor(stale);
    if (thread) await this.#lintBeside(thread, stale, results, jobs.length).finally(thread.stop);
    for (const job of stale.filter(({ file }) => !results.has(file))) {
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

  /** What the second thread does. */
  static async lintShare(preset: Preset, share: Share): Promise<Shared> {
    const run = new Run(preset, share.options, new Map());
    const jobs = new Map((await run.#jobsFor(share.files)).map((job) => [job.file, job]));
    const results = new Map<string, Result>();
    for (const [index, file] of [...share.files.entries()].reverse()) {
      const job = jobs.get(file);
      if (!job || !take(share, index)) break;
      results.set(file, await run.#resultOf(job));
    }
    return { results, entries: storeEntries(run.#entries), unchecked: run.#uncheckedInLint() };
  }

  saveCache(): void {
    if (!this.#options.usesCache || !this.#hasNews) return;
    for (const file of this.#entries.keys()) if (!existsSync(file)) this.#entries.delete(file);
    saveCache(cacheFileFor(this.preset.name, this.configs.base), this.#entries);
  }

  #evidenceOf(workspace: Workspace): Evidence[] {
    const isOwn = (file: string) => this.workspaces.rootOf(dirname(file)) === workspace.repo.root;
    return [...this.#entries].flatMap(([file, { reads }]) => (isOwn(file) ? reads : []));
  }

  async #jobsFor(files: readonly string[]): Promise<Job[]> {
    const recalls = new Map<Workspace, Recall>();
    const jobs: Job[] = [];
    for (const file of files) {
      const settings = await this.configs.settingsOf(file);
      if (!settings) continue;
      const { workspace } = this.workspaces.locate(file).repo;
      const recall = cached(recalls, workspace, () => new Recall(workspace, this.#evidenceOf(workspace)));
      const narrowed = this.#narrowed(settings);
      const rules = narrowed.rules.map(({ names }) => names[0]).join();
      // A relative `root` in a config starts at the working directory.
      const key = fingerprint([{ ...narrowed, rules }, workspace.repo.root, process.cwd()]);
      jobs.push({ file, settings, key, workspace, recall });
    }
    return jobs;
  }

  /** Only the first lint is shared: after it, this thread knows the repo. Others' rules may keep state between pages. */
  #threadFor(stale: readonly Job[]): Thread | undefined {
    const { threadScript, onProgress: _, ...options } = this.#options;
    if (!threadScript || this.#hasNews || !stale.every(({ settings }) => settings.rules.every(isOwnRule)))
      return undefined;
    const files = stale.map(({ file }) => file);
    return startThread(threadScript, options, files);
  }

  async #lintBeside(thread: Thread, stale: readonly Job[], results: Map<string, Result>, total: number): Promise<void> {
    for (const [index, job] of stale.entries()) {
      this.#options.onProgress?.(Math.min(results.size + thread.count(), total - 1), total);
      if (!thread.take(index)) break;
      results.set(job.file, await this.#resultOf(job));
    }
    const shared = await thread.finish();
    if (!shared) return;
    this.#unchecked = this.#unchecked.concat(shared.unchecked);
    for (const [file, result] of shared.results) {
      results.set(file, result);
      this.#entries.delete(file);
    }
    for (const [file, entry] of restoreEntries(shared.entries)) this.#entries.set(file, entry);
  }

  async #resultOf({ file, settings, key, workspace, recall }: Job): Promise<Result> {
    const { reads, ...result } = await lintFile(this.preset, file, this.#narrowed(settings), this.workspaces).catch(
      (cause) => {
        // With the file's name, a user can leave it out until our bug is mended.
        throw cause instanceof Refusal ? cause : new Error(`${file} could not be checked`, { cause });
      },
    );
    this.#entries.delete(file);
    for (const fact of reads ?? []) if (fact) append(this.#reads, workspace, fact);
    if (this.#options.usesCache && key && reads && !workspace.isUnsettled) {
      this.#entries.set(file, { ...result, key, reads: reads.flatMap((fact) => (fact ? recall.record(fact) : [])) });
    }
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
