import type { Absent, Answer, Place } from "../answer.ts";
import { type Found, found, type Unknown, unknown } from "../answer.ts";
import type { Span } from "../document/mapped-text.ts";
import type { AsideKind } from "../intent/aside.ts";
import type { Finding } from "./finding.ts";

/**
 * How we know that the page says this of this repo.
 * - `form`: the syntax says so, as in an import, a call, a command at a prompt or a link.
 * - `named`: prose or a table names the owner, by a qualified name, a heading or a cited file.
 * - `inferred`: the owner or the reading is our guess. Its fix is never safe.
 */
export type Basis = "form" | "named" | "inferred";

/** The proof that something is absent: the file or folder that was read in full, and that nothing else can add to. */
export interface Closed {
  readonly place: Place;
}

/** What a lookup found, with its place if `explain` is to cite one. */
export interface Confirmed {
  readonly place?: Place | undefined;
}

export interface Description extends Pick<Finding, "fault" | "subject" | "cause" | "fix"> {
  /** What is wrong. The engine adds the place of the proof, unless that is the page or the message names it. */
  readonly message: string;
  /** What follows the proof, such as "; did you mean …?". */
  readonly hint?: string | undefined;
  /** What lacks the thing, where that is not the place of the proof. Many findings that share it are shown as one. */
  readonly lacking?: string | undefined;
  /** Of the findings of a rule that share this, only the first is reported. */
  readonly once?: string | undefined;
}

/** One thing that a page says about the repo, and the repo's answer. */
export interface Claim<Proof extends Closed = Closed> {
  /** What is claimed and how it was read, such as "flag in a table". `npm run gate` scores each kind. */
  readonly kind: string;
  readonly basis: Basis;
  readonly at: Span | "page";
  /** What `explain` calls it. The default is the marked text. */
  readonly name?: string | undefined;
  readonly answer: Answer<Confirmed, Proof>;
  /** Why nothing on the page ties it to this repo. It is then a finding only under `--since`, if it held before. */
  readonly untied?: string | undefined;
  /** False if an untied claim surely did not hold before. The page's cached result then stands under `--since`. */
  mayHaveHeld?(): boolean;
  /** Something at hand that accounts for the name, as a clause: "the page defines it". Asked only if it is absent. */
  rival?(absent: Absent<Proof>): string | undefined;
  /** What the text around it may say to set it aside. The default is `NOT_TODAY`. */
  readonly asides?: readonly AsideKind[] | undefined;
  /** Whether only the text around it can set it aside, and not what the page says of the name elsewhere. */
  readonly isLocal?: boolean | undefined;
  /** Called only for a claim that becomes a finding, so hints and fixes cost nothing until then. */
  describe(absent: Absent<Proof>): Description;
}

/** Ties `rival` and `describe` to the type of the answer's proof. */
export const claim = <Proof extends Closed>(given: Claim<Proof>): Claim => given;

/** A claim that cannot become a finding. It only tells `explain` that it holds, or why nobody can tell. */
export interface Settled extends Pick<Claim, "at" | "name"> {
  readonly answer: Found<Confirmed> | Unknown;
}

export const confirmed = (at: Claim["at"], where: Confirmed, name?: string): Settled => ({
  at,
  name,
  answer: found(where),
});

export const skipped = (at: Claim["at"], why: string, name?: string): Settled => ({ at, name, answer: unknown(why) });

/** What a drift rule hands to the engine. */
export type Claimed = Claim | Settled | Refusal;

/** Tells the user that something could not be checked, as with input past a limit. No baseline hides it. */
export interface Refusal extends Pick<Finding, "at" | "fault" | "subject" | "shared">, Pick<Description, "once"> {
  readonly why: string;
}
