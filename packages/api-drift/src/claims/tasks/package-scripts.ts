import { names, readArguments, valuesOf, type Word } from "../../languages/shell/index.ts";
import type { Run } from "./run.ts";

const FOLDER_FLAGS = ["--prefix", "-C", "--dir", "--cwd"];
const VALUED = new Set(FOLDER_FLAGS);
const QUIET = names("-s --silent");
/** With these, npm runs the script in other packages, or not at all. */
const NOT_HERE = /^(?:-w|-ws|--workspaces?|--if-present|-g|--global)$/;
const SHORTHANDS = names("test start stop");

/** Only where the word can be nothing but a script: `yarn run lint` and `pnpm lint` also run a dependency's program. */
export function scriptRun(tool: string, words: readonly Word[]): Run | undefined {
  const { flags, operands } = readArguments(words, VALUED, tool === "npm" ? "anywhere" : "leading");
  const [verb, script] = operands;
  const isElsewhere = flags.some(({ name: { value } }) =>
    tool === "npm" ? NOT_HERE.test(value) : !VALUED.has(value) && !QUIET.has(value),
  );
  if (!verb || isElsewhere) return undefined;
  const isRun = tool !== "yarn" && (verb.value === "run" || verb.value === "run-script");
  const word = isRun ? script : SHORTHANDS.has(verb.value) && verb;
  if (!word || word.value === "env" || word.value.startsWith("-")) return undefined;
  return { runner: "npm", words: [word], folders: valuesOf(flags, ...FOLDER_FLAGS) };
}
