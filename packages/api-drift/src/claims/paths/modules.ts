import {
  type Absent,
  type Answer,
  bindingsOf,
  FileScope,
  lackOf,
  movedWithin,
  type PyModule,
  type PythonModel,
  projectAt,
} from "@internal/python-model";
import {
  type Claim,
  claim,
  code,
  type Description,
  didYouMean,
  folderOf,
  found,
  joinPath,
  type Refusal,
  type Repo,
  replace,
  safe,
  safeIf,
  unknown,
} from "@internal/rule-kit";
import { mayDependOn } from "../../evidence/dependencies.ts";
import { isEveryday } from "../../evidence/file-names.ts";
import { isRecased, moveOf, namesakeHint } from "../../evidence/moved-paths.ts";
import { type Gap, isPresent, lookUp } from "../../evidence/paths.ts";
import { manifestRefusal } from "../../evidence/python-manifests.ts";
import { type Directory, isVerbatim, names, type ShellCommand, type Word } from "../../languages/shell/index.ts";
import type { PathContext } from "./context.ts";
import { NOT_RUN_HERE } from "./mention.ts";
import { type ModuleUse, moduleUses } from "./module-uses.ts";
import { whyNotCommitted } from "./rivals.ts";

/** How far a dotted name gets from one of the places where its first part is. */
interface Attempt {
  readonly top: PyModule;
  readonly answer: Answer<PyModule>;
  readonly depth: number;
}

/** Plain folders that no installed distribution is likely to be named after. */
const LOCAL_FOLDERS = names("src envs examples scripts tests tools benchmarks");

/** The modules that a command runs or serves: `python -m pkg.tool`, `uvicorn pkg.app:app`. */
export function* moduleClaims(
  command: ShellCommand,
  context: PathContext,
  model: PythonModel,
): Generator<Claim | Refusal | undefined> {
  for (const use of moduleUses(command)) {
    const one = claimOf(use, command.directory, context, model);
    yield one;
    // A manifest that does not parse may be why the module's package is not known.
    if (one?.answer.kind !== "found" && one?.answer.kind !== "absent")
      yield manifestRefusal(context.repo, context.page.folder, use.module.span);
  }
}

function claimOf(use: ModuleUse, directory: Directory, context: PathContext, model: PythonModel): Claim | undefined {
  const [first = "", ...rest] = use.module.value.split(".");
  const isInstalled = !isEveryday(first) && projectAt(context.repo, "")?.packages.has(first);
  const isInReach = directory.kind === "repo" && (!isEveryday(first) || directory.stated || context.inRepo);
  if (!isInstalled && !isInReach) return undefined;
  if (context.made.covers(`${use.module.value.replaceAll(".", "/")}.py`, 1)) return undefined;

  const folders = directory.kind === "repo" ? directory.paths : [""];
  const attempts = topsOf(first, folders, use, model).map((top) => attempt(top, rest));
  const entries = attempts.flatMap(({ answer }) => (answer.kind === "found" ? entryClaim(use, answer.value) : []));
  if (entries.length > 0) return entries.find(({ answer }) => answer.kind !== "absent") ?? entries[0];
  const best = attempts.find(({ answer }) => !lackOf(answer)) ?? attempts.sort((a, b) => b.depth - a.depth)[0];
  return best && submoduleClaim(use.module, best, !!isInstalled, context);
}

function topsOf(name: string, folders: readonly string[], { searchPath }: ModuleUse, model: PythonModel): PyModule[] {
  const { tree } = model;
  const local = folders
    .flatMap((folder) => ["", ...searchPath].map((added) => joinPath(folder, added, name)))
    .filter((path) => tree.isFolder(path) || tree.isFile(`${path}.py`))
    .map((path) => model.moduleAt([{ tree, path }]));
  const imported = folders.map((folder) => model.importModule(name, folder));
  const own = imported.flatMap((answer) => (answer.kind === "found" && !answer.value.isInstalled ? answer.value : []));
  return [...new Set([...own, ...local])];
}

function attempt(top: PyModule, names: readonly string[]): Attempt {
  let module = top;
  for (const [depth, name] of names.entries()) {
    const answer = module.submodule(name);
    if (answer.kind !== "found") return { top, answer, depth };
    module = answer.value;
  }
  return { top, answer: { kind: "found", value: module }, depth: names.length };
}

/** What the command needs of a module that is there: the attribute that it serves, or a package's `__main__`. */
function entryClaim({ module: word, attribute, runs }: ModuleUse, module: PyModule): Claim {
  const answer = attribute
    ? attributeIn(module, attribute.value)
    : runs && module.isPackage
      ? module.submodule("__main__")
      : found(module);
  return claim({
    kind: "entry point of a module",
    basis: "form",
    at: (attribute ?? word).span,
    answer:
      answer.kind === "found" ? found(module) : module.isNamespace ? unknown("it may come from elsewhere") : answer,
    asides: NOT_RUN_HERE,
    describe: ({ among }) =>
      attribute
        ? {
            message: `${code(word.value)} has no ${code(attribute.value)}`,
            hint: didYouMean(attribute.value, among),
            fault: `no attribute in ${word.value}`,
          }
        : {
            message: `${code(word.value)} cannot be run: it is a package with no \`__main__.py\``,
            fault: "no __main__",
          },
  });
}

/** That the file binds the name is enough: working out its value would parse all that it imports. */
function attributeIn(module: PyModule, name: string): Answer<unknown> {
  const scope = module.implementation;
  return scope instanceof FileScope && bindingsOf(scope.source.body).names.has(name)
    ? found(module)
    : module.member(name);
}

/** An installed distribution may add to a folder with no `__init__.py`, so that the repo owns one is a guess. */
function submoduleClaim(word: Word, best: Attempt, isInstalled: boolean, context: PathContext): Claim {
  const { repo, page } = context;
  const { top, answer, depth } = best;
  const [first = "", ...rest] = word.value.split(".");
  const lack = lackOf(answer);
  const isCompiled = answer.kind === "unknown" && lack && isPresent(repo, joinPath(lack.place.path, "__init__.py"));
  const written = `${[top.name, ...rest].join("/")}.py`;
  const file = lookUp(repo, [folderOf(top.locations[0].path)], written);
  const mayBeLibrary = () =>
    depth === 0 &&
    !LOCAL_FOLDERS.has(first) &&
    !isEveryday(first) &&
    ((top.isNamespace && !movedWithin(top, rest)) || (!isInstalled && mayDependOn(repo, [""], first)));
  return claim({
    ...(answer.kind === "absent"
      ? { kind: "module that a command runs", basis: "form" }
      : { kind: "module in a plain folder", basis: "inferred" }),
    at: word.span,
    answer: lack && !isCompiled && file.kind === "absent" ? { ...lack, file } : unknown("it may come from elsewhere"),
    rival: ({ file }) => (mayBeLibrary() ? `${code(first)} may be a library` : whyNotCommitted(file, written, context)),
    asides: NOT_RUN_HERE,
    describe: (proof) => describeModule(word, top, proof, page.folder, repo),
  });
}

function describeModule(
  word: Word,
  top: PyModule,
  proof: Absent & { file: Gap },
  pageFolder: string,
  repo: Repo,
): Description {
  const { owner, name, among, file } = proof;
  const message = `There is no module ${code(word.value)}`;
  const fault = "no module";
  const editTo = (dotted = "") =>
    isVerbatim(word) && /^[\w.]+$/.test(dotted) ? replace(word.span, dotted) : undefined;
  if (word.value.endsWith(".py") && name === "py")
    return { message: `${message}: a module's name has no \`.py\``, fault, fix: safe(editTo(word.value.slice(0, -3))) };
  const move = moveOf(repo, file, pageFolder);
  if (move?.sameness !== "same")
    return {
      message: `${message}: ${code(owner)} has no ${code(name)}`,
      hint: namesakeHint(move) || didYouMean(name, among),
      fault,
    };
  // The new name is certain if the file is still in the package, or is reached from the same folder.
  const { to } = move;
  const { path } = top.locations[0];
  const reached = to.startsWith(`${path}/`)
    ? `${word.value.split(".", 1).join()}${to.slice(path.length)}`
    : file.base === ""
      ? to
      : "";
  const edit = editTo(reached.replace(/\.py$/, "").replaceAll("/", "."));
  return { message, hint: `; its file is ${code(to)}`, fault, fix: safeIf(isRecased(file, move), edit) };
}
