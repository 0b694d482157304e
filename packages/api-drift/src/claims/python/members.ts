import {
  type Absent,
  attributeOf,
  dataNames,
  dottedName,
  lackOf,
  optionsOf,
  resultOf,
  type syntax,
  UNTYPED,
  unknown,
  type Value,
  withoutNone,
} from "@internal/python-model";
import { escapeRegExp, insert, nearest, safeIf, standIn } from "@internal/rule-kit";
import { fileHolding } from "../../evidence/text-search.ts";
import { absentIfSlip, isExcerpt, isProven, noSuchMember, noSuchName } from "./absence.ts";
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
  const given = isRefused ? TOO_MANY_PAIRS : (asMethod(node, owner, reading) ?? attributeOf(owner, name.text));
  const lack = lackOf(given);
  if (lack && owner.kind !== "module") pairsCompared.set(reading.whole, pairs + lack.among.length);
  // A subclass adds members with longer names, so on an object only a slip of a letter or two counts.
  const answer = owner.kind === "module" || (lack && slipFor(lack)) ? absentIfSlip(given) : given;
  const rule = owner.kind === "module" ? "python-imports" : "python-members";
  noteUnknownName(rule, node.value, owner, reading);
  if (answer.kind === "found") checkDeprecation(answer.value, name, reading);
  if (answer.kind !== "absent" || !isFault(answer, node, owner, reading)) {
    reading.note(rule, name, dottedName(node) ?? name.text, answer);
    return answer.kind === "found" ? answer.value.value : answer.kind === "unknown" ? answer : UNTYPED;
  }

  const written = reading.textOf(node.value);
  if (owner.kind === "module") {
    reading.fault(rule, name, {
      message: noSuchName(written, answer, reading.whole.repo),
      fault: `no name in ${written}`,
    });
    return unknown("the name before it is missing");
  }
  const [step, other] = oneStepAway(owner, name.text);
  if (!step) {
    reading.fault(rule, name, {
      message: noSuchMember(withoutNone(owner), answer),
      fault: `no member of ${answer.owner}`,
      once: owner.kind === "function" ? written : `${answer.owner}.${name.text}`,
    });
    return meantInstead(owner, answer);
  }
  const { line, column } = reading.spanOf(name);
  reading.fault(rule, name, {
    message: noSuchMember(owner, answer, `${dottedName(node.value) ?? "…"}.${step.through}`),
    fault: `no member of ${answer.owner}`,
    once: `${written}.${step.through}`,
    // A method of the same name on another object may do something else.
    fix: other ? undefined : safeIf(step.value.kind !== "function", insert(line, column, `${step.through}.`)),
  });
  return step.value;
}

/**
 * A class that keeps any keyword as an attribute gains data that way. It gains a method only if some code passes one
 * by that name.
 */
function asMethod(node: syntax.Attribute, owner: Value, reading: Reading): Absent | undefined {
  const { text } = node.name;
  if (reading.textOf({ start: node.end, end: node.end + 1 }) !== "(") return undefined;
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
  if (answer.kind !== "absent" || !isFault(answer, node, owner, reading)) return;
  if (attributeOf(owner, "__setattr__").kind === "found") return;
  const isRefused = instances.every((at) => at.kind === "instance" && at.cls.flavour === "pydantic");
  const { page, repo } = reading.whole;
  const isRead = new RegExp(`\\b${escapeRegExp(text)}\\b(?! ?=[^=])`);
  if (!isRefused && (page.lines.some((line) => isRead.test(line)) || fileHolding(repo, text))) return;
  reading.fault("python-members", node.name, {
    message: `${isRefused ? "" : "Nothing reads this: "}${noSuchMember(withoutNone(owner), answer)}`,
    fault: `no member of ${answer.owner}`,
    once: `${answer.owner}.${text}`,
  });
}

function isFault(answer: Absent, node: syntax.Attribute, owner: Value, reading: Reading): boolean {
  if (owner.kind === "module") return isProven(answer, reading.whole.shown) && !reading.added.has(answer.name);
  // Ray makes an actor of a class where it is used, and gives each method a `remote`.
  if (owner.kind === "function" && /^(?:remote|options)$/.test(answer.name)) return false;
  // The methods that a page shows of its own class often use others that it leaves out, private ones above all.
  const isOwnClass =
    optionsOf(owner).some((at) => "cls" in at && !at.cls.scope.file) &&
    /^(?:self|cls)$/.test(dottedName(node.value) ?? "");
  const isSure = !isOwnClass || (slipFor(answer) !== undefined && /^[a-z]\w{3}/.test(answer.name));
  return isSure && !standIn(answer.name, "python") && !reading.added.has(answer.name) && !isExcerpt(owner);
}

/** The fields of the owner that have the member. */
function oneStepAway(owner: Value, name: string): { through: string; value: Value }[] {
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
