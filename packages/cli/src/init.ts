import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { findRoot, openRepo } from "@internal/rule-kit";
import { CONFIG_FILES, OPTIONS_FILES, pyprojectIn } from "./check/config-files.ts";
import { survey } from "./survey.ts";

const optionsFor = (preset: string) => `{
  "customRules": ["${preset}"],
  "globs": ["**/*.{md,mdx}"],
  "gitignore": true,
  "ignores": ["**/node_modules", "**/.venv"]
}
`;

const configFor = (preset: string) => `{
  "$schema": "./node_modules/${preset}/schema.json",
  "extends": "${preset}/config"
}
`;

const HAS_CONFIG_KEY = /\bconfig["']?\s*:/;

interface Existing {
  readonly name: string;
  readonly text: string;
}

/** Writes whichever of the two config files is missing, and says what to add to one that exists. */
export function init(preset: string): string[] {
  const options = firstOf(OPTIONS_FILES);
  const config = firstOf([...CONFIG_FILES, ".markdownlintrc"]);
  const repo = openRepo(findRoot(process.cwd()));
  if (!options && !config && pyprojectIn("."))
    return [
      ...survey(repo),
      "",
      "pyproject.toml has the settings. A second file would replace them, so none was written.",
    ];
  return [
    ...survey(repo),
    "",
    ...setUpOptions(preset, options),
    ...setUpConfig(preset, config, options),
    ...(repo.isIgnored("node_modules/") ? [] : ["Add node_modules/ to .gitignore."]),
    "",
    "Next:",
    "  npx markdownlint-cli2                       lint the Markdown and MDX pages",
    `  npx ${preset} check       lint notebooks and docstrings too`,
    `  npx ${preset} baseline    hide today's findings, and report only new ones`,
  ];
}

function firstOf(names: readonly string[]): Existing | undefined {
  const name = names.find((at) => existsSync(at));
  return name === undefined ? undefined : { name, text: readFileSync(name, "utf8") };
}

function write(name: string, text: string): string[] {
  writeFileSync(name, text, { flag: "wx" });
  return [`Wrote ${name}.`];
}

function setUpOptions(preset: string, options: Existing | undefined): string[] {
  if (!options) return write(".markdownlint-cli2.jsonc", optionsFor(preset));
  if (new RegExp(`${preset}(?!/)`).test(options.text)) return [`${options.name} already loads the rules.`];
  return [`${options.name} exists, and is unchanged. Add to it:`, entry(options, "customRules", [preset])];
}

function setUpConfig(preset: string, config: Existing | undefined, options: Existing | undefined): string[] {
  const extend = (file: Existing) => [
    entry(file, "extends", `${preset}/config`),
    `${entry(file, "default", true)}    (keeps markdownlint's style rules on)`,
  ];
  if (config?.text.includes(`${preset}/config`)) return [`${config.name} already extends the preset.`];
  if (config?.name === ".markdownlintrc") {
    return [
      "markdownlint-cli2 does not read .markdownlintrc. Rename it to .markdownlint.jsonc, and add to it:",
      ...extend(config),
    ];
  }
  if (config) return [`${config.name} exists, and is unchanged. Add to it:`, ...extend(config)];
  if (!options || !HAS_CONFIG_KEY.test(options.text)) return write(".markdownlint.jsonc", configFor(preset));
  return [
    `A second file would silently replace the \`config\` of ${options.name}, so none was written.`,
    "Move what `config` holds to .markdownlint.jsonc, and add to that:",
    ...extend({ name: ".markdownlint.jsonc", text: "" }),
  ];
}

function entry({ name }: Existing, key: string, value: unknown): string {
  return /\.ya?ml$/.test(name) ? `  ${key}: ${JSON.stringify(value)}` : `  "${key}": ${JSON.stringify(value)},`;
}
