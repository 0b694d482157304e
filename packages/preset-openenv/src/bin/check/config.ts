import { dirname, sep } from "node:path";
import { cached, slashedPath } from "@internal/rule-kit";
import type { Configuration, Rule } from "markdownlint";
import apiDrift from "markdownlint-rule-api-drift";
import docStructure from "markdownlint-rule-doc-structure";
import frontMatter from "markdownlint-rule-front-matter-complete";
import wording from "markdownlint-rule-neutral-wording";
import picomatch from "picomatch";
import preset from "../../index.ts";
import { configIn, importFrom, type Options, optionsInFile, PRESET, PRESET_CONFIG } from "./config-files.ts";

/** These are built in, so they need not be installed. */
const OUR_PACKAGES = new Map<unknown, readonly Rule[]>([
  [PRESET, preset],
  ["markdownlint-rule-api-drift", apiDrift],
  ["markdownlint-rule-doc-structure", docStructure],
  ["markdownlint-rule-front-matter-complete", frontMatter],
  ["markdownlint-rule-neutral-wording", wording],
]);

export const ruleNames = preset.flatMap(({ names }) => names);
export const ruleTags = [...new Set(preset.flatMap(({ tags }) => tags))];
const OUR_KEYS = new Set([...ruleNames, ...ruleTags]);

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

export type ConfigChoice = { readonly file: string } | "found" | "none";

/** The configs of a run, found and merged as markdownlint-cli2 does it. */
export class Configs {
  /** The folder at which the search for configs starts. */
  readonly base: string;
  readonly #choice: ConfigChoice;
  readonly #layers = new Map<string, Promise<Layer>>();
  readonly #rules = new Map<Options["customRules"], Promise<readonly Rule[]>>();

  constructor(base: string, choice: ConfigChoice) {
    this.base = base;
    this.#choice = choice;
  }

  async baseOptions(): Promise<Options> {
    return (await this.#layerOf(this.base)).options;
  }

  /** Undefined for a file that a config ignores. */
  async settingsOf(file: string): Promise<Settings | undefined> {
    const pathFrom = (folder: string) => slashedPath(folder, file);
    // The configs in an ignored folder are not read: they may be broken on purpose, or be somebody else's code.
    if (isIgnored(pathFrom(this.base), (await this.baseOptions()).ignores)) return undefined;
    const { folder, options, config: ownFile } = await this.#layerOf(dirname(file));
    const path = pathFrom(folder);
    if (isIgnored(path, options.ignores)) return undefined;
    const override = options.overrides?.find(
      ({ filter, config, combine }) =>
        config && /^(?:merge|replace)$/.test(combine ?? "") && isSelected(path, filter ?? []),
    );
    const config =
      ownFile ??
      (override ? { ...(override.combine === "merge" && options.config), ...override.config } : options.config);
    const rules = await cached(this.#rules, options.customRules, () => load(options.customRules));
    const packages = options.customRules?.map(({ id }) => (typeof id === "string" ? id : "")) ?? [];
    const { frontMatter, noInlineConfig } = options;
    const loadsOurs = rules.some(({ names }) => ruleNames.includes(names[0] ?? ""));
    return loadsOurs
      ? { rules, config, packages, frontMatter, noInlineConfig }
      : { rules: preset, config: withPreset(config), packages: [PRESET], frontMatter, noInlineConfig };
  }

  #layerOf(folder: string): Promise<Layer> {
    return cached(this.#layers, folder, async () => {
      if (this.#choice === "none") return { folder, options: { gitignore: true }, config: undefined };
      const isTop = folder === this.base || dirname(folder) === folder;
      const above = isTop
        ? await this.#givenLayer(folder)
        : await this.#layerOf(isWithin(folder, this.base) ? dirname(folder) : this.base);
      const { options, config } = await configIn(folder);
      if (!options && !config) return above;
      const merged = (above.options.config || options?.config) && {
        config: { ...above.options.config, ...options?.config },
      };
      return {
        folder,
        options: { ...above.options, ...options, ...merged },
        config: config ?? (merged ? undefined : above.config),
      };
    });
  }

  async #givenLayer(folder: string): Promise<Layer> {
    const options = typeof this.#choice === "object" ? await optionsInFile(this.#choice.file) : {};
    return { folder, options, config: undefined };
  }
}

export const isWithin = (path: string, folder: string): boolean =>
  `${path}${sep}`.startsWith(folder.endsWith(sep) ? folder : folder + sep);

async function load(customRules: Options["customRules"] = []): Promise<Rule[]> {
  const modules = customRules.map(
    ({ id, from }) => OUR_PACKAGES.get(id) ?? (typeof id === "string" ? importFrom(id, from) : id),
  );
  return (await Promise.all(modules)).flat() as Rule[];
}

/**
 * For a repo whose configs do not load our rules. A config that sets `default` and names them, as one that extends the
 * preset does, is taken whole. Any other was written for the style rules, and only what it says of ours counts.
 */
function withPreset(config: Configuration = {}): Configuration {
  const ours = Object.entries(config).filter(([key]) => OUR_KEYS.has(key.toLowerCase()));
  return ours.length > 0 && "default" in config ? config : { ...PRESET_CONFIG, ...Object.fromEntries(ours) };
}

const matchers = new Map<string, picomatch.Matcher>();

/** As in markdownlint-cli2, letter case counts, and a glob that matches a folder matches all that it holds. */
function matches(path: string, glob: string): boolean {
  const plain = glob.replace(/^\.\/|\/$/g, "") || "**";
  return cached(matchers, plain, () => picomatch([plain, `${plain}/**`], { dot: true, windows: false }))(path);
}

/** A glob that starts with `!` takes back what an earlier one ignores. */
const isIgnored = (path: string, ignores: readonly string[] = []) =>
  ignores.findLast((glob) => matches(path, glob.replace(/^!/, "")))?.startsWith("!") === false;

/** The last glob that matches decides. One that starts with `!` or `#` leaves the path out. */
export function isSelected(path: string, globs: readonly string[]): boolean {
  const isNegated = (glob: string) => /^[!#]/.test(glob);
  const last = globs.findLast((glob) => matches(path, isNegated(glob) ? glob.slice(1) : glob));
  return last === undefined ? globs.length > 0 && globs.every(isNegated) : !isNegated(last);
}
