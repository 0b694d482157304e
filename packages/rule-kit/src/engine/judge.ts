import { type Absent, unknown } from "../answer.ts";
import type { Page } from "../document/page.ts";
import { textAt } from "../document/page.ts";
import { whyIncludedAside } from "../intent/included-files.ts";
import { asideAt, asideOfName, type PageInRepo } from "../intent/intent.ts";
import { partAt } from "../intent/outline.ts";
import { once } from "../maps.ts";
import { cite, code } from "../message.ts";
import { matchesGlob } from "../workspace/globs.ts";
import type { Claim, Claimed, Closed, Description, Refusal, Settled } from "./claim.ts";
import { type Finding, unsafe, wholeLine } from "./finding.ts";
import type { driftOptions, Values } from "./options.ts";
import type { DriftContext, RuleContext } from "./rule.ts";

/** The only way from claims to findings. */
export function judge<Options extends Ignoring>(claimsIn: ClaimsIn<Options>, context: RuleContext<Options>): void {
  const heldBefore = once(() => placesThatHeld(claimsIn, context));
  const findings = new Map<string | object, Finding>();
  for (const claim of claimsIn(context)) {
    if (!claim || isLeftToSphinx(context.page, claim.at)) continue;
    const finding = "why" in claim ? refused(claim) : refuted(claim, context, heldBefore);
    if (!finding) continue;
    const key = finding.once ?? finding;
    const first = findings.get(key);
    // To mend only the first of several would take a second `--fix` to finish.
    findings.set(key, first ? { ...first, fix: undefined } : finding);
  }
  for (const finding of findings.values()) context.report(finding.at, finding.message, finding);
}

/** The text of reStructuredText is there only to say what its examples are about. */
const isLeftToSphinx = (page: Page, at: Finding["at"]) =>
  page.format === "rst" && at !== "page" && partAt(page, at)?.kind !== "block";

type ClaimsIn<Options> = (context: DriftContext<Options>) => Iterable<Claimed | undefined>;

/** Under `--since`, the places of today's claims that the earlier tree bore out. */
function placesThatHeld<Options>(claimsIn: ClaimsIn<Options>, context: RuleContext<Options>): Set<string> {
  const repo = context.repo.change?.before;
  // What is worked out for a page is kept with it, and must not rest on the earlier tree.
  const claims = repo
    ? claimsIn({ ...context, page: { ...context.page, derived: new Map() }, repo, configured: repo })
    : [];
  return new Set([...claims].flatMap((it) => (it && "answer" in it && it.answer.kind === "found" ? endOf(it) : [])));
}

/** A claim may mark all of a name that resolves, and only the missing part of one that does not. */
const endOf = ({ at }: Claim | Settled) => (at === "page" ? at : `${at.line}:${at.column + at.length}`);

type Judged = Finding & Pick<Description, "once">;

const refused = ({ why, ...details }: Refusal): Judged => ({
  ...details,
  message: `Not checked: ${why}`,
  notChecked: true,
});

/** A claim is a finding if its answer is absent, it has no rival reading, and the page does not set it aside. */
function refuted(
  claim: Claim | Settled,
  context: RuleContext<Ignoring>,
  heldBefore: () => ReadonlySet<string>,
): Judged | undefined {
  if (!isAbsent(claim)) return note(claim, claim.answer as Settled["answer"], context);
  const { kind, basis, at, answer } = claim;
  const hasHeld = () => (claim.mayHaveHeld?.() ?? true) && heldBefore().has(endOf(claim));
  const untied = claim.untied !== undefined && !hasHeld() ? claim.untied : undefined;
  const silence = untied ?? claim.rival?.(answer) ?? whySetAside(claim, context);
  if (silence !== undefined) return note(claim, unknown(silence), context);
  const description = claim.describe(answer);
  const marked = at === "page" ? "" : textAt(context.page, at);
  const names = [marked, claim.name, description.subject];
  if (isIgnored(names, context.options)) return note(claim, unknown("`ignore` names it"), context);
  const { message, hint = "", fix, lacking: _, ...details } = description;
  const cause = causeOf(description, answer, context);
  return {
    ...details,
    at,
    message: `${message}${proofFor(message, answer, context)}${hint}`,
    fix: basis === "inferred" ? unsafe(fix?.edits) : fix,
    claim: { kind, basis },
    crowd: cause ? { cause, name: claim.name ?? marked } : undefined,
  };
}

type Ignoring = Values<typeof driftOptions>;

const isIgnored = (names: readonly (string | undefined)[], { ignore }: Ignoring) =>
  [...new Set(names)].some((name) => name && (ignore.includes(name) || matchesGlob(name, ignore)));

/** Findings have one cause if the same thing lacks them all in the same way. */
function causeOf({ fault, lacking }: Description, { place }: Closed, { page }: PageInRepo): string | undefined {
  return lacking ?? (place.path === page.path ? undefined : `${fault} ${cite(place)}`);
}

const isAbsent = (claim: Claim | Settled): claim is Claim & { answer: Absent<Closed> } =>
  claim.answer.kind === "absent";

function whySetAside({ at, asides, isLocal }: Claim, context: Required<PageInRepo>): string | undefined {
  if (at === "page") return undefined;
  const part = partAt(context.page, at);
  const isIncluded = part?.kind === "block" && part.attributes.has("included");
  const onItsPages = isIncluded ? whyIncludedAside(context.repo, context.page.path) : undefined;
  if (onItsPages || asides?.length === 0) return onItsPages;
  return (asideAt(context, at, asides) ?? (isLocal ? undefined : asideOfName(context, at, asides)))?.why;
}

function proofFor(message: string, { place }: Closed, { page }: PageInRepo): string {
  const isEvident = place.line === undefined && (place.path === page.path || message.includes(place.path));
  return isEvident || message.includes(cite(place)) ? "" : ` ${cite(place)}`;
}

function note({ at, name }: Claim | Settled, answer: Settled["answer"], context: RuleContext<unknown>): undefined {
  const span = at === "page" ? wholeLine(context.page, 1) : at;
  context.note(span, answer.kind === "unknown" ? "unknown" : "checked", () => {
    const subject = code(name ?? textAt(context.page, span));
    if (answer.kind === "unknown") return `${subject} is not checked: ${answer.why}`;
    return answer.value.place ? `${subject} ${cite(answer.value.place)}` : subject;
  });
}
