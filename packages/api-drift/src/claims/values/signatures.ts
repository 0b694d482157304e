import { lastName, signaturesOf, type syntax } from "@internal/python-model";
import { cite, code, didYouMean, listOf, standIn, type Verdict, verdict } from "@internal/rule-kit";
import { lacks, type Owner } from "../../evidence/defaults/parameters.ts";
import { isSkipped } from "../../languages/markers.ts";
import { agrees, judgeDefault, type PageAndRepo } from "./judge.ts";
import { dataIn } from "./literals.ts";
import type { NamedOwners } from "./named-owners.ts";
import { defaultsOf } from "./parameter-owners.ts";
import { type Printed, type PrintedSignature, signaturesIn } from "./printed.ts";
import type { Stated } from "./stated.ts";

/** Judges the signatures that a page prints, in headings, entries and blocks. */
export function judgeSignatures(context: PageAndRepo, named: NamedOwners): Verdict[] {
  return context.page.flow
    .flatMap((source) => (source.kind === "block" && isSkipped(source) ? [] : signaturesIn(source)))
    .flatMap((printed) => {
      if (namedParameters(printed).length === 0) return [];
      const owners = ownersOf(printed, named).filter(
        (owner) => printed.isDeclaration || readsAsSignature(printed, owner),
      );
      const readings = owners.map((owner) => judgePrinted(context, printed, owner));
      return readings.find((verdicts) => verdicts.every(({ kind }) => kind !== "wrong")) ?? readings[0] ?? [];
    });
}

/** A function in a block may be the reader's own, so a heading or the lead-in must name it, or the class that has it. */
function ownersOf({ name, hasDef, source, parameters }: PrintedSignature, named: NamedOwners): Owner[] {
  const owners = named.resolve(name, source);
  if (source.kind === "heading" || name.includes(".") || name === "__init__") return owners;
  const sharesName = (owner: Owner) => parameters.some((parameter) => owner.parameters.has(parameter.name.text));
  if (source.kind !== "block" || !hasDef)
    return owners.filter((owner) => owner.name.includes(".") || sharesName(owner));
  const titles = [source.lead, named.headingsOver(source)[0]].flatMap(
    (title) => title?.content.text.split(/\W+/) ?? [],
  );
  return owners.filter((owner) => owner.name.includes(".") || (titles.includes(name) && sharesName(owner)));
}

const namedParameters = ({ parameters }: Printed) =>
  parameters.filter(({ name, passing }) => !passing.startsWith("*") && name.text !== "self" && name.text !== "cls");

/** Generators of references drop the stars of `*args`, `**kwargs` and pydantic's `**data: Any`. */
const mayHaveLostStars = ({ name, initial, annotation }: syntax.Parameter) =>
  !initial && (/^(?:args|kwargs|kwds)$/.test(name.text) || (name.text === "data" && lastName(annotation) === "Any"));

/** Without `def` or annotations, it must have mostly the real names and defaults. Otherwise it may be a call. */
function readsAsSignature(printed: PrintedSignature, owner: Owner): boolean {
  const parameters = namedParameters(printed);
  const fitting = parameters.filter(
    ({ name, initial }) =>
      owner.parameters.has(name.text) && (!initial || agrees(printed.stated(initial), defaultsOf([owner], name.text))),
  );
  // A call seldom passes a default, so one that may be a call must show some.
  if (printed.mayBeCall) return fitting.length === parameters.length && fitting.some(({ initial }) => initial);
  return fitting.length * 2 >= parameters.length;
}

/** A printed signature may leave parameters out. Those that it has must exist, in their order and with their defaults. */
export function judgePrinted(
  context: PageAndRepo,
  printed: Printed & Partial<PrintedSignature>,
  owner: Owner,
): Verdict[] {
  const parameters = namedParameters(printed);
  const signatures = signaturesOf(owner.value);
  // A page may print any one of several overloads.
  if (signatures.kind === "found" && signatures.value.length > 1) return [];
  const [signature] = signatures.kind === "found" ? signatures.value : [];
  const positions =
    signature?.parameters.flatMap(({ names, passing }) =>
      /positional|either/.test(passing) ? names.slice(0, 1) : [],
    ) ?? [];
  const isByKeyword = (name: string) =>
    signature?.parameters.some(({ names, passing }) => names.includes(name) && passing !== "positional");
  const takesAny = signature?.parameters.some(({ passing }) => passing === "*args" || passing === "positional");
  const isWhole = parameters.length >= owner.parameters.size;
  // A heading that gives every parameter, and a default, is no call.
  const declares =
    printed.isDeclaration ||
    (printed.source?.kind === "heading" && isWhole && parameters.some(({ initial }) => initial));
  const each = parameters.flatMap((parameter): Verdict | never[] => {
    const { name, initial } = parameter;
    // A bare name in a call is the reader's variable, and that of a positional-only parameter does not matter.
    const mustExist = (initial || (declares && !takesAny)) && !standIn(name.text, "python");
    if (mustExist && !mayHaveLostStars(parameter) && lacks(owner, name.text)) {
      const message = `${code(owner.name)} has no parameter ${code(name.text)}${didYouMean(name.text, owner.parameters.keys())}`;
      return verdict.wrong(printed.stated(name).at, `${message} ${cite(owner.place)}`, {
        fault: `no parameter of ${owner.name}`,
      });
    }
    return (printed.isDeclaration || isWhole) && initial
      ? judgeInitial(context, printed.stated(initial), initial, name.text, owner)
      : [];
  });
  const ordered = parameters.filter(({ name, passing }) => passing !== "keyword" && positions.includes(name.text));
  const expected = positions.filter((name) => ordered.some((parameter) => parameter.name.text === name));
  const misplaced = ordered.find(({ name }, index) => name.text !== expected[index] && isByKeyword(name.text));
  if (!misplaced || !(printed.isDeclaration || isWhole)) return each;
  const message = `${code(owner.name)} takes its parameters in the order ${listOf(expected.map(code))} ${cite(owner.place)}`;
  return [
    ...each,
    verdict.wrong(printed.stated(misplaced.name).at, message, { fault: `other order in ${owner.name}` }),
  ];
}

/** Only plain data and enum members are compared. Any other expression may well equal the real one. */
export function judgeInitial(
  context: PageAndRepo,
  stated: Stated,
  node: syntax.Expression,
  name: string,
  owner: Owner,
): Verdict | never[] {
  const isComparable = dataIn(node) !== undefined || node.kind === "attribute";
  return isComparable && owner.parameters.has(name)
    ? judgeDefault(context, { name, stated, owner: owner.name }, defaultsOf([owner], name))
    : [];
}
