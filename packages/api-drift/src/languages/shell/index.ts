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
export { type Clone, cloneOf, foldersMadeBy, runsTemplate, startsProject } from "./making.ts";
export { type Invocation, stepsOf } from "./parser.ts";
export { type PythonRun, pythonRunOf, toolOf } from "./python.ts";
export { linesOfBlock, linesOfPassage } from "./scripts.ts";
export { UV_VALUED } from "./wrappers.ts";
