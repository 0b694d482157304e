import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { basename, dirname, extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { append, code, foundValue, openRepo, tomlLibrary, valueAt, yamlLibrary } from "@internal/rule-kit";
import type { Configuration, ConfigurationParser } from "markdownlint";
import allStyle from "markdownlint/style/all" with { type: "json" };
import cirosantilliStyle from "markdownlint/style/cirosantilli" with { type: "json" };
import prettierStyle from "markdownlint/style/prettier" with { type: "json" };
import relaxedStyle from "markdownlint/style/relaxed" with { type: "json" };
import type { Preset } from "../preset.ts";
import { Refusal } from "../refusal.ts";
import type { Fence } from "./trust.ts";

/** These are built in, since a repo that uses only `check` has no `node_modules`. */
const BUILT_IN = new Map<unknown, object>([
  ["markdownlint/style/all", allStyle],
  ["markdownlint/style/cirosantilli", cirosantilliStyle],
  ["markdownlint/style/prettier", prettierStyle],
  ["markdownlint/style/relaxed", relaxedStyle],
]);

// In markdownlint-cli2's order of precedence.
export const OPTIONS_FILES = ["jsonc", "yaml", "cjs", "mjs"].map((extension) => `.markdownlint-cli2.${extension}`);
export const CONFIG_FILES = ["jsonc", "json", "yaml", "yml", "cjs", "mjs"].map(
  (extension) => `.markdownlint.${extension}`,
);

export interface RuleModule {
  readonly id: unknown;
  /** The folders from which its name is resolved. */
  readonly from: readonly string[];
  /** The config that names it, if that is not trusted. */
  readonly untrustedIn: string | undefined;
}

/** The part of markdownlint-cli2's options that bears on findings. */
export interface Options {
  readonly config?: Configuration | undefined;
  readonly customRules?: readonly RuleModule[];
  readonly frontMatter?: string;
  readonly gitignore?: boolean | string;
  readonly globs?: readonly string[];
  readonly ignores?: readonly string[];
  readonly noInlineConfig?: boolean;
  readonly overrides?: readonly {
    readonly filter?: string[];
    readonly config?: Configuration;
    readonly combine?: string;
  }[];
}

/** By these, markdownlint-cli2 tells its own options from a config in a file of any other name. */
const OPTION_KEYS =
  /^(?:config|customRules|fix|frontMatter|gitignore|globs|ignores|markdownItPlugins|modulePaths|noBanner|noInlineConfig|noProgress|outputFormatters|overrides|showFound)$/;

const isStrings = (value: unknown) => Array.isArray(value) && value.every((item) => item && typeof item === "string");
const isOverride = (value: { filter?: unknown } | null) => isStrings(value?.filter ?? (value ? [] : undefined));

function isPattern(value: unknown): boolean {
  try {
    return Boolean(new RegExp(String(value), "u"));
  } catch {
    return false;
  }
}

const OPTION_TYPES: Readonly<Record<string, readonly [expected: string, fits: (value: unknown) => boolean]>> = {
  customRules: ["a list", Array.isArray],
  frontMatter: ["a regular expression", isPattern],
  globs: ["a list of globs", isStrings],
  ignores: ["a list of globs", isStrings],
  modulePaths: ["a list of folders", isStrings],
  overrides: ["a list of objects whose `filter` is a list of globs", (it) => Array.isArray(it) && it.every(isOverride)],
};

const require = createRequire(import.meta.url);

function parseJsonc(text: string): Configuration {
  const { parse, printParseErrorCode }: typeof import("jsonc-parser") = require("jsonc-parser");
  const errors: import("jsonc-parser").ParseError[] = [];
  const value = parse(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error)
    throw new Error(`${printParseErrorCode(error.error)} on line ${text.slice(0, error.offset).split("\n").length}`);
  return value;
}

const parseToml: ConfigurationParser = (text) => tomlLibrary().parse(text);
const parseYaml: ConfigurationParser = (text) => yamlLibrary().parse(text, { logLevel: "error" });

/** For a comment in a page, in markdownlint-cli2's order. */
export const PARSERS = [parseJsonc, parseToml, parseYaml];

interface Reading {
  readonly preset: Preset;
  /** Set where the configs are not trusted. */
  readonly fence: Fence | undefined;
  /** Gets the keys of each config that is read, by its file. */
  readonly keys: Map<string, string[]>;
}

/** The two files of a folder. */
export async function configIn(
  folder: string,
  reading: Reading,
): Promise<{ options?: Options; config?: Configuration }> {
  const [options, config] = [OPTIONS_FILES, CONFIG_FILES].map((names) =>
    names.map((name) => join(folder, name)).find(existsSync),
  );
  return {
    ...(options && { options: await asOptions(await read(options, reading), options, reading) }),
    ...(config && { config: await extended(await read(config, reading), config, reading) }),
  };
}

/** Where markdownlint-cli2's manual puts its options in a file that is mainly another tool's. */
const USUAL_POINTERS = new Map([
  ["pyproject.toml", "/tool/markdownlint-cli2"],
  ["package.json", "/markdownlint-cli2"],
]);

/** The folder's `pyproject.toml`, if it has our table. */
export function pyprojectIn(folder: string): string | undefined {
  const file = join(folder, "pyproject.toml");
  const text = (existsSync(file) && foundValue(openRepo(folder).withIgnored.read("pyproject.toml"))) || "";
  if (!text.includes("markdownlint-cli2")) return undefined;
  try {
    return valueAt(parseToml(text), ["tool", "markdownlint-cli2"]) === undefined ? undefined : file;
  } catch {
    // To go on would lint without the user's settings. Reading it as a config gives the message.
    return file;
  }
}

/** A file given by `--config`, of either kind, or the part of it that a JSON Pointer names. */
export async function optionsInFile(file: string, given: string | undefined, reading: Reading): Promise<Options> {
  const pointer = given ?? USUAL_POINTERS.get(basename(file)) ?? "";
  const steps = pointer.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  const part = steps[0] === "" ? valueAt(await read(file, reading), steps.slice(1)) : undefined;
  if (typeof part !== "object" || !part) throw new Refusal(`The config ${file} has no settings at ${code(pointer)}.`);
  const content = { ...part };
  const isOptions = file.includes(".markdownlint-cli2.") || Object.keys(content).some((key) => OPTION_KEYS.test(key));
  return isOptions ? asOptions(content, file, reading) : { config: await extended(content, file, reading) };
}

/** The default export of a module that a config names. */
export async function importFrom(id: string, folders: readonly string[]): Promise<unknown> {
  try {
    return (await import(pathToFileURL(locate(id, folders)).href)).default;
  } catch (error) {
    const [reason] = String(error instanceof Error ? error.message : error).split("\n");
    throw new Refusal(`${code(id)} cannot be loaded: ${reason}. Install what it needs, or use \`--no-config\`.`);
  }
}

const inHome = (path: string) => path.replace(/^~(?=$|[/\\])/, homedir);

/** A path from the first folder, or else a package that any of them can import. */
function locate(id: string, folders: readonly string[]): string {
  const path = resolve(folders[0] ?? "", inHome(id));
  try {
    return require.resolve(existsSync(path) ? path : id, { paths: [...folders] });
  } catch {
    return path;
  }
}

async function read(file: string, { fence }: Reading, from = file): Promise<Record<string, unknown>> {
  fence?.admitFile(file, from);
  const extension = extname(file);
  try {
    const parse = /^\.ya?ml$/.test(extension) ? parseYaml : extension === ".toml" ? parseToml : parseJsonc;
    const content = /^\.[cm]js$/.test(extension)
      ? await importFrom(file, [dirname(file)])
      : parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
    if (typeof content !== "object" || Array.isArray(content)) throw new Error("it does not hold an object");
    return { ...content };
  } catch (error) {
    // A parser's message may quote the file.
    const isQuotable = !fence || from === file || !existsSync(file) || fence.tracks(file);
    const why = isQuotable ? (error as Error).message.split("\n")[0] : "it does not parse";
    throw new Refusal(`The config ${file} cannot be used: ${why}`);
  }
}

async function asOptions(content: Record<string, unknown>, file: string, reading: Reading): Promise<Options> {
  for (const [key, [expected, fits]] of Object.entries(OPTION_TYPES)) {
    if (key in content && !fits(content[key])) throw new Refusal(`In ${file}, ${code(key)} must be ${expected}.`);
  }
  const { customRules, modulePaths = [], ...rest } = content as { customRules?: unknown[]; modulePaths?: string[] };
  const { config, overrides }: Options = rest;
  const from = [".", ...modulePaths].map((path) => resolve(dirname(file), inHome(path)));
  const withBase = async <T extends Options>(holder: T) => ({
    ...holder,
    config: holder.config && (await extended(holder.config, file, reading)),
  });
  return {
    ...(config ? await withBase(rest) : rest),
    ...(customRules && { customRules: customRules.map((id) => ({ id, from, untrustedIn: reading.fence && file })) }),
    ...(overrides && { overrides: (await Promise.all(overrides.map(withBase))) as NonNullable<Options["overrides"]> }),
  };
}

async function extended(
  { extends: base, ...config }: Configuration,
  file: string,
  reading: Reading,
  seen = [file],
): Promise<Configuration> {
  const { preset, fence } = reading;
  fence?.noteOrigin(config, file);
  for (const key of Object.keys(config)) append(reading.keys, file, key);
  if (!base) return config;
  const builtIn = base === `${preset.name}/config` ? preset.config : BUILT_IN.get(base);
  if (builtIn) return { ...builtIn, ...config };
  const baseFile = locate(String(base), [dirname(file)]);
  if (seen.includes(baseFile)) throw new Refusal(`The config ${baseFile} extends itself.`);
  return {
    ...(await extended(await read(baseFile, reading, file), baseFile, reading, [...seen, baseFile])),
    ...config,
  };
}
