#!/usr/bin/env node
import { parseArgs } from "node:util";
import { code, didYouMean } from "@internal/rule-kit";
import { baseline } from "./bin/baseline.ts";
import { explain } from "./bin/explain.ts";
import { init } from "./bin/init.ts";
import { Refusal } from "./bin/refusal.ts";

const HELP = `Sets up markdownlint-preset-openenv. To lint, run markdownlint-cli2.

Usage: markdownlint-preset-openenv COMMAND

  init                 write the two config files, and say what the repo holds
  baseline [GLOB…]     record today's findings, so that only new ones are reported
    --prune            only remove the entries whose faults are mended
    --config FILE      give markdownlint-cli2 this config
  explain PAGE         show what was checked on a page, what is unknown, and why
    --config FILE      give markdownlint-cli2 this config

Run it in the folder where you run markdownlint-cli2.`;

const config = { type: "string" } as const;

async function run([command, ...args]: string[]): Promise<string[]> {
  if (
    command === undefined ||
    command === "help" ||
    [command, ...args].some((arg) => arg === "--help" || arg === "-h")
  ) {
    return [HELP];
  }
  if (command === "init") {
    parseArgs({ args });
    return init();
  }
  if (command === "baseline") {
    const { values, positionals } = parseArgs({
      args,
      options: { config, prune: { type: "boolean" } },
      allowPositionals: true,
    });
    return baseline(positionals, values);
  }
  if (command === "explain") {
    const { values, positionals } = parseArgs({ args, options: { config }, allowPositionals: true });
    const [page, ...more] = positionals;
    if (page === undefined || more.length > 0) throw new Refusal("`explain` takes one page.");
    return explain(page, values.config);
  }
  const hint = didYouMean(command, ["init", "baseline", "explain"]) || "; see `--help`.";
  throw new Refusal(`There is no command ${code(command)}${hint}`);
}

try {
  console.log((await run(process.argv.slice(2))).join("\n"));
} catch (error) {
  // Node gives a code to a bad argument and to a file that cannot be written. Anything else is a bug of ours.
  if (!(error instanceof Refusal || (error instanceof Error && "code" in error))) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
