import { existsSync } from "node:fs";
import { dirname } from "node:path";
import {
  append,
  cached,
  fingerprint,
  type Read,
  Recall,
  type Unchecked,
  uncheckedBehind,
  type Workspace,
} from "@internal/rule-kit";
import type { HubAnswers } from "../hub/answers.ts";
import type { Preset } from "../preset.ts";
import { Refusal } from "../refusal.ts";
import { cacheFileFor, type Entries, loadCache, putFirst, type Result, saveCache } from "./cache.ts";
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
  /** Whether each repo's baseline counts as empty. */
  readonly showsKnown?: boolean | undefined;
  readonly onProgress?: (done: number, total: number) => void;
  /** Whether results may be asked for again, after a fix or for an earlier tree. Their reads are then kept. */
  readonly lintsAgain?: boolean | undefined;
  /** Under `--online`. A result that rests on one of its answers is never kept. */
  readonly hub?: HubAnswers | undefined;
}

interface Job {
  readonly file: string;
  readonly settings: Settings;
  /** A hash of the settings. */
  readonly key: string | undefined;
  readonly workspaces: Workspaces;
  readonly workspace: Workspace;
  readonly recall: Recall;
}

/** The pages that a command was given, which can be linted again after a fix. */
export class Run {
  readonly preset: Preset;
  readonly workspaces: Workspaces;
  readonly configs: Configs;
  readonly showsKnown: boolean;
  readonly #options: RunOptions;
  readonly #entries: Entries;
  /** Only their results are kept. A rule from a JavaScript config may have other options bound in on each run. */
  readonly #builtIn: ReadonlySet<Settings["rules"][number]>;
  #selection: Selection | undefined;
  /** What the results of the last lint rest on. */
  #reads = new Map<Workspace, Read[]>();
  #unchecked: Unchecked[] = [];
  #hasNews = false;

  constructor(preset: Preset, options: RunOptions) {
    const { paths, config, usesCache, hidden = [], showsKnown = false } = options;
    this.preset = preset;
    this.showsKnown = showsKnown;
    this.#options = options;
    this.#builtIn = new Set([preset.rules, ...preset.packages.values()].flat());
    this.configs = new Configs(preset, baseFolder(paths), config);
    this.workspaces = new Workspaces((root) => workspaceWithout(hidden, root, showsKnown), this.configs.base);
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
      return settings ? (await this.#resultOf(this.#job(file, settings, earlier, recalls))).problems : [];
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
    [this.#reads, this.#unchecked] = [new Map(), []];
    const [files, recalls] = [await this.files(), new Map<Workspace, Recall>()];
    const pages: FileProblems[] = [];
    for (const [index, file] of files.entries()) {
      const settings = await this.configs.settingsOf(file);
      if (!settings) continue;
      this.#options.onProgress?.(index, files.length);
      const job = this.#job(file, settings, this.workspaces, recalls);
      const { isPage, unchecked, tally, hash, problems, reads } = await this.#resultOf(job);
      append(this.#reads, job.workspace, { reads });
      if (unchecked) this.#unchecked.push({ file, why: unchecked });
      const asked = problems.filter(({ names }) => this.#isAskedFor(names, settings));
      if (isPage) pages.push({ file, hash, tally, problems: asked });
    }
    return pages;
  }

  saveCache(): void {
    if (!this.#options.usesCache || !this.#hasNews) return;
    for (const file of this.#entries.keys()) if (!existsSync(file)) this.#entries.delete(file);
    saveCache(cacheFileFor(this.preset.name, this.configs.base), this.#entries);
  }

  #job(file: string, all: Settings, workspaces: Workspaces, recalls: Map<Workspace, Recall>): Job {
    const { workspace, root } = workspaces.locate(file).repo;
    const recall = cached(recalls, workspace, () => {
      const own = [...this.#entries].filter(([other]) => this.workspaces.rootOf(dirname(other)) === root);
      const evidence = own.flatMap(([, entries]) => entries.flatMap(({ reads }) => reads));
      return new Recall(workspace, evidence, workspaces === this.workspaces ? "renew" : "borrow");
    });
    const settings = this.#narrowed(all);
    const rules = settings.rules.map(({ names }) => names[0]).join();
    // A relative `root` in a config starts at the working directory.
    const key = settings.rules.every((rule) => this.#builtIn.has(rule))
      ? fingerprint([{ ...settings, rules }, root, process.cwd(), this.#options.hub !== undefined])
      : undefined;
    return { file, settings, key, workspaces, workspace, recall };
  }

  async #resultOf({ file, settings, key, workspaces, workspace, recall }: Job): Promise<Result> {
    const known = this.#entries.get(file)?.find((entry) => entry.key === key && recall.holds(entry.reads));
    if (known) {
      putFirst(this.#entries, file, known);
      return known;
    }
    const { hub, usesCache, lintsAgain } = this.#options;
    const hubUses = hub?.uses;
    const { reads, ...result } = await lintFile(this.preset, file, settings, workspaces).catch((cause) => {
      // With the file's name, a user can leave it out until our bug is mended.
      throw cause instanceof Refusal ? cause : new Error(`${file} could not be checked`, { cause });
    });
    const facts = reads?.filter((fact) => fact !== undefined) ?? [];
    if ((usesCache || lintsAgain) && hub?.uses === hubUses && key && reads && !workspace.isUnsettled) {
      putFirst(this.#entries, file, { ...result, key, reads: facts.flatMap((fact) => recall.record(fact)) });
      this.#hasNews = true;
    }
    workspace.shed();
    // The facts themselves would keep each page's text in memory.
    return { ...result, reads: facts.flatMap((fact) => fact.reads) };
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
