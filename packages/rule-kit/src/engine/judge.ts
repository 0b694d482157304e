import { type Absent, unknown } from "../answer.ts";
import { textAt } from "../document/page.ts";
import { asideAt, type PageInRepo } from "../intent/intent.ts";
import { cite, code } from "../message.ts";
import type { Claim, Claimed, Closed, Description, Refusal, Settled } from "./claim.ts";
import { type Finding, unsafe, wholeLine } from "./finding.ts";
import { isObserved } from "./outcome.ts";
import type { RuleContext } from "./rule.ts";

/** The only way from claims to findings. */
export function judge(claims: Iterable<Claimed | undefined>, context: RuleContext<unknown>): void {
  const findings = new Map<string | object, Finding>();
  for (const claim of claims) {
    const finding = claim && ("why" in claim ? refused(claim) : refuted(claim, context));
    if (!finding) continue;
    const key = finding.once ?? finding;
    const first = findings.get(key);
    // To mend only the first of several would take a second `--fix` to finish.
    findings.set(key, first ? { ...first, fix: undefined } : finding);
  }
  for (const finding of findings.values()) context.report(finding.at, finding.message, finding);
}

type Judged = Finding & Pick<Description, "once">;

const refused = ({ why, ...details }: Refusal): Judged => ({
  ...details,
  message: `Not checked: ${why}`,
  notChecked: true,
});

/** A claim is a finding if its answer is absent, it has no rival reading, and the page does not set it aside. */
function refuted(claim: Claim | Settled, context: RuleContext<unknown>): Judged | undefined {
  if (!isAbsent(claim)) return note(claim, claim.answer as Settled["answer"], context);
  const { kind, basis, at, answer } = claim;
  const silence = claim.rival?.(answer) ?? whySetAside(claim, context);
  if (silence !== undefined) return note(claim, unknown(silence), context);
  const { message, hint = "", fix, ...details } = claim.describe(answer);
  return {
    ...details,
    at,
    message: `${message}${proofFor(message, answer, context)}${hint}`,
    fix: basis === "inferred" ? unsafe(fix?.edits) : fix,
    claim: { kind, basis },
  };
}

const isAbsent = (claim: Claim | Settled): claim is Claim & { answer: Absent<Closed> } =>
  claim.answer.kind === "absent";

const whySetAside = ({ at, asides }: Claim, context: PageInRepo): string | undefined =>
  at === "page" || asides?.length === 0 ? undefined : asideAt(context, at, asides)?.why;

function proofFor(message: string, { place }: Closed, { page }: PageInRepo): string {
  const isEvident = place.line === undefined && (place.path === page.path || message.includes(place.path));
  return isEvident || message.includes(cite(place)) ? "" : ` ${cite(place)}`;
}

function note({ at, name }: Claim | Settled, answer: Settled["answer"], context: RuleContext<unknown>): undefined {
  if (!isObserved()) return;
  const span = at === "page" ? wholeLine(context.page, 1) : at;
  const subject = code(name ?? textAt(context.page, span));
  if (answer.kind === "unknown") context.note(span, "unknown", `${subject} is not checked: ${answer.why}`);
  else context.note(span, "checked", answer.value.place ? `${subject} ${cite(answer.value.place)}` : subject);
}
