import {
  dottedName,
  type Misfit,
  misfitsOf,
  nodesIn,
  type Signature,
  signaturesOf,
  stringOf,
  type syntax,
  type Value,
} from "@internal/python-model";
import { absent, cite, closestFirst, code, didYouMean, listOf, once, standIn } from "@internal/rule-kit";
import { filePassing, fileTaking } from "../../evidence/text-search.ts";
import { isCallAbridged } from "./abridged.ts";
import { excerptOf } from "./absence.ts";
import { checkInstantiation } from "./classes.ts";
import { otherCallee } from "./other-callees.ts";
import type { Reading } from "./reading.ts";

type Values = ReadonlyMap<syntax.Expression, Value>;

/** `values` holds what each argument gave. */
export function checkCall(call: syntax.Call, callee: Value, values: Values, reading: Reading): void {
  if (checkArguments(call, callee, values, reading)) checkInstantiation(call, callee, reading);
}

/** Returns whether they may fit. */
function checkArguments(call: syntax.Call, callee: Value, values: Values, reading: Reading): boolean {
  const name = call.callee.kind === "attribute" ? call.callee.name : call.callee;
  const signatures = signaturesOf(callee);
  const claim = `${dottedName(call.callee) ?? reading.textOf(name)}(…)`;
  if (signatures.kind === "unknown") {
    if (callee.kind === "class" || callee.kind === "function")
      reading.skip("python-calls", name, signatures.why, claim);
    if (signatures.pastLimit) reading.refuse("python-calls", name, { why: signatures.why, fault: "past a limit" });
    return true;
  }
  const counts = (misfit: Misfit) =>
    misfit.kind === "missing"
      ? !isCallAbridged(call, callee, misfit.names.length, reading)
      : !isStandIn(misfit) && !isInBody(misfit, callee);
  const tried = signatures.value.map((signature) => ({
    signature,
    misfits: misfitsOf(signature, call, values).filter(counts),
  }));
  // With overloads, the call must fit one of them. The last signature is the implementation, which takes them all.
  const [best] = (tried.length > 1 && takesAnything(tried.at(-1)?.signature) ? tried.slice(0, -1) : tried).toSorted(
    (a, b) => a.misfits.length - b.misfits.length,
  );
  if (best?.misfits.length === 0) reading.confirm("python-calls", name, best.signature, claim);
  if (!best?.misfits[0]) return true;
  const { signature } = best;
  const rival = once(() => excerptOf(callee) ?? otherCallee(call, callee, best.misfits, reading));
  // Where arguments are missing or surplus, the others may well stand at the wrong parameters.
  const isShifted = best.misfits.some(
    ({ kind }) => kind === "missing" || kind === "too many" || kind === "given twice",
  );
  for (const misfit of best.misfits.filter(
    ({ kind }) => !isShifted || (kind !== "wrong type" && kind !== "not callable"),
  )) {
    reading.claim("python-calls", culpritOf(misfit) ?? name, {
      kind: misfit.kind === "missing" ? "required argument" : "argument",
      answer: absent({ place: signature.place }),
      rival: () => rival() ?? laterReader(misfit, signature, call, reading) ?? ownUse(misfit, call, reading),
      describe: () => ({
        message:
          misfit.kind === "missing" && lacksInstance(callee, call)
            ? `${code(signature.name)} is called on the class, but needs an instance`
            : describe(misfit, signature, signatures.value, call),
        fault: faultOf(misfit, signature),
        cause: "keyword" in misfit ? `${misfit.kind} ${misfit.keyword.text} ${cite(signature.place)}` : undefined,
      }),
    });
  }
  return false;
}

/** Python does not enforce `Unpack`, so a keyword that the `TypedDict` lacks still reaches the code further on. */
function laterReader(misfit: Misfit, signature: Signature, call: syntax.Call, { whole }: Reading): string | undefined {
  if (!signature.handsKeywordsOn || misfit.kind !== "unknown keyword") return undefined;
  // If a required argument is missing too, the call fails before anything is handed on.
  const keywords = call.keywords.filter(({ name }) => name !== misfit.keyword);
  if (misfitsOf(signature, { ...call, keywords }).some(({ kind }) => kind === "missing")) return undefined;
  const file = fileTaking(whole.repo, misfit.keyword.text);
  return file ? `the keywords are handed on, and ${code(file)} may read this one` : undefined;
}

/** If the project's own code makes the same call, the signature is probably not the one that runs. */
function ownUse(misfit: Misfit, call: syntax.Call, { whole }: Reading): string | undefined {
  const callee = dottedName(call.callee)?.split(".").at(-1);
  const file = callee && misfit.kind === "unknown keyword" && filePassing(whole.repo, callee, misfit.keyword.text);
  return file && file !== whole.page.path ? `${code(file)} passes this keyword too` : undefined;
}

/** An annotation may lag behind a body that takes more choices. */
function isInBody(misfit: Misfit, callee: Value): boolean {
  if (misfit.kind !== "not a choice") return false;
  const body = callee.kind === "function" ? callee.fn.def.body : callee.kind === "class" ? callee.cls.def.body : [];
  const given = stringOf(misfit.argument);
  const tests = nodesIn(body, "operation").filter(({ operators }) => operators.some((at) => /in$|^[=!]=$/.test(at)));
  return given !== undefined && nodesIn(tests, "constant").some(({ value }) => value === given);
}

/** A keyword or a value that the reader is to replace: `your_option=1`, `port="<port>"`, `tools="..."`. */
function isStandIn(misfit: Misfit): boolean {
  if ("keyword" in misfit) return standIn(misfit.keyword.text, "python") !== undefined;
  if (misfit.kind === "not a choice") return standIn(stringOf(misfit.argument) ?? "", "python") !== undefined;
  if (misfit.kind !== "wrong type") return false;
  const text = stringOf(misfit.argument);
  if (text === undefined) return nodesIn(misfit.argument, "ellipsis").length > 0;
  return /^(?:\.\.\.|…|[A-Z_]+)$|^\$/.test(text) || standIn(text, "python") !== undefined;
}

/** `Oven.fire()` or `Oven.fire(900)`: a method is called on its class, and given nothing that could be the instance. */
function lacksInstance(callee: Value, { args: [first] }: syntax.Call): boolean {
  return callee.kind === "function" && callee.fn.isUnboundOn(callee.receiver) && (!first || first.kind === "constant");
}

/** The marked text does not name a missing argument, or the parameter of a wrong choice. */
function faultOf(misfit: Misfit, { name }: Signature): string {
  if (misfit.kind === "missing") return `call of ${name} lacks ${misfit.names.join(", ")}`;
  if (misfit.kind === "wrong type") return `wrong type for ${misfit.name} of ${name}`;
  return misfit.kind === "not a choice" ? `no choice for ${misfit.name} of ${name}` : `${misfit.kind} for ${name}`;
}

/** The argument to mark. A missing one has no place. */
function culpritOf(misfit: Misfit): syntax.Extent | undefined {
  if ("keyword" in misfit) return misfit.keyword;
  if ("first" in misfit) return misfit.first;
  return "argument" in misfit ? misfit.argument : undefined;
}

/** `def f(*args, **kwargs)` under overloads says nothing of what it accepts. */
const takesAnything = (signature: Signature | undefined) =>
  signature?.parameters.length === 2 && signature.parameters.every(({ passing }) => passing.startsWith("*"));

const keywordsOf = ({ parameters }: Signature) =>
  parameters.flatMap(({ names, passing }) => (passing === "either" || passing === "keyword" ? (names[0] ?? []) : []));

function describe(misfit: Misfit, signature: Signature, overloads: readonly Signature[], call: syntax.Call): string {
  const [callee, where] = [code(signature.name), cite(signature.place)];
  switch (misfit.kind) {
    case "unknown keyword": {
      const { text } = misfit.keyword;
      // A keyword that another overload takes is wrong only with these arguments, so the others' would mislead.
      const all = [...new Set(overloads.flatMap(keywordsOf))];
      const keywords = all.includes(text) ? keywordsOf(signature) : all;
      const free = keywords.filter((keyword) => !call.keywords.some(({ name }) => name?.text === keyword));
      const hint =
        didYouMean(text, free) || (keywords.length > 0 ? `; it takes ${listOf(closestFirst(text, keywords))}` : "");
      return signature.dropsUnknownKeywords
        ? `${callee} has no field ${code(text)}, and silently drops it ${where}${hint}`
        : `${callee} takes no keyword ${code(text)} ${where}${hint}`;
    }
    case "positional only":
      return `${callee} takes ${code(misfit.keyword.text)} by position only ${where}`;
    case "given twice":
      return `${callee} gets ${code(misfit.keyword.text)} twice: by position and by keyword ${where}`;
    case "too many":
      return `${callee} takes ${misfit.most === 0 ? "no" : `at most ${misfit.most}`} positional argument${misfit.most === 1 ? "" : "s"} ${where}`;
    case "missing":
      return `${callee} needs ${listOf(misfit.names.map(code))} ${where}`;
    case "wrong type":
      return `${code(misfit.name)} of ${callee} takes ${code(misfit.types.join(" | "))}, not this value ${where}`;
    case "not callable":
      return `${code(misfit.name)} of ${callee} takes something to call, and an instance of ${code(misfit.given)} cannot be called ${where}; pass the class, or a function that makes one`;
    case "not a choice": {
      const given = misfit.argument.kind === "constant" ? misfit.argument.value : "";
      const choices = misfit.choices.map((choice) => JSON.stringify(choice));
      return `${code(misfit.name)} of ${callee} cannot be ${code(JSON.stringify(given))} ${where}; it is one of ${listOf(choices)}`;
    }
  }
}
