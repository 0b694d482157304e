import {
  type Answer,
  attributeOf,
  lastName,
  type Member,
  memberNames,
  type PythonModel,
  type Value,
} from "@internal/python-model";
import { type Claim, claim, code, didYouMean, joinPath, type Repo, unknown } from "@internal/rule-kit";
import { isStandIn } from "../../evidence/file-names.ts";
import { lookUp } from "../../evidence/paths.ts";
import { partOf, type ShellCommand, type Word } from "../../languages/shell/index.ts";
import { pytestTargets } from "./command-mentions.ts";
import { NOT_RUN_HERE } from "./mention.ts";

const STAND_IN_TEST = /^test_?(?:class|case|method|func(?:tion)?)$|^Test(?:Class|Case|My\w*|Some\w*|Foo)|^\w*Name$|\W/;

/** The names after `::` in pytest's arguments. A missing file is reported as any other path is. */
export function* nodeIdClaims({ directory, words }: ShellCommand, repo: Repo, model: PythonModel): Generator<Claim> {
  if (directory.kind !== "repo") return;
  for (const word of pytestTargets(words) ?? []) {
    const [path = "", ...names] = word.value.split("[", 1).join().split("::");
    const file = names.length > 0 && path.endsWith(".py") ? lookUp(repo, directory.paths, joinPath(path)) : undefined;
    if (file?.kind !== "found") continue;
    yield* testClaims(partOf(word, path.length + 2), names, path, {
      kind: "module",
      module: model.moduleInFile(file.value),
    });
  }
}

/** `word` starts with the first of `names`, which is looked up in `owner`. */
function* testClaims(word: Word, names: readonly string[], ownerName: string, owner: Value): Generator<Claim> {
  const [name, ...rest] = names;
  if (!name) return;
  const answer =
    isStandIn(name) || STAND_IN_TEST.test(name) ? unknown("it looks like a placeholder") : testIn(owner, name);
  yield claim({
    kind: "pytest node id",
    basis: "form",
    at: partOf(word, 0, name.length).span,
    answer,
    asides: NOT_RUN_HERE,
    describe: ({ among }) => ({
      message: `${code(ownerName)} has no test ${code(name)}`,
      hint: didYouMean(name, among),
      fault: `no test in ${ownerName}`,
    }),
  });
  if (answer.kind === "found") yield* testClaims(partOf(word, name.length + 2), rest, name, answer.value.value);
}

/** The model cannot read `unittest.TestCase`, but that base adds no tests. */
function testIn(owner: Value, name: string): Answer<Member> {
  const answer = attributeOf(owner, name);
  if (answer.kind !== "unknown" || owner.kind !== "class") return answer;
  const { cls } = owner;
  const bases = cls.lineage.flatMap(({ def }) => def.bases.map((base) => lastName(base) ?? ""));
  const closed = bases.every(
    (base) => /^(?:IsolatedAsyncio)?TestCase$/.test(base) || cls.lineage.some((known) => known.name === base),
  );
  if (!closed || bases.length === 0 || cls.lineage.some(({ isChanged }) => isChanged)) return answer;
  return { kind: "absent", name, owner: cls.name, place: cls.place, among: memberNames(cls) };
}
