import { digest } from "../digest.ts";
import { type Page, textAt } from "../document/page.ts";
import type { Finding } from "../engine/finding.ts";
import { lastReached } from "../sorted.ts";

// All parts are stored in users' baselines: a change to how one is made needs a new version of the file.
export interface Identity {
  /** Says what is wrong with what. */
  readonly subject: string;
  /** The subject in version 1 of the file: the thing alone. */
  readonly bareSubject: string;
  /** Only tells copies of one fault apart: short hashes of its line, the lines around it, and its heading. */
  readonly place: string;
}

const LONGEST_SUBJECT = 120;
const CITED_LINE = /(?<=:|\bline )\d+/g;

const squeeze = (text: string) => text.replace(/\s+/g, " ").trim();

const shortHash = (text: string) => digest(squeeze(text), 4);

/** Each finding with an identity that holds no line number, so that it survives edits elsewhere in the page. */
export function identify(page: Page, findings: readonly Finding[]): (Finding & { readonly identity: Identity })[] {
  const places = new Map<number, string>();
  return findings.map((finding) => {
    const line = finding.at === "page" ? 0 : finding.at.line;
    const place = places.get(line) ?? (line === 0 ? "page" : placeOf(page, line));
    places.set(line, place);
    return { ...finding, identity: { ...subjectsOf(page, finding), place } };
  });
}

function subjectsOf(page: Page, { at, fault, subject, message }: Finding): Omit<Identity, "place"> {
  const marked = at === "page" ? "" : textAt(page, at).trim();
  const thing = squeeze(subject ?? (marked || message.replace(CITED_LINE, "")));
  // A message may be reworded, so it is no part of the subject where the fault alone can stand.
  const whole = squeeze([fault, subject ?? (fault ? marked : thing)].filter(Boolean).join(": "));
  return {
    subject: whole.length > LONGEST_SUBJECT ? `${whole.slice(0, LONGEST_SUBJECT)} #${digest(whole)}` : whole,
    bareSubject: thing.slice(0, LONGEST_SUBJECT),
  };
}

function placeOf(page: Page, line: number): string {
  const around = `${nearestText(page, line, -1)} ${nearestText(page, line, 1)}`;
  return [page.lines[line - 1] ?? "", around, headingAbove(page, line)].map(shortHash).join("-");
}

function nearestText({ lines }: Page, line: number, step: number): string {
  let index = line - 1 + step;
  while (lines[index]?.trim() === "") index += step;
  return lines[index] ?? "";
}

function headingAbove({ headings }: Page, line: number): string {
  return headings[lastReached(headings.length, (index) => (headings[index]?.line ?? 0) <= line)]?.text ?? "";
}
