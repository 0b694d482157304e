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
  cite,
  code,
  didYouMean,
  folderOf,
  foundValue,
  joinPath,
  replace,
  safe,
  safeIf,
  type Verdict,
  verdict,
} from "@internal/rule-kit";
import { dependencyWords } from "../../evidence/dependencies.ts";
import { isEveryday } from "../../evidence/file-names.ts";
import { isRecased, moveOf, namesakeHint } from "../../evidence/moved-paths.ts";
import { isPresent, lookUp, placeName } from "../../evidence/paths.ts";
import { unreadManifest } from "../../evidence/python-manifests.ts";
import { isVerbatim, names, type ShellCommand, type Word } from "../../languages/shell/index.ts";
import type { PathContext } from "./claim.ts";
import { excuseFor, notChecked, unlessAside } from "./judge.ts";
import { type ModuleClaim, moduleClaims } from "./module-claims.ts";

/** How far a dotted name gets from one of the places where its first part is. */
interface Attempt {
  readonly top: PyModule;
  readonly answer: Answer<PyModule>;
  readonly depth: number;
}

/** Plain folders that no installed distribution is likely to be named after. */
const LOCAL_FOLDERS = names("src envs examples scripts tests tools benchmarks");

/** The modules that a command runs or serves: `python -m pkg.tool`, `uvicorn pkg.app:app`. */
export function judgeModules(command: ShellCommand, context: PathContext, model: PythonModel): Verdict[] {
  return moduleClaims(command).flatMap((claim) => {
    const judged = unlessAside(judgeModule(claim, command, context, model), claim.module, context);
    // A manifest that does not parse may be why the module's package is not known.
    const unread = judged.kind === "unknown" && unreadManifest(context.repo, context.page.folder, claim.module.span);
    return unread ? [judged, unread] : [judged];
  });
}

function judgeModule(claim: ModuleClaim, command: ShellCommand, context: PathContext, model: PythonModel): Verdict {
  const { module: word } = claim;
  const [first = "", ...rest] = word.value.split(".");

  const { directory } = command;
  const stated = directory.kind === "repo" && directory.stated;
  const installed = projectAt(context.repo, "")?.packages.has(first) && !isEveryday(first);
  if (!installed && (directory.kind !== "repo" || (isEveryday(first) && !stated && !context.inRepo))) {
    return notChecked(word, "it may be the reader's own");
  }
  if (context.made.covers(`${word.value.replaceAll(".", "/")}.py`, 1)) return notChecked(word, "the reader makes it");
  const folders = directory.kind === "repo" ? directory.paths : [""];
  const attempts = topsOf(first, folders, claim, model).map((top) => attempt(top, rest));
  const modules = attempts.flatMap(({ answer }) => (answer.kind === "found" ? answer.value : []));
  const verdicts = modules.map((module) => judgeUse(claim, module));
  const judged = verdicts.find(({ kind }) => kind !== "wrong") ?? verdicts[0];
  if (judged) return judged;
  const open = attempts.find(({ answer }) => answer.kind === "unknown" && !lackOf(answer))?.answer;
  if (open?.kind === "unknown") return notChecked(word, open.why);
  const [best] = attempts.sort((a, b) => b.depth - a.depth);
  const lack = best && lackOf(best.answer);
  if (best && lack) {
    const mayBeLibrary = best.depth === 0 && !LOCAL_FOLDERS.has(first) && !isEveryday(first);
    const isDependency = () => !installed && foundValue(dependencyWords(context.repo, [""]))?.has(first);
    const foreign = mayBeLibrary && ((best.top.isNamespace && !movedWithin(best.top, rest)) || isDependency());
    const compiled =
      best.answer.kind === "unknown" && isPresent(context.repo, joinPath(lack.place.path, "__init__.py"));
    return foreign || compiled
      ? notChecked(word, "it may come from elsewhere")
      : missingModule(word, best.top, lack, context);
  }
  // No distribution offers a `main:app`, so it has to be in the folder that the page has just entered.
  if (!stated || !claim.attribute || !isEveryday(first)) return notChecked(word, `${code(first)} is not in this repo`);
  return verdict.wrong(word.span, `There is no module ${code(first)} in ${placeName(folders[0] ?? "")}`, {
    fault: `no module in ${folders[0] || "."}/`,
  });
}

function topsOf(name: string, folders: readonly string[], { searchPath }: ModuleClaim, model: PythonModel): PyModule[] {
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

function judgeUse({ module: word, attribute, runs }: ModuleClaim, module: PyModule): Verdict {
  // That the file binds the name is enough: working out its value would parse all that it imports.
  const scope = attribute && module.implementation;
  if (attribute && scope instanceof FileScope && bindingsOf(scope.source.body).names.has(attribute.value)) {
    return verdict.checked(attribute.span, `${code(attribute.value)} is in ${code(module.place.path)}`);
  }
  const answer = attribute
    ? module.member(attribute.value)
    : runs && module.isPackage
      ? module.submodule("__main__")
      : undefined;
  if (!answer || answer.kind === "found")
    return verdict.checked(word.span, `${code(word.value)} is ${code(module.place.path)}`);
  if (answer.kind === "unknown" || module.isNamespace)
    return verdict.unknown(word.span, `What ${code(word.value)} offers cannot be told`);
  if (!attribute)
    return verdict.wrong(
      word.span,
      `${code(word.value)} cannot be run: it is a package with no \`__main__.py\` ${cite(answer.place)}`,
      { fault: "no __main__" },
    );
  const hint = didYouMean(attribute.value, answer.among);
  return verdict.wrong(
    attribute.span,
    `${code(word.value)} has no ${code(attribute.value)} ${cite(answer.place)}${hint}`,
    { fault: `no attribute in ${word.value}` },
  );
}

function missingModule(word: Word, top: PyModule, absent: Absent, context: PathContext): Verdict {
  const { repo } = context;
  const { path } = top.locations[0];
  const [first = "", ...rest] = word.value.split(".");
  const written = `${[top.name, ...rest].join("/")}.py`;
  const gap = lookUp(repo, [folderOf(path)], written);
  const excuse = gap.kind === "absent" ? excuseFor(gap, written, context) : "it cannot be looked up";
  if (excuse || gap.kind !== "absent") return notChecked(word, excuse ?? "");
  const message = `There is no module ${code(word.value)}`;
  const fault = "no module";
  if (rest.at(-1) === "py" && absent.name === "py") {
    return verdict.wrong(word.span, `${message}: a module's name has no \`.py\``, {
      fault,
      fix: safe(fixTo(word, word.value.slice(0, -3))),
    });
  }
  const move = moveOf(repo, gap, context.page.folder);
  if (move?.sameness !== "same")
    return verdict.wrong(
      word.span,
      `${message}: ${code(absent.owner)} has no ${code(absent.name)} ${cite(absent.place)}${namesakeHint(move) || didYouMean(absent.name, absent.among)}`,
      { fault },
    );
  const { to } = move;
  // The new name is certain if the file is still in the package, or is reached from the same folder.
  const inside = to.startsWith(`${path}/`) ? `${first}${to.slice(path.length)}` : gap.base === "" ? to : undefined;
  return verdict.wrong(word.span, `${message}; its file is ${code(to)}`, {
    fault,
    fix: safeIf(isRecased(gap, move), fixTo(word, inside?.replace(/\.py$/, "").replaceAll("/", "."))),
  });
}

function fixTo(word: Word, dotted: string | undefined) {
  return dotted && isVerbatim(word) && /^[\w.]+$/.test(dotted) ? replace(word.span, dotted) : undefined;
}
