import {
  hasFlag,
  names,
  partOf,
  readArguments,
  type ShellCommand,
  toolOf,
  valuesOf,
  type Word,
} from "../../languages/shell/index.ts";
import { composeRun } from "./compose.ts";
import { scriptRun } from "./package-scripts.ts";
import type { Run } from "./run.ts";

const MAKE_VALUED = names("-C --directory -f --file --makefile -I --include-dir -o --old-file -W --what-if -E --eval");
const JUST_VALUED = names("-f --justfile -d --working-directory --dotenv-path -E --dotenv-filename --color --shell");
const JUST_SWITCHES = names("-n --dry-run -q --quiet -v --verbose --yes --unstable --no-deps --no-dotenv");
const TOX_VALUED = names("-e -c --conf --root --workdir -x --override");
const POE_VALUED = names("-C --directory --root -e --executor -X --executor-opt");

const isSetting = ({ value }: Word) => value.includes("=");

/** The tasks that a command runs, if it is a task runner's. */
export function runOf(command: ShellCommand): Run | undefined {
  const [first] = command.words;
  // Hatch runs any program, so only the environment of `docs:build` can be missing.
  const environment =
    command.wrappers.at(-1)?.name === "hatch run" && /^([\w-]+)[\w.-]*:/.exec(first?.value ?? "")?.[1];
  if (first && environment) return { runner: "hatch", words: [partOf(first, 0, environment.length)] };
  const { name: program, arguments: words } = toolOf(command);
  const end = words.findIndex(({ value }) => value === "--");
  const own = end < 0 ? words : words.slice(0, end);
  switch (program) {
    case "make":
    case "gmake":
      return makeRun(words);
    case "just":
      return justRun(words);
    case "nox":
      return noxRun(own);
    case "tox":
      return toxRun(own);
    case "poe": {
      const { flags, operands } = readArguments(words, POE_VALUED, "leading");
      return { runner: "poe", words: operands.slice(0, 1), folders: valuesOf(flags, "-C", "--directory", "--root") };
    }
    case "npm":
    case "pnpm":
    case "yarn":
      return scriptRun(program, own);
    case "docker-compose":
    case "podman-compose":
      return composeRun(words);
    case "docker":
    case "podman":
      return words[0]?.value === "compose" ? composeRun(words.slice(1)) : undefined;
    default:
      return undefined;
  }
}

function makeRun(words: readonly Word[]): Run | undefined {
  const { flags, operands } = readArguments(words, MAKE_VALUED);
  if (hasFlag(flags, "-E", "--eval", "-I", "--include-dir")) return undefined;
  return {
    runner: "make",
    // A number is the value of `-j` or `-l`.
    words: operands.filter((word) => !isSetting(word) && !/^[\d.]+$/.test(word.value)),
    folders: valuesOf(flags, "-C", "--directory"),
    files: valuesOf(flags, "-f", "--file", "--makefile"),
  };
}

function justRun(words: readonly Word[]): Run | undefined {
  const { flags, operands } = readArguments(words, JUST_VALUED, "leading");
  if (flags.some(({ name }) => !JUST_VALUED.has(name.value) && !JUST_SWITCHES.has(name.value))) return undefined;
  const start = operands.findIndex((word) => !isSetting(word));
  const first = operands[start];
  if (!first) return undefined;
  // `just docs/build` runs `build` of the justfile in `docs`.
  const cut = first.value.lastIndexOf("/") + 1;
  return {
    runner: "just",
    words: [partOf(first, cut), ...operands.slice(start + 1)].filter(({ value }) => value !== ""),
    folders: cut > 0 ? [partOf(first, 0, cut)] : [],
    files: valuesOf(flags, "-f", "--justfile"),
  };
}

/** `-s` takes every word up to the next option. */
function noxRun(words: readonly Word[]): Run {
  const sessions: Word[] = [];
  const addsVersions = words.some(({ value }) => /^(?:-P|--(?:extra|force)-pythons?)\b/.test(value));
  let isListing = false;
  for (const word of words) {
    const joined = /^--sessions?=/.exec(word.value)?.[0];
    if (joined) sessions.push(partOf(word, joined.length));
    else if (word.value.startsWith("-")) isListing = /^(?:-[rRvx]*[se]|--sessions?)$/.test(word.value);
    else if (isListing) sessions.push(word);
  }
  const ending = addsVersions ? /\(|-(?:pypy)?\d/ : /\(/;
  const cut = (word: Word) => partOf(word, 0, ending.exec(word.value)?.index);
  const files = valuesOf(readArguments(words, names("-f --noxfile")).flags, "-f", "--noxfile");
  return { runner: "nox", words: sessions.map(cut), files };
}

function toxRun(words: readonly Word[]): Run | undefined {
  const { flags } = readArguments(words, TOX_VALUED);
  if (hasFlag(flags, "-x", "--override", "--root")) return undefined;
  const environments = valuesOf(flags, "-e").flatMap((list) =>
    list.placeholder
      ? []
      : [...list.value.matchAll(/[^,]+/g)].map(({ 0: name, index }) => partOf(list, index, index + name.length)),
  );
  return { runner: "tox", words: environments, files: valuesOf(flags, "-c", "--conf") };
}
