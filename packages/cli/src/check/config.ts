import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { cached, code, escapeRegExp, isWithin, slashedPath } from "@internal/rule-kit";
import type { Configuration, Rule } from "markdownlint";
import picomatch from "picomatch";
import { hasRule, namesAndTags, type Preset } from "../preset.ts";
import { configIn, importFrom, type Options, optionsInFile, pyprojectIn } from "./config-files.ts";
import type { FileProblems, Problem } from "./problem.ts";
import { mistyped, settingsFault } from "./settings-faults.ts";
import { Fence, untrusted } from "./trust.ts";

/** How one page is linted. */
export interface Settings extends Pick<Options, "frontMatter" | "noInlineConfig"> {
  readonly rules: readonly Rule[];
  readonly config: Configuration | undefined;
  /** The packages that the rules come from. */
  readonly packages: readonly unknown[];
}

/** What holds in a folder, with all that it inherits. */
interface Layer {
  /** The nearest folder with a config file, from which `ignores` and `overrides` are matched. */
  readonly folder: string;
  readonly options: Options;
  /** From a `.markdownlint.*` file, which wins over `options.config`. */
  readonly config: Configuration | undefined;
}

export interface ConfigChoice {
  /** The configs that are found count, with this file's under them if there is one. With `none`, only the preset's. */
  readonly use: { readonly file: string; readonly pointer?: string | undefined } | "found" | "none";
  readonly isTrusted?: boolean | undefined;
  /** Other authors' rules are not run, and so need not be loaded. */
  readonly isForOurRules?: boolean;
}

/** The configs of a run, found and merged as markdownlint-cli2 does it. */
export class Configs {
  /** The folder at which the search for configs starts. */
  readonly base: string;
  readonly #preset: Preset;
  readonly #choice: ConfigChoice;
  readonly #fence: Fence | undefined;
  readonly #keys = new Map<string, string[]>();
  /** Each `pyproject.toml` whose `config` a file beside it replaces. */
  readonly #replaced: string[] = [];
  readonly #layers = new Map<string, Promise<Layer>>();
  readonly #rules = new Map<Options["customRules"], Promise<readonly Rule[]>>();

  constructor(preset: Preset, base: string, choice: ConfigChoice) {
    this.base = base;
    this.#preset = preset;
    this.#choice = choice;
    this.#fence = choice.isTrusted ? undefined : new Fence(base);
  }

  async baseOptions(): Promise<Options> {
    return (await this.#layerOf(this.base)).options;
  }

  /** What has no effect in the configs that have been read. */
  async faults(): Promise<FileProblems[]> {
    const rules = (await Promise.all(this.#rules.values())).flat();
    const all = [...this.#keys].map(([file, keys]) => ({
      file,
      problems: [...new Set(keys)].flatMap((key) => {
        const message = mistyped(key, this.#preset, rules);
        return message ? faultAt(file, key, message) : [];
      }),
    }));
    const replaced = this.#replaced.map((file) => ({
      file,
      problems: [faultAt(file, "tool.markdownlint-cli2", REPLACED)],
    }));
    return [...all.filter(({ problems }) => problems.length > 0), ...replaced];
  }

  /** Whether the `ignores` of the base folder cover a path. */
  async ignores(file: string): Promise<boolean> {
    return isIgnored(slashedPath(this.base, file), (await this.baseOptions()).ignores);
  }

  /** Undefined for a file that a config ignores. */
  async settingsOf(file: string): Promise<Settings | undefined> {
    // The configs in an ignored folder are not read: they may be broken on purpose, or be somebody else's code.
    if (await this.ignores(file)) return undefined;
    const { folder, options, config: ownFile } = await this.#layerOf(dirname(file));
    const path = slashedPath(folder, file);
    if (folder !== this.base && isIgnored(path, options.ignores, matchesFile)) return undefined;
    const override = options.overrides?.find(
      ({ filter, config, combine }) =>
        config && /^(?:merge|replace)$/.test(combine ?? "") && isSelected(path, filter ?? [], matchesFile),
    );
    const config =
      ownFile ??
      (override ? { ...(override.combine === "merge" && options.config), ...override.config } : options.config);
    this.#fence?.admitOptions(config, file);
    const preset = this.#preset;
    const rules = await cached(this.#rules, options.customRules, () => load(preset, options.customRules, this.#choice));
    const packages = options.customRules?.map(({ id }) => (typeof id === "string" ? id : "")) ?? [];
    const { frontMatter, noInlineConfig } = options;
    return rules.some(({ names }) => hasRule(preset, names))
      ? { rules, config, packages, frontMatter, noInlineConfig }
      : {
          rules: preset.rules,
          config: withPreset(preset, config),
          packages: [preset.name],
          frontMatter,
          noInlineConfig,
        };
  }

  #layerOf(folder: string): Promise<Layer> {
    return cached(this.#layers, folder, async () => {
      if (this.#choice.use === "none") return { folder, options: { gitignore: true }, config: undefined };
      const isTop = folder === this.base || dirname(folder) === folder;
      const above = isTop
        ? await this.#givenLayer(folder)
        : await this.#layerOf(isWithin(folder, this.base) ? dirname(folder) : this.base);
      const reading = { preset: this.#preset, fence: this.#fence, keys: this.#keys };
      const pyproject = this.#choice.use === "found" ? pyprojectIn(folder) : undefined;
      const table = pyproject ? await optionsInFile(pyproject, undefined, reading) : undefined;
      const { options, config } = await configIn(folder, reading);
      if (pyproject && table?.config && config) this.#replaced.push(pyproject);
      return layerOver(layerOver(above, folder, table), folder, options, config);
    });
  }

  async #givenLayer(folder: string): Promise<Layer> {
    const { use } = this.#choice;
    if (typeof use !== "object") return { folder, options: {}, config: undefined };
    // A file outside the checkout is the user's own.
    const file = resolve(use.file);
    const fence = this.#fence?.holds(file) ? this.#fence : undefined;
    return {
      folder,
      options: await optionsInFile(file, use.pointer, { preset: this.#preset, fence, keys: this.#keys }),
      config: undefined,
    };
  }
}

const REPLACED = "This `config` has no effect: the `.markdownlint.*` file beside it replaces it. Keep one of the two";

function faultAt(file: string, key: string, message: string): Problem {
  const [above = ""] = readFileSync(file, "utf8").split(new RegExp(`${escapeRegExp(key)}(?![\\w-])`), 1);
  return settingsFault(message, { line: above.split("\n").length, column: 1, length: 0 });
}

function layerOver(above: Layer, folder: string, options: Options | undefined, config?: Configuration): Layer {
  if (!options && !config) return above;
  const merged = (above.options.config || options?.config) && {
    config: { ...above.options.config, ...options?.config },
  };
  return {
    folder,
    options: { ...above.options, ...options, ...merged },
    config: config ?? (merged ? undefined : above.config),
  };
}

async function load(
  preset: Preset,
  customRules: Options["customRules"] = [],
  { isForOurRules }: ConfigChoice,
): Promise<Rule[]> {
  // Where no package of ours is named, a module may hold our rules with options bound in.
  const skipsOthers = isForOurRules && customRules.some(({ id }) => preset.packages.has(id));
  const modules = customRules.map(async ({ id, from, untrustedIn }) => {
    if (preset.packages.has(id) || (untrustedIn && skipsOthers)) return preset.packages.get(id) ?? [];
    if (untrustedIn) throw untrusted(untrustedIn, `its \`customRules\` would run ${code(String(id))}`);
    return typeof id === "string" ? importFrom(id, from) : id;
  });
  const rules = (await Promise.all(modules)).flat() as Rule[];
  return isForOurRules ? rules.filter(({ names }) => hasRule(preset, names)) : rules;
}

/**
 * For a repo whose configs do not load our rules. A config that names all of them, as one that extends the preset does,
 * is taken whole. Any other was written for the style rules, and only what it says of ours counts.
 */
function withPreset(preset: Preset, config: Configuration = {}): Configuration {
  if (preset.rules.flatMap(({ names }) => names).every((name) => name in config)) return config;
  const keys = namesAndTags(preset);
  const ours = Object.entries(config).filter(([key]) => keys.includes(key.toLowerCase()));
  return { ...preset.config, ...Object.fromEntries(ours) };
}

const matchers = new Map<string, picomatch.Matcher>();

/** As markdownlint-cli2 matches `overrides`, and the `ignores` of a subfolder. Letter case counts. */
const matchesFile = (path: string, glob: string): boolean =>
  cached(matchers, glob, () => picomatch(glob, { dot: true, windows: false }))(path);

/** As it finds files: a glob that matches a folder matches all that it holds. */
function matchesTree(path: string, glob: string): boolean {
  const plain = glob.replace(/^\.\/|\/$/g, "") || "**";
  return matchesFile(path, plain) || matchesFile(path, `${plain}/**`);
}

/** A glob that starts with `!` takes back what an earlier one ignores. */
const isIgnored = (path: string, ignores: readonly string[] = [], matches = matchesTree) =>
  ignores.findLast((glob) => matches(path, glob.replace(/^!/, "") || "**"))?.startsWith("!") === false;

/** The last glob that matches decides. One that starts with `!` or `#` leaves the path out. */
export function isSelected(path: string, globs: readonly string[], matches = matchesTree): boolean {
  const isNegated = (glob: string) => /^[!#]/.test(glob);
  const last = globs.findLast((glob) => matches(path, isNegated(glob) ? glob.slice(1) || "**" : glob));
  return last === undefined ? globs.length > 0 && globs.every(isNegated) : !isNegated(last);
}
