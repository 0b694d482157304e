import { channel } from "node:diagnostics_channel";
import type { Judged } from "../baseline/match.ts";
import type { Role } from "../roles/role.ts";
import type { Note } from "./finding.ts";

export type Result =
  | {
      readonly kind: "checked";
      readonly findings: readonly Judged[];
      /** Empty unless `isObserved()`. */
      readonly notes: readonly Note[];
      /** How many notes there are of each kind, observed or not. */
      readonly counts: Readonly<Record<Note["verdict"], number>>;
    }
  | { readonly kind: "skipped"; readonly reason: string; readonly role?: Role; readonly isOffline?: boolean }
  /** The page is past a limit, or is not text. */
  | { readonly kind: "unread"; readonly reason: string; readonly isAccepted: boolean }
  /** The rule's options are wrong. */
  | { readonly kind: "refused"; readonly reason: string };

/** What came of one rule on one page. */
export type Outcome = Result & { readonly rule: string; readonly root: string; readonly path: string };

// Each published package holds its own copy of the kit. A named channel is the same for all of them.
export const outcomes = channel("markdownlint-preset-openenv:outcome");

/** Whether `explain` or `baseline` is listening. Otherwise notes need not be written. */
export const isObserved = (): boolean => outcomes.hasSubscribers;

/** The outcome of every rule on every page that is linted, in this process, until `lint` has finished. */
export async function outcomesOf(lint: () => unknown): Promise<Outcome[]> {
  const heard: Outcome[] = [];
  const hear = (outcome: unknown) => heard.push(outcome as Outcome);
  outcomes.subscribe(hear);
  try {
    await lint();
    return heard;
  } finally {
    outcomes.unsubscribe(hear);
  }
}
