import {
  hasFlag,
  names,
  partOf,
  pythonRunOf,
  readArguments,
  type ShellCommand,
  toolOf,
  valuesOf,
  type Word,
} from "../../languages/shell/index.ts";

/** A module that a command imports. */
export interface ModuleUse {
  readonly module: Word;
  /** The `app` of `pkg.main:app`. */
  readonly attribute: Word | undefined;
  /** It is run as a program, as by `python -m`. */
  readonly runs: boolean;
  /** The folders that the command adds to Python's search path. */
  readonly searchPath: readonly string[];
}

const SERVERS = names("uvicorn gunicorn hypercorn daphne granian waitress-serve");
const SERVER_VALUED = names(
  "-k --worker-class -b --bind --host -c --config --loop --http --ws --listen --app-dir --chdir --pythonpath",
);
const RUNNERS = names("torchrun accelerate coverage deepspeed");
const DOTTED = /^[A-Za-z_][\w.]{0,300}$/;
const APPLICATION = /^([A-Za-z_][\w.]{0,300}):([A-Za-z_]\w*)(?:$|[.(])/;

export function moduleUses(command: ShellCommand): ModuleUse[] {
  const run = pythonRunOf(command);
  const tool = toolOf(command);
  const { flags, operands } = readArguments(tool.arguments, SERVER_VALUED);
  const pythonPath = command.assignments.flatMap(({ name, value }) =>
    name.value === "PYTHONPATH" ? value.value.split(":") : [],
  );
  const serverPath = SERVERS.has(tool.name) ? valuesOf(flags, "--app-dir", "--chdir", "--pythonpath") : [];
  const searchPath = [...pythonPath, ...serverPath.map(({ value }) => value)];
  const launched =
    RUNNERS.has(tool.name) && hasFlag(flags, "-m", "--module") ? afterModuleFlag(tool.arguments) : undefined;
  const programs = [run?.kind === "module" ? run.target : undefined, launched].flatMap((module) =>
    module && DOTTED.test(module.value) && !module.optional
      ? { module, attribute: undefined, runs: true, searchPath }
      : [],
  );
  const applications = (SERVERS.has(tool.name) ? operands : []).flatMap((word) => {
    const [, module, attribute = ""] = APPLICATION.exec(word.value) ?? [];
    if (!module) return [];
    const end = module.length + 1 + attribute.length;
    return {
      module: partOf(word, 0, module.length),
      attribute: partOf(word, module.length + 1, end),
      runs: false,
      searchPath,
    };
  });
  return [...programs, ...applications.slice(0, 1)];
}

function afterModuleFlag(words: readonly Word[]): Word | undefined {
  const flag = words.findIndex(({ value }) => value === "-m" || value === "--module");
  return words.slice(0, flag).some(({ value }) => value.endsWith(".py")) ? undefined : words[flag + 1];
}
