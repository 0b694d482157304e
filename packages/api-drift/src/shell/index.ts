export { type Arguments, hasFlag, names, readArguments, valuesOf } from "./arguments.ts";
export {
  type Assignment,
  type Directory,
  type Flag,
  isVerbatim,
  partOf,
  programOf,
  type Redirection,
  type ShellCommand,
  type Word,
  type Wrapper,
} from "./command.ts";
export { commandsOf } from "./commands.ts";
export { type PythonRun, pythonRunOf, toolOf } from "./python.ts";
