import {
  type Absent,
  type Answer,
  FileScope,
  lackOf,
  lastName,
  type PyModule,
  type syntax,
  UNTYPED,
  unconditionalWarning,
  unknown,
  type Value,
} from "@internal/python-model";
import { once, safeIf, standIn } from "@internal/rule-kit";
import { manifestRefusal } from "../../evidence/python-manifests.ts";
import { fileAssigning } from "../../evidence/text-search.ts";
import { isBoundIn, noSuchModule, noSuchName, readersName } from "./absence.ts";
import { checkDeprecation } from "./deprecations.ts";
import { type Move, movedImports } from "./import-fix.ts";
import { deeperModule, isSameThing, otherHomes, relocationOf } from "./moved-imports.ts";
import type { SnippetScope } from "./names.ts";
import type { Reading } from "./reading.ts";
import { nodesAround } from "./sites.ts";
import { checkStandardName } from "./standard-imports.ts";

const FAILED = unknown("its import fails");

/** Follows a dotted name one module at a time, and reports the first that is missing. */
function readModule(
  word: syntax.Word,
  scope: SnippetScope,
  reading: Reading,
  statement?: syntax.FromImport,
): Answer<PyModule> {
  const steps = word.text.startsWith(".") ? [word.text] : word.text.split(".");
  let answer: Answer<PyModule> = UNTYPED;
  let start = word.start;
  let lastDeprecated: Parameters<typeof checkDeprecation> | undefined;
  for (const [index, step] of steps.entries()) {
    const at = { start, end: start + step.length };
    const parent = steps.slice(0, index).join(".");
    answer = scope.importModule(parent ? `${parent}.${step}` : step);
    const lack = lackOf(answer);
    // Other distributions may add to a namespace package, but none would repeat a module that it holds further down.
    const deeper = lack && deeperModule(steps, index, statement?.names ?? [], scope);
    if (lack && (answer.kind === "absent" || deeper)) {
      reading.claim("python-imports", at, {
        kind: deeper ? "module that moved within a namespace" : "imported module",
        answer: lack,
        rival: () =>
          readersName(lack.name, reading.whole.shown) ??
          (statement?.names.every(({ name }) => standIn(name.text, "python"))
            ? "it holds only placeholders"
            : undefined),
        describe() {
          const { moves = [], isSure, isSole = false } = statement ? relocationOf(statement, lack, deeper, scope) : {};
          const isFixable = statement && isSure && !isImportedAlready(moves, scope);
          return {
            ...noSuchModule(parent, lack, deeper ? [deeper] : moves.map(({ module }) => module)),
            fix: isFixable ? safeIf(isSole, movedImports(statement, moves, reading)) : undefined,
          };
        },
      });
      return lack;
    }
    if (answer.kind === "unknown" && index === 0) checkManifest(step, at, reading);
    if (answer.kind !== "found") break;
    const { implementation, place } = answer.value;
    const deprecation =
      implementation instanceof FileScope ? unconditionalWarning(implementation.body, implementation) : undefined;
    if (deprecation) lastDeprecated = [{ value: UNTYPED, place, deprecation }, at, reading];
    start = at.end + 1;
  }
  // The innermost module has the most exact advice, and one edit mends them all.
  if (lastDeprecated) checkDeprecation(...lastDeprecated);
  if (answer.kind === "unknown") reading.skip("python-imports", word, answer.why);
  else if (answer.kind === "found") reading.confirm("python-imports", word, answer.value);
  return answer;
}

/** The fix would only repeat a line of the block. */
const isImportedAlready = (moves: readonly Move[], { body }: SnippetScope) =>
  moves.every(({ imported, module }) =>
    body.some(
      (at) =>
        at.kind === "from" &&
        at.module.text === module &&
        at.names.some(({ name }) => name.text === imported.name.text),
    ),
  );

/** A build file says where packages lie. If it does not parse, a folder or file of that name may be the one imported. */
function checkManifest(name: string, at: syntax.Extent, reading: Reading): void {
  const { page, repo } = reading.whole;
  const unread = manifestRefusal(repo, page.folder, reading.spanOf(at));
  if (unread && [name, `${name}.py`].some((entry) => repo.named(entry).length > 0))
    reading.refuse("python-imports", at, unread);
}

export function readImport(names: readonly syntax.ImportedName[], scope: SnippetScope, reading: Reading): void {
  for (const { name, alias } of names) {
    const whole = readModule(name, scope, reading);
    const dotted = alias ? name.text : (name.text.split(".")[0] ?? "");
    const bound = scope.importModule(dotted);
    const value: Value =
      bound.kind === "found" ? { kind: "module", module: bound.value } : { kind: "external", name: dotted };
    scope.names.set(alias?.text ?? dotted, lackOf(whole) ? FAILED : value);
  }
}

export function readFromImport(statement: syntax.FromImport, scope: SnippetScope, reading: Reading): void {
  const dotted = statement.module.text;
  const module = readModule(statement.module, scope, reading, statement);
  const missing: Missing[] = [];
  const moves = once(() => movesOf(missing, dotted, scope));
  // One fix rewrites the whole statement, so the first name that moves carries it.
  const fixOf = (imported: syntax.ImportedName) =>
    imported === moves()[0]?.imported && !isImportedAlready(moves(), scope)
      ? safeIf(!moves().some(isCommonWord), movedImports(statement, moves(), reading))
      : undefined;
  for (const imported of statement.names) {
    const { name, alias = name } = imported;
    if (name.text === "*") {
      scope.stars.push(module.kind === "found" ? module.value : undefined);
      continue;
    }
    const member = module.kind === "found" ? module.value.member(name.text) : undefined;
    const isOutside = module.kind === "unknown" && !lackOf(module) && !checkStandardName(dotted, name, scope, reading);
    const outside: Value = isOutside ? { kind: "external", name: `${dotted}.${name.text}` } : FAILED;
    scope.names.set(alias.text, member?.kind === "found" ? member.value.value : outside);
    if (module.kind !== "found" || !member) continue;
    if (member.kind === "found") checkDeprecation(member.value, name, reading);
    const rivalOf = () =>
      readersName(name.text, reading.whole.shown) ??
      (isOfferedToCheckers(name.text, module.value, statement, reading)
        ? "it is there for type checkers"
        : undefined) ??
      (fileAssigning(reading.whole.repo, `${module.value.name}.${name.text}`) && "another module sets it");
    const rival = member.kind === "absent" ? rivalOf() : undefined;
    if (member.kind === "absent" && !rival) missing.push({ imported, member });
    reading.claim("python-imports", name, {
      kind: "imported name",
      answer: member,
      rival: () => rival,
      describe: (absent) => ({
        ...noSuchName(dotted, absent, reading.whole.repo, {
          module: module.value,
          homes: otherHomes(name.text, dotted, scope),
        }),
        once: `${dotted} ${name.start}`,
        cause: `${absent.name} ${absent.place.path}`,
        fix: fixOf(imported),
      }),
    });
  }
}

interface Missing {
  readonly imported: syntax.ImportedName;
  readonly member: Absent;
}

/** The missing names that have one other home, where they are the same thing. */
function movesOf(missing: readonly Missing[], dotted: string, scope: SnippetScope): Move[] {
  return missing.flatMap(({ imported, member }) => {
    const [home, other] = otherHomes(member.name, dotted, scope);
    // With a `MazeEnv` here, `Maze` or `MazeEnvironment` may be a slip for that, and then the import should not move.
    const isSlip = member.among.some((name) => isVariantOf(member.name, name));
    return home && !other && !isSlip && isSameThing(dotted, home, scope) ? { imported, module: home.module } : [];
  });
}

/** A name that a module binds under `if TYPE_CHECKING` alone can be imported under the same test. */
const isOfferedToCheckers = (name: string, module: PyModule, at: syntax.FromImport, { snippet }: Reading) =>
  isBoundIn(module, name) &&
  nodesAround(at, snippet).some(
    (node) => node.kind === "if" && node.branches.some(({ test }) => lastName(test) === "TYPE_CHECKING"),
  );

/** Two modules may each have had a `delete` of their own. */
const isCommonWord = ({ imported }: Move) => /^[a-z]+$/.test(imported.name.text);

const isVariantOf = (name: string, other: string) =>
  other.startsWith(name) || (name.startsWith(other) && /^[a-z]/.test(name.slice(other.length)));
