import { lastName, signaturesOf, type syntax } from "@internal/python-model";
import { absent, type Claim, claim, code, didYouMean, enoughResolve, listOf, standIn } from "@internal/rule-kit";
import { defaultsOf, type Owner, parameterOf } from "../../evidence/defaults/parameters.ts";
import { isSkipped } from "../../languages/markers.ts";
import { agreeing, type Context, defaultClaim, type Reading } from "./default-claim.ts";
import { dataIn } from "./literals.ts";
import { type Printed, signaturesIn } from "./printed.ts";
import type { Stated } from "./stated.ts";

const PRINTED: Reading = { kind: "printed signature", basis: "named" };

/** The signatures that a page prints, in headings, entries and blocks. */
export function signatureClaims(context: Context): Claim[] {
  return context.page.flow
    .flatMap((source) => (source.kind === "block" && isSkipped(source) ? [] : signaturesIn(source)))
    .filter((printed) => namedParameters(printed).length > 0)
    .flatMap((printed) => bestFit(ownersOf(context, printed).map((owner) => printedClaims(context, printed, owner))));
}

/** Of the claims against each of several namesakes, those against one that refutes none, or else the first. */
export const bestFit = (byOwner: readonly Claim[][]): Claim[] =>
  byOwner.find((claims) => claims.every(({ answer }) => answer.kind !== "absent")) ?? byOwner[0] ?? [];

function ownersOf({ named }: Context, printed: Printed): Owner[] {
  const { name, hasDef, source, parameters } = printed;
  const owners = named.resolve(name, source);
  if (!printed.isDeclaration) return owners.filter((owner) => readsAsSignature(printed, owner));
  if (source.kind === "heading" || name.includes(".") || name === "__init__") return owners;
  // A function in a block may be the reader's own, so a heading or the lead-in must name it, or the class that has it.
  const titles = source.kind === "block" && hasDef ? [source.lead?.content.text, source.section?.text] : [name];
  const isTitled = titles.some((title) => title?.split(/\W+/).includes(name));
  const sharesName = (owner: Owner) => parameters.some((parameter) => owner.parameters.has(parameter.name.text));
  return owners.filter((owner) => owner.name.includes(".") || (isTitled && sharesName(owner)));
}

const namedParameters = ({ parameters }: Printed) =>
  parameters.filter(({ name, passing }) => !passing.startsWith("*") && name.text !== "self" && name.text !== "cls");

/** Without `def` or annotations, it must have mostly the real names and defaults. Otherwise it may be a call. */
const readsAsSignature = (printed: Printed, owner: Owner) =>
  enoughResolve(
    namedParameters(printed).map(({ name, initial }) =>
      initial
        ? agreeing(printed.stated(initial), defaultsOf([owner], name.text)) !== undefined
        : owner.parameters.has(name.text),
    ),
  );

/** Generators of references drop the stars of `*args`, `**kwargs` and pydantic's `**data: Any`. */
const mayHaveLostStars = ({ name, initial, annotation }: syntax.Parameter) =>
  !initial && (/^(?:args|kwargs|kwds)$/.test(name.text) || (name.text === "data" && lastName(annotation) === "Any"));

/** A printed signature may leave parameters out. Those that it has must exist, in their order and with their defaults. */
function printedClaims(context: Context, printed: Printed, owner: Owner): Claim[] {
  const parameters = namedParameters(printed);
  const signatures = signaturesOf(owner.value);
  const [signature, overload] = signatures.kind === "found" ? signatures.value : [];
  // A page may print any one of several overloads.
  if (overload) return [];
  const real = signature?.parameters ?? [];
  // A heading that gives every parameter, and a default, is no call.
  const declares =
    printed.isDeclaration || (parameters.length >= owner.parameters.size && parameters.some(({ initial }) => initial));
  const takesAny = real.some(({ passing }) => passing === "*args" || passing === "positional");
  const claims = parameters.flatMap((parameter) => {
    const { name, initial } = parameter;
    if (initial && owner.parameters.has(name.text))
      return declares ? initialClaim(context, PRINTED, printed.stated(initial), initial, name.text, owner) : [];
    // A bare name in a call is the reader's variable, and that of a positional-only parameter does not matter.
    if ((!initial && (!declares || takesAny)) || standIn(name.text, "python") || mayHaveLostStars(parameter)) return [];
    return claim({
      ...PRINTED,
      at: printed.stated(name).at,
      answer: parameterOf(owner, name.text),
      describe: () => ({
        message: `${code(owner.name)} has no parameter ${code(name.text)}`,
        hint: didYouMean(name.text, owner.parameters.keys()),
        fault: `no parameter of ${owner.name}`,
      }),
    });
  });

  const positions = real.flatMap(({ names, passing }) => (passing === "either" ? names.slice(0, 1) : []));
  const ordered = parameters.filter(({ name, passing }) => passing !== "keyword" && positions.includes(name.text));
  const expected = positions.filter((name) => ordered.some((parameter) => parameter.name.text === name));
  const misplaced = declares && ordered.find(({ name }, index) => name.text !== expected[index]);
  if (!misplaced) return claims;
  const describe = () => ({
    message: `${code(owner.name)} takes its parameters in the order ${listOf(expected.map(code))}`,
    fault: `other order in ${owner.name}`,
  });
  return [
    ...claims,
    claim({ ...PRINTED, at: printed.stated(misplaced.name).at, answer: absent({ place: owner.place }), describe }),
  ];
}

/** Only plain data and enum members are compared. Any other expression may well equal the real one. */
export function initialClaim(
  context: Context,
  reading: Reading,
  stated: Stated,
  node: syntax.Expression,
  name: string,
  owner: Owner,
): Claim | never[] {
  const isComparable = dataIn(node) !== undefined || node.kind === "attribute";
  return isComparable
    ? defaultClaim(context, { ...reading, name, stated, owner: owner.name }, defaultsOf([owner], name))
    : [];
}
