import {
  type Absent,
  type Answer,
  attributeOf,
  dataNames,
  dottedName,
  homesOf,
  libraryAdding,
  type Member,
  optionsOf,
  resultOf,
  type syntax,
  UNTYPED,
  unknown,
  type Value,
  withoutNone,
} from "@internal/python-model";
import { code, type Description, escapeRegExp, found, insert, nearest, safeIf, standIn } from "@internal/rule-kit";
import { fileAttaching, fileHolding } from "../../evidence/text-search.ts";
import { snippetsOf } from "../../languages/python/snippet.ts";
import { excerptOf, noSuchMember, noSuchName, readersName } from "./absence.ts";
import { checkDeprecation } from "./deprecations.ts";
import type { PageReading, Reading } from "./reading.ts";
import { noteUnknownName } from "./unfollowed.ts";

/** Each missing member is held against all that its class has, so a page can afford only so many such pairs. */
const MOST_PAIRS = 200_000;
const TOO_MANY_PAIRS = {
  ...unknown(`the page's missing members take more than the limit of ${MOST_PAIRS} comparisons`),
  pastLimit: true,
} as const;
const pairsCompared = new WeakMap<PageReading, number>();

/** Checks `owner.name`, and gives its value, or after a fault the value that the author most likely meant. */
export function readAttribute(node: syntax.Attribute, owner: Value, reading: Reading): Value {
  const { name } = node;
  const pairs = pairsCompared.get(reading.whole) ?? 0;
  const isRefused = pairs > MOST_PAIRS && optionsOf(owner).some((at) => "cls" in at);
  const answer = isRefused ? TOO_MANY_PAIRS : (asMethod(node, owner, reading) ?? attributeOf(owner, name.text));
  if (answer.kind === "absent" && owner.kind !== "module")
    pairsCompared.set(reading.whole, pairs + answer.among.length);
  noteUnknownName(owner.kind === "module" ? "python-imports" : "python-members", node.value, owner, reading);
  if (answer.kind === "found") checkDeprecation(answer.value, name, reading);

  const rival = answer.kind === "absent" ? rivalOf(answer, node, owner, reading) : undefined;
  const isFault = answer.kind === "absent" && !rival;
  const steps = isFault ? oneStepAway(owner, name.text) : [];
  const claim = { name: dottedName(node) ?? name.text, answer: placed(answer), rival: () => rival };
  if (owner.kind === "module") {
    const describe = (absent: Absent) =>
      noSuchName(reading.textOf(node.value), absent, reading.whole.repo, {
        module: owner.module,
        homes: homesOf(name.text, owner.module, owner.module.name),
      });
    reading.claim("python-imports", name, { ...claim, kind: "name in a module", describe });
  } else {
    const describe = (absent: Absent) => missingMember(node, owner, absent, steps, reading);
    reading.claim("python-members", name, { ...claim, kind: "member", describe });
  }
  if (answer.kind !== "absent") return answer.kind === "found" ? answer.value.value : answer;
  return isFault ? (steps[0]?.value ?? meantInstead(owner, answer)) : UNTYPED;
}

/** What a built-in or another library gives has no place to cite. */
const placed = (answer: Answer<Member>) => (answer.kind === "found" && !answer.value.place.path ? found({}) : answer);

const isCalled = ({ end }: syntax.Attribute, reading: Reading) => reading.textOf({ start: end, end: end + 1 }) === "(";

function missingMember(
  node: syntax.Attribute,
  owner: Value,
  absent: Absent,
  [step, other]: readonly Step[],
  reading: Reading,
): Description {
  const written = reading.textOf(node.value);
  const missing = noSuchMember(withoutNone(owner), absent, isCalled(node, reading));
  if (!step) return { ...missing, once: owner.kind === "function" ? written : `${absent.owner}.${absent.name}` };
  const { line, column } = reading.spanOf(node.name);
  return {
    ...missing,
    hint: `; ${code(absent.name)} is on ${code(`${dottedName(node.value) ?? "…"}.${step.through}`)}`,
    once: `${written}.${absent.name}`,
    // A method of the same name on another object may do something else.
    fix: other ? undefined : safeIf(step.value.kind !== "function", insert(line, column, `${step.through}.`)),
  };
}

/**
 * A class that keeps any keyword as an attribute gains data that way. It gains a method only if some code passes one
 * by that name.
 */
function asMethod(node: syntax.Attribute, owner: Value, reading: Reading): Absent | undefined {
  const { text } = node.name;
  if (!isCalled(node, reading)) return undefined;
  if (attributeOf(owner, text).kind !== "unknown") return undefined;
  const method = attributeOf(owner, text, { isMethod: true });
  if (method.kind !== "absent") return undefined;
  const { page, repo } = reading.whole;
  const isGiven = new RegExp(`\\b${escapeRegExp(text)}(?: ?=|["'])`);
  return page.lines.some((line) => isGiven.test(line)) || fileHolding(repo, text) ? undefined : method;
}

/**
 * Checks `owner.name = …`. A pydantic model refuses a name that is no field. Any other class takes it, so there it is
 * a fault only if neither the repo nor the page ever reads the name.
 */
export function checkStore(node: syntax.Attribute, owner: Value, reading: Reading): void {
  const { text } = node.name;
  const instances = optionsOf(withoutNone(owner));
  const isRepos = instances.every((at) => at.kind === "instance" && at.cls.scope.file);
  if (!isRepos || /^_|custom/i.test(text)) return;
  const answer = attributeOf(owner, text);
  if (answer.kind !== "absent" || attributeOf(owner, "__setattr__").kind === "found") return;
  const isRefused = instances.every((at) => at.kind === "instance" && at.cls.flavour === "pydantic");
  const { page, repo } = reading.whole;
  const reads = new RegExp(`\\b${escapeRegExp(text)}\\b(?! ?=[^=])`);
  const isRead = () => !isRefused && (page.lines.some((line) => reads.test(line)) || fileHolding(repo, text));
  reading.claim("python-members", node.name, {
    kind: "assigned member",
    answer,
    rival: () => rivalOf(answer, node, owner, reading) ?? (isRead() ? "some code reads that name" : undefined),
    describe() {
      const missing = noSuchMember(withoutNone(owner), answer);
      const message = `${isRefused ? "" : "Nothing reads this: "}${missing.message}`;
      return { ...missing, message, once: `${answer.owner}.${text}` };
    },
  });
}

function rivalOf(absent: Absent, node: syntax.Attribute, owner: Value, reading: Reading): string | undefined {
  const { name } = absent;
  if (reading.added.has(name)) return "the page sets it, or tests for it";
  if (owner.kind === "module") return readersName(name, reading.whole.shown);
  const library = owner.kind === "function" ? libraryAdding(name) : undefined;
  if (library) return `${library} adds it to a function`;
  // The methods that a page shows of its own class often use others that it leaves out, private ones above all.
  const isOnPage = optionsOf(owner).some((at) => "cls" in at && !at.cls.scope.file);
  const isOwnClass = isOnPage && /^(?:self|cls)$/.test(dottedName(node.value) ?? "");
  if (isOwnClass && !(slipFor(absent) && /^[a-z]\w{3}/.test(name))) return "the page may show only part of its class";
  if (isOnPage && showsMethod(reading.whole, name)) return "the page shows this method apart from its class";
  // A name that one of the owner's fields has is more likely set on that field.
  const plugin =
    isCalled(node, reading) || oneStepAway(owner, name).length > 0
      ? undefined
      : fileAttaching(reading.whole.repo, name);
  if (plugin) return `${code(plugin)} sets it on another object`;
  return standIn(name, "python") ?? excerptOf(owner);
}

/** Whether a block has `def name(self, …)` outside any class. */
const showsMethod = ({ page }: PageReading, name: string) =>
  page.blocks
    .filter(({ content }) => content.text.includes(`def ${name}`))
    .flatMap(snippetsOf)
    .flatMap(({ body }) => body)
    .some((at) => at.kind === "def" && at.name.text === name && at.parameters[0]?.name.text === "self");

interface Step {
  readonly through: string;
  readonly value: Value;
}

/** The fields of the owner that have the member. */
function oneStepAway(owner: Value, name: string): Step[] {
  const instance = withoutNone(owner);
  return (instance.kind === "instance" ? dataNames(instance.cls) : []).flatMap((through) => {
    const field = attributeOf(instance, through);
    const inner = field.kind === "found" ? withoutNone(field.value.value) : undefined;
    const member = inner?.kind === "instance" ? attributeOf(inner, name) : undefined;
    return member?.kind === "found" ? [{ through, value: member.value.value }] : [];
  });
}

/** The member that the name is a letter or two away from. */
function slipFor({ name, among }: Absent): string | undefined {
  const meant = nearest(name, among);
  return meant !== undefined && Math.abs(meant.length - name.length) <= 1 ? meant : undefined;
}

/** Only a slip is sure enough to go on with. Recovering with a wrong member would cause more findings further down. */
function meantInstead(owner: Value, absent: Absent): Value {
  const meant = slipFor(absent);
  const member = meant === undefined ? undefined : attributeOf(owner, meant);
  if (member?.kind !== "found") return unknown("the member before it is missing");
  // The arguments were written for the missing method, so they are not held against this one.
  const { value } = member.value;
  return value.kind === "function" ? { kind: "factory", inner: resultOf(value) } : value;
}
