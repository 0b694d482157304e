import { joinPath, nameOf } from "@internal/rule-kit";
import { hasExtension, isCode, isReadersScript, isSource, isTemplate } from "../../evidence/file-names.ts";
import {
  cloneOf,
  foldersMadeBy,
  names,
  partOf,
  programOf,
  pythonRunOf,
  readArguments,
  type ShellCommand,
  toolOf,
  valuesOf,
  type Word,
} from "../../languages/shell/index.ts";
import { type Mention, pathIn } from "./mention.ts";

type Use = readonly [Word, Mention["role"]];

const INTERPRETERS = names("bash sh zsh source . node sbatch");
const LAUNCHERS = names(
  "accelerate torchrun deepspeed streamlit gradio torch.distributed.run torch.distributed.launch",
);
const READERS = names("cat less more head tail ls chmod ruff mypy pyright black isort flake8 pylint jupyter");
const MAKERS = names("touch tee mkdir rm rmdir vim vi nano code");
const COPIERS = names("cp mv ln rsync");
const FETCHERS = names("curl wget unzip tar");
/** Their arguments are text, branches, images, packages or paths on another machine. */
const NO_PATHS = names("echo printf export git gh ssh scp kubectl npm npx pip pipx uv poetry pdm conda brew sed grep");
const OUTPUT_FLAG = /^-[oO]$|out(?!e)|save|dest|log|cache|report|result|target|export|write|dump|-dir$|_dir$|xml$/;
const DOCKER_VALUED = names(
  "-f --file -t --tag --build-arg --platform --target --label --secret --network --progress -p",
);
const PYTEST_VALUED = names(`
  -k -m -p -n -c -o -W -r --tb --cov --cov-report --ignore --ignore-glob --deselect --rootdir --basetemp --junitxml
  --junit-xml --maxfail --durations --timeout --log-file --html`);
/** Commands that work on the project in the current folder, with the files that make one. */
const PROJECT_COMMANDS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^(?:(?:poetry|pdm|hatch) (?:install|sync|run|build|shell|test)|uv (?:sync|lock|build))\b/, ["pyproject.toml"]],
  [/\bpip3? install (?:\S+ ){0,4}\.(?:$|[ [])/, ["pyproject.toml", "setup.py"]],
  [/\bpip3? install -r requirements\.txt/, ["requirements.txt"]],
  [/^(?:npm|pnpm|yarn|bun)(?: (?:install|i|ci)$| (?:run|start|test|dev|build)\b|$)/, ["package.json"]],
  [/^make\b/, ["Makefile"]],
];
const NONE = new Set<string>();

/** The words of a command that may name a path, each with what the command does with it. */
export function commandMentions(command: ShellCommand, next?: ShellCommand): Mention[] {
  const { redirections, wrappers, directory, source } = command;
  const uses: Use[] = [
    ...usesOf(command),
    ...redirections.flatMap(({ operator, target }) => (operator.includes(">") ? as("output", [target]) : [])),
    ...as(
      "input",
      valuesOf(
        wrappers.flatMap(({ flags }) => flags),
        "--project",
      ),
    ),
  ];
  const needs = next?.source === source && programOf(command.words) === "cd" ? filesNeededBy(next) : undefined;
  return uses.flatMap(([written, role]) => {
    const word = written.optional ? undefined : pathIn(written);
    return word ? { word, role, directory, source, needs } : [];
  });
}

/** The files in the current folder of which a command needs one. */
function filesNeededBy(command: ShellCommand): readonly string[] | undefined {
  const line = [...command.wrappers.flatMap(({ words }) => words), ...command.words]
    .map(({ value }) => value)
    .join(" ");
  const [, manifests] = PROJECT_COMMANDS.find(([pattern]) => pattern.test(line)) ?? [];
  const inputs = usesOf(command).flatMap(([{ value }, role]) => (role === "input" ? joinPath(value) : []));
  const own = inputs.filter((name) => hasExtension(name) && !name.includes("/") && !isReadersScript(name));
  return manifests ?? (own.length > 0 ? own : undefined);
}

/** The files, folders and node ids that pytest is given, if the command runs it. */
export function pytestTargets(words: readonly Word[]): Word[] | undefined {
  const isPytest = ({ value }: Word, at: number) =>
    nameOf(value) === "pytest" && (at === 0 || words[at - 1]?.value === "-m");
  const start = words.findIndex(isPytest);
  if (start < 0) return undefined;
  const rest = words.slice(start + 1);
  if (rest.some(({ value }) => value === "--pyargs")) return [];
  // A plugin's option may take a value.
  const afterOption = new Set(rest.filter((_, at) => /^--[^=]*$/.test(rest[at - 1]?.value ?? "")));
  return readArguments(rest, PYTEST_VALUED).operands.filter(
    (word) => /^tests?\/|\.py(?:$|::)/.test(word.value) || (word.value.includes("/") && !afterOption.has(word)),
  );
}

const as = (role: Mention["role"], words: readonly (Word | undefined)[]): Use[] =>
  words.flatMap((word) => (word ? [[word, role] as const] : []));

function usesOf(command: ShellCommand): Use[] {
  const { words } = command;
  const [program] = words;
  const { name, arguments: rest } = toolOf(command);
  const { operands } = readArguments(rest, NONE);
  if (!program) return [];
  const clone = cloneOf(words);
  const made = clone ? [clone.folder] : foldersMadeBy(words);
  if (made.length > 0) return made.map((value) => [{ ...program, value, raw: value }, "output"]);
  const tests = pytestTargets(words);
  if (tests) return as("input", tests);
  const run = pythonRunOf(command);
  if (run?.kind === "script") return [[run.target, "input"], ...argumentUses(run.arguments, "input")];
  if (name === "cd" || name === "pushd") return as("input", [operands[0]]);
  if (name === "venv" || name === "virtualenv" || MAKERS.has(name)) return as("output", operands);
  if (name === "docker" || name === "podman" || name === "docker-compose") return dockerUses(name, rest);
  if (COPIERS.has(name)) return copyUses(operands.slice(0, -1), operands.at(-1));
  if (FETCHERS.has(name)) return as("output", operands.flatMap(fetchedNames));
  if (NO_PATHS.has(name)) return [];
  if (READERS.has(name)) return operands.filter(({ value }) => value.includes("/")).map(readUse);
  const script = scriptOf(name, words, operands);
  const others = rest.filter((word) => word !== script);
  return [...as("input", [script]), ...argumentUses(others, script ? "input" : "argument")];
}

/** A data file may come from an earlier step. */
const readUse = (word: Word): Use => [
  word,
  isSource(nameOf(word.value)) || word.value.endsWith("/") ? "input" : "argument",
];

/** A template is committed to be copied. Any other file may come from an earlier step. */
const copiedUse = (word: Word): Use => [word, isTemplate(nameOf(word.value)) ? "input" : "argument"];

/** A target with no extension may be a folder, in which a copy keeps its name. A template is renamed. */
function copyUses(sources: readonly Word[], target: Word | undefined): Use[] {
  if (!target) return [];
  const copies = hasExtension(target.value) ? [] : sources.filter(({ value }) => !isTemplate(nameOf(value)));
  const inside = copies.map(({ value }) => joinPath(target.value, nameOf(value)));
  const made = [target, ...inside.map((value) => ({ ...target, value, raw: value }))];
  return [...sources.map(copiedUse), ...as("output", made)];
}

function scriptOf(name: string, words: readonly Word[], operands: readonly Word[]): Word | undefined {
  if (LAUNCHERS.has(name)) return operands.find(({ value }) => value.endsWith(".py"));
  if (INTERPRETERS.has(name)) return words.some(({ value }) => /^-\w*[ces]$/.test(value)) ? undefined : operands[0];
  const path = words[0]?.value ?? "";
  // `./tool` without an extension is often a program that an earlier step has built.
  return path.includes("/") && (isCode(path) || /^(?:\.\/)?scripts?\//.test(path)) && programOf(words) === name
    ? words[0]
    : undefined;
}

/** Only an option's name tells inputs from outputs. A script's config file is in the repo; a tool's may be anywhere. */
function argumentUses(words: readonly Word[], configRole: Mention["role"]): Use[] {
  return words.flatMap((word, at): Use[] => {
    const equals = word.value.indexOf("=");
    const flag = equals > 0 ? word.value.slice(0, equals) : (words[at - 1]?.value ?? "");
    const value = partOf(word, equals + 1);
    if ((equals > 0 || flag.startsWith("-")) && OUTPUT_FLAG.test(flag)) return [[value, "output"]];
    const isConfig = /^-.*config/.test(flag) && isSource(nameOf(value.value));
    return value.value.includes("/") ? [[value, isConfig ? configRole : "argument"]] : [];
  });
}

function dockerUses(name: string, words: readonly Word[]): Use[] {
  const { flags, operands } = readArguments(words, DOCKER_VALUED);
  const verbs = operands.slice(0, 2).map(({ value }) => value);
  const files = valuesOf(flags, "-f", "--file");
  if (name === "docker-compose" || verbs[0] === "compose")
    return as(
      "input",
      files.filter(({ value }) => /\.ya?ml$/.test(value)),
    );
  if (!verbs.includes("build")) return [];
  const context = operands.at(-1);
  return as("input", [...files, context?.value.includes("/") && context === words.at(-1) ? context : undefined]);
}

/** A download or an archive leaves a file or folder of about its own name. */
function fetchedNames(word: Word): Word[] {
  const name = word.value.includes("://") ? nameOf(word.value.replace(/\?.*/, "")) : word.value;
  return [name, name.replace(/\.(?:zip|tgz|tar(?:\.\w+)?)$/, "")].map((value) => ({ ...word, value, raw: value }));
}
