import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { cached, type Evidence, fingerprint, Recall, type Workspace } from "@internal/rule-kit";
import { Refusal } from "../refusal.ts";
import { cacheFileFor, type Entries, type Entry, loadCache, saveCache } from "./cache.ts";
import { type ConfigChoice, Configs, type Settings } from "./config.ts";
import { lintFile } from "./lint-file.ts";
import { baseFolder, filesToCheck } from "./pages.ts";
import type { FileProblems, Problem } from "./problem.ts";
import { Workspaces } from "./workspaces.ts";

export interface RunOptions {
  readonly paths: readonly string[];
  readonly config: ConfigChoice;
  /** Names and tags, in lower case. Without any, every rule that the config turns on. */
  readonly rules?: readonly string[];
  readonly usesCache?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

/** The pages that a command was given, which can be linted again after a fix. */
export class Run {
  readonly workspaces: Workspaces;
  readonly configs: Configs;
  readonly #options: RunOptions;
  readonly #entries: Entries;
  #files: readonly string[] | undefined;
  #hasNews = false;

  constructor(options: RunOptions) {
    const { paths, config, usesCache } = options;
    this.#options = options;
    this.configs = new Configs(baseFolder(paths), typeof config === "object" ? { file: resolve(config.file) } : config);
    this.workspaces = new Workspaces(undefined, this.configs.base);
    this.#entries = usesCache ? loadCache(cacheFileFor(this.configs.base)) : new Map();
  }

  /** The absolute paths of the files that may hold docs. */
  async files(): Promise<readonly string[]> {
    this.#files ??= await filesToCheck(this.#options.paths, this.configs, this.workspaces);
    return this.#files;
  }

  /** Lints a file of another state of the repo, with the settings that the file `as` has now. */
  async lintIn(workspaces: Workspaces, file: string, as: string): Promise<readonly Problem[]> {
    const settings = await this.configs.settingsOf(as);
    return settings ? (await lintFile(file, this.#narrowed(settings), workspaces)).problems : [];
  }

  /** Lints another reading of a file with one rule, if that is on. */
  async lintWith(rule: string, file: string, open: Parameters<typeof lintFile>[3]): Promise<readonly Problem[]> {
    const settings = await this.configs.settingsOf(file);
    const rules = settings ? this.#narrowed(settings).rules.filter(({ names }) => names[0] === rule) : [];
    return settings ? (await lintFile(file, { ...settings, rules }, this.workspaces, open)).problems : [];
  }

  /** Every page with its problems. A page is linted only if something that its last result read has changed. */
  async lint(): Promise<FileProblems[]> {
    this.workspaces.recheck();
    const files = await this.files();
    const recalls = new Map<Workspace, Recall>();
    const pages: FileProblems[] = [];
    for (const [done, file] of files.entries()) {
      this.#options.onProgress?.(done, files.length);
      const settings = await this.configs.settingsOf(file);
      if (!settings) continue;
      const { workspace } = this.workspaces.locate(file).repo;
      const recall = cached(recalls, workspace, () => new Recall(workspace, this.#evidenceOf(workspace)));
      const { isPage, hash, problems } = await this.#resultOf(file, this.#narrowed(settings), workspace, recall);
      if (isPage)
        pages.push({ file, hash, problems: problems.filter(({ names }) => this.#isAskedFor(names, settings)) });
    }
    return pages;
  }

  saveCache(): void {
    if (!this.#options.usesCache || !this.#hasNews) return;
    for (const file of this.#entries.keys()) if (!existsSync(file)) this.#entries.delete(file);
    saveCache(cacheFileFor(this.configs.base), this.#entries);
  }

  #evidenceOf(workspace: Workspace): Evidence[] {
    const isOwn = (file: string) => this.workspaces.rootOf(dirname(file)) === workspace.repo.root;
    return [...this.#entries].flatMap(([file, { reads }]) => (isOwn(file) ? reads : []));
  }

  async #resultOf(
    file: string,
    settings: Settings,
    workspace: Workspace,
    recall: Recall,
  ): Promise<Omit<Entry, "key" | "reads">> {
    // A relative `root` in a config starts at the working directory.
    const key = fingerprint([
      { ...settings, rules: settings.rules.map(({ names }) => names[0]).join() },
      workspace.repo.root,
      process.cwd(),
    ]);
    const known = this.#entries.get(file);
    if (known && known.key === key && recall.holds(known.reads)) return known;
    const { reads, ...result } = await lintFile(file, settings, this.workspaces).catch((cause) => {
      // With the file's name, a user can leave it out until our bug is mended.
      throw cause instanceof Refusal ? cause : new Error(`${file} could not be checked`, { cause });
    });
    this.#hasNews = true;
    this.#entries.delete(file);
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
