import { textAt } from "../document/page.ts";
import { asideAt, type PageInRepo } from "../intent/intent.ts";
import { cite, code } from "../message.ts";
import type { Claim, Closed, Refusal } from "./claim.ts";
import { unsafe, wholeLine } from "./finding.ts";
import { isObserved } from "./outcome.ts";
import type { RuleContext } from "./rule.ts";

/** The only way from a claim to a finding: absent, with no rival reading, and not set aside by the page. */
export function judge(claim: Claim | Refusal, context: RuleContext<unknown>): void {
  if ("why" in claim) {
    const { at, why, ...details } = claim;
    context.report(at, `Not checked: ${why}`, { ...details, notChecked: true });
    return;
  }
  const { kind, basis, at, answer } = claim;
  if (answer.kind === "found") {
    note(claim, context, "checked", answer.value.place ? ` ${cite(answer.value.place)}` : "");
    return;
  }
  const silence = answer.kind === "unknown" ? answer.why : (claim.rival?.(answer) ?? whySetAside(claim, context));
  if (silence !== undefined) note(claim, context, "unknown", ` is not checked: ${silence}`);
  else if (answer.kind === "absent") {
    const { message, hint = "", fix, ...details } = claim.describe(answer);
    context.report(at, `${message}${proofFor(message, answer, context)}${hint}`, {
      ...details,
      fix: basis === "inferred" ? unsafe(fix?.edits) : fix,
      claim: { kind, basis },
    });
  }
}

const whySetAside = ({ at, asides }: Claim, context: PageInRepo): string | undefined =>
  at === "page" || asides?.length === 0 ? undefined : asideAt(context, at, asides)?.why;

const proofFor = (message: string, { place }: Closed, { page }: PageInRepo): string =>
  message.includes(place.path) || (place.path === page.path && place.line === undefined) ? "" : ` ${cite(place)}`;

function note({ at, name }: Claim, context: RuleContext<unknown>, verdict: "checked" | "unknown", rest: string): void {
  if (!isObserved()) return;
  const span = at === "page" ? wholeLine(context.page, 1) : at;
  context.note(span, verdict, `${code(name ?? textAt(context.page, span))}${rest}`);
}
