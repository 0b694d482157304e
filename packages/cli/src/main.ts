import { inspect, type ParseArgsConfig, parseArgs } from "node:util";
import { code, didYouMean, escapeRegExp } from "@internal/rule-kit";
import { baseline } from "./baseline.ts";
import type { ConfigChoice } from "./check/config.ts";
import { check } from "./check.ts";
import { explain } from "./explain.ts";
import { init } from "./init.ts";
import { asText } from "./output/report.ts";
import { hookScope, refuseFilesAsFlags } from "./pre-commit.ts";
import type { Preset } from "./preset.ts";
import { Refusal } from "./refusal.ts";
import { describeRules } from "./rule.ts";

const helpOf = ({ name }: Preset) => `Holds a Python project's docs against its code.

Usage: ${name} COMMAND

  check [PATH…]        check pages, notebooks and docstrings; needs no config
    --fix              make the safe fixes, until nothing changes
    --diff             print those fixes as a patch, and write nothing
    --unsafe-fixes     with either: also the fixes that a person should read
    --since REF        only what the tree at this git revision did not have; with --fix, mend only that
    --rule NAME        only this rule or tag; may be repeated
    --format F         pretty (in a terminal), lines (otherwise), json, github or sarif
    --statistics       only the counts: by cause, by rule and by folder
    --max-warnings N   fail if there are more warnings than this
    --no-baseline      also show what the baseline hides
    --no-cache         neither read nor write the cache
    --online           ask the Hugging Face Hub about the repos that pages name
  pre-commit [FILE…]   check, as the hook for pre-commit does: what a commit breaks, or the files that it is given
  init                 write the config files for markdownlint-cli2 and editors, and say what the repo holds
  baseline [PATH…]     record today's findings, so that only new ones are reported
    --prune            only remove the entries whose faults are mended
    --online           also record what check --online finds
  explain PAGE         show what was checked on a page, what is unknown, and why
  server               a language server for editors, on standard input and output
  rule [NAME]          show a rule's page, or list the rules
  --version            show the version

check, pre-commit, baseline, explain and server also take:
    --config FILE      use this config
    --configPointer P  use the part of that file at this JSON Pointer, such as /tool/docs
    --no-config        use the preset's config, whatever the repo holds
    --trust            run the repo's JavaScript configs and rules, and let its configs reach outside the checkout

A PATH is a file, a folder or a glob. The exit code is 1 for errors, and 2 when the command cannot do its job.`;

const [flag, text] = [{ type: "boolean" }, { type: "string" }] as const;
const configFlags = { config: text, configPointer: text, "no-config": flag, trust: flag };

type ConfigValues = ReturnType<typeof parseArgs<{ options: typeof configFlags }>>["values"];

function configOf({ config: file, configPointer: pointer, "no-config": isNone, trust }: ConfigValues): ConfigChoice {
  if (file !== undefined && isNone) throw new Refusal("Give `--config` or `--no-config`, not both.");
  if (file === undefined && pointer !== undefined) throw new Refusal("`--configPointer` goes with `--config`.");
  return { use: file !== undefined ? { file, pointer } : isNone ? "none" : "found", isTrusted: trust };
}

interface Result {
  readonly stdout: readonly string[];
  readonly stderr?: readonly string[];
  /** For standard error, after all else. */
  readonly last?: readonly string[];
  readonly status?: number;
}

const saying = (lines: readonly string[]): Result => ({ stdout: lines.map(asText) });

/** `parseArgs`, with our own words for a wrong flag. */
function parse<const Options extends NonNullable<ParseArgsConfig["options"]>>(args: string[], options: Options) {
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== "option") continue;
    const { name, value, inlineValue } = token;
    if (Object.hasOwn(options, name)) {
      const takesValue = options[name]?.type === "string";
      if (!takesValue && inlineValue) throw new Refusal(`\`--${name}\` takes no value.`);
      if (takesValue && !inlineValue && /^-./.test(value ?? "--"))
        throw new Refusal(`\`--${name}\` needs a value; see \`--help\`.`);
      continue;
    }
    const flags = Object.keys(options).map((known) => `--${known}`);
    // One dash makes a flag of each letter.
    const [typed = ""] = (args[token.index] ?? "").split("=");
    // A shortened flag, such as `--stats`, has its letters in the right order.
    const shortened = new RegExp(`^--${[...typed.replace(/^-+/, "").slice(0, 30)].map(escapeRegExp).join(".*")}`);
    const [only, other] = flags.filter((known) => shortened.test(known));
    const hint = didYouMean(typed, flags) || (only && !other ? `; did you mean ${code(only)}?` : "; see `--help`.");
    throw new Refusal(`There is no flag ${code(typed)}${hint}`);
  }
  return parseArgs({ args, options, allowPositionals: true });
}

async function run(preset: Preset, [command, ...args]: string[]): Promise<Result> {
  const asksForHelp = [command, ...args].some((arg) => arg === "--help" || arg === "-h");
  if (command === undefined || command === "help" || asksForHelp) return { stdout: [helpOf(preset)] };
  if (command === "--version" || command === "-V") return { stdout: [preset.version] };
  if (command === "rule") {
    const [name, ...more] = parse(args, {}).positionals;
    if (more.length > 0) throw new Refusal("`rule` takes one name, or none.");
    return { stdout: describeRules(preset, name) };
  }
  if (command === "check" || command === "pre-commit") {
    if (command === "pre-commit") refuseFilesAsFlags(args);
    const options = {
      ...configFlags,
      fix: flag,
      diff: flag,
      "unsafe-fixes": flag,
      since: text,
      format: text,
      statistics: flag,
      "max-warnings": text,
      "no-baseline": flag,
      "no-cache": flag,
      online: flag,
      rule: { ...text, multiple: true },
    } as const;
    const { values, positionals } = parse(args, options);
    if (command === "check") return check(preset, positionals, configOf(values), values);
    // The hook's arguments come from a file of the repo.
    if (values.online) throw new Refusal("`--online` goes with `check`, and not with the hook.");
    const { paths, since, ...scope } = hookScope(positionals, values.since);
    return check(preset, paths, configOf(values), { ...values, since }, scope);
  }
  if (command === "init") {
    if (parse(args, {}).positionals.length > 0)
      throw new Refusal("`init` takes no path: it sets up the working directory.");
    return saying(init(preset.name));
  }
  if (command === "baseline") {
    const { values, positionals } = parse(args, { ...configFlags, prune: flag, online: flag });
    return saying(await baseline(preset, positionals, configOf(values), values.prune, values.online));
  }
  if (command === "explain") {
    const { values, positionals } = parse(args, configFlags);
    const [page, ...more] = positionals;
    if (page === undefined || more.length > 0) throw new Refusal("`explain` takes one page.");
    return saying(await explain(preset, page, configOf(values)));
  }
  if (command === "server") {
    const { values } = parse(args, { ...configFlags, stdio: flag, clientProcessId: text });
    (await import("./server/serve.ts")).serve(preset, configOf(values));
    return { stdout: [] };
  }
  const hint =
    didYouMean(command, ["check", "pre-commit", "init", "baseline", "explain", "server", "rule", "--version"]) ||
    "; see `--help`.";
  throw new Refusal(`There is no command ${code(command)}${hint}`);
}

/** A reader that has seen enough, as `head` has, is no failure. A full disk is. */
function print(stream: NodeJS.WriteStream, lines: readonly string[]): Promise<void> {
  // The error comes to the callback too. Without a listener it would end the process.
  stream.once("error", () => {});
  return new Promise((resolve, reject) => {
    stream.write(`${lines.join("\n")}\n`, (error?: NodeJS.ErrnoException | null) =>
      error && error.code !== "EPIPE" ? reject(error) : resolve(),
    );
  });
}

/** Runs the command on the arguments of this process. */
export async function main(preset: Preset): Promise<void> {
  try {
    const { stdout, stderr = [], last = [], status = 0 } = await run(preset, process.argv.slice(2));
    // Where both go to one pipe, the summary must not overtake the findings.
    if (stderr.length > 0) await print(process.stderr, stderr);
    if (stdout.length > 0) await print(process.stdout, stdout);
    if (last.length > 0) await print(process.stderr, last);
    process.exitCode = status;
  } catch (error) {
    // Node gives a code to a bad argument and to a file that cannot be written. Anything else is a bug of ours.
    const isExpected = error instanceof Refusal || (error instanceof Error && "code" in error);
    console.error((isExpected ? [error.message] : inspect(error).split("\n")).map(asText).join("\n"));
    process.exitCode = 2;
  }
}
