import type { Finding, Note, Span } from "@internal/rule-kit";

export type PythonRule = `python-${"imports" | "names" | "members" | "calls" | "async" | "syntax" | "deprecated"}`;

export interface Fault extends Finding {
  readonly rule: PythonRule;
  readonly at: Span;
  readonly fault: string;
  fix?: Finding["fix"];
}

/** What the analysis of a page found. Each rule reports its share. */
export interface Verdicts {
  readonly faults: Fault[];
  readonly notes: (Note & { readonly rule: PythonRule })[];
}
