import type { CodeBlock, Page, Passage, Stretch } from "@internal/rule-kit";

/**
 * What the words around a path say of it. `made`: the reader or a tool makes it. `aside`: it is an example, or of
 * another time or project. `pointed`: the reader is sent to it.
 */
export type Cue = "made" | "aside" | "pointed" | undefined;

const words = (list: string) => list.trim().split(/\s+/).join("|").replaceAll("_", " ");

const MAKING = words(`
  creat(?:e|es|ed|ing) generat(?:e|es|ed|ing) produc(?:e|es|ed|ing) scaffold(?:s|ed)? writ(?:e|es|ing|ten)
  sav(?:e|es|ed|ing) download(?:s|ed|ing)? outputs? emit(?:s|ted)? dump(?:s|ed)? cop(?:y|ies|ied) add(?:s|ed)?
  plac(?:e|es|ed) put drop make(?!_sure) new(?=_(?:[a-z]+_)?\\uFFFC) (?:file|script|module|folder|directory)_(?:named|called) stores?
  extract(?:s|ed)? unzip cached? exported organi[sz]e`);
/** `if` and `your` reach to the end of their clause, and a negation only to the next word. */
const ASIDE = words(String.raw`
  e\.g\. for_example for_instance such_as like(?=_\uFFFC) say suppose imagine assum(?:e|es|ing) optional(?:ly)?
  (?:if|unless|your|their)(?=[^,:]*$) in_your (?:not|no)(?=_\uFFFC) never don't do_not avoid
  old former(?:ly)? previous(?:ly)? used_to no_longer removed? deleted? renamed? moved?(?!_to) replace[sd]? instead_of
  rather_than planned future upcoming todo equivalent upstream adapted ported vendored based_on looks_for expects? would`);
const POINTING = words(`
  see refer_to look_at check_out open edit update read run found defined lives? located available provided implemented
  included ships? (?:is|are)_(?:in|at|under) this_repo(?:sitory)? the_repo(?:sitory)? source`);
const CUE = new RegExp(String.raw`\b(?:(${MAKING})|(${ASIDE})|(${POINTING}))(?!\w)`, "gi");

const MADE_AFTER =
  /^[^.;]{0,60}?(?:\b(?:is|are|be|gets?|been|was|were) (?:\w+ )?|[(:–—-] ?(?:auto-?)?)(?:created|generated|written|produced|saved|downloaded|added|made|built)\b/i;
const ASIDE_AFTER =
  /^[^.;]{0,60}?(?:\b(?:was|were|been|is|are) (?:now )?(?:removed|deleted|renamed|moved|replaced|gone|planned)|\b(?:has|have) moved|no longer|not exist|not yet|\bif (?:it |one )?(?:exists|present|any)|\((?:optional|planned|todo|coming)|coming soon|\b(?:in|of|to|inside|under) your\b)|^\W{0,3}(?:→|->|=>) ?\uFFFC/i;
/** "in the TRL repo", "from that repository" */
const OTHER_REPO =
  /\b(?:in|from|of) (?:the |that |its )?(?!(?:the|this|our|main|same|git|source|current|cloned) )\S{1,40} (?:repo|repository|codebase)\b/i;
const OTHER_TIMES = /\b(?:migrat\w+|upgrad\w+|roadmap|future|planned|todo|deprecat\w+|breaking changes?|outputs?)\b/i;
const SENTENCE_END = /(?<!\be\.g|\bi\.e|\betc|\bvs)[.!?](?= [A-Z\uFFFC])/g;
const REACH = 240;

/** The text with inline code blanked, so that a name such as `create.py` is no cue. */
export function wordingOf({ content, codeSpans }: Passage): string {
  let [text, at] = ["", 0];
  for (const { start, end } of codeSpans) {
    text += content.text.slice(at, start) + "\uFFFC".repeat(end - start);
    at = end;
  }
  return text + content.text.slice(at);
}

/** The last cue in the text's last sentence: in "To create one, see …" the reader is sent somewhere. */
export function lastCue(text: string): Cue {
  const sentence = text.slice(-REACH).split(SENTENCE_END).at(-1) ?? "";
  const [, made, aside, pointed] = [...sentence.matchAll(CUE)].at(-1) ?? [];
  return made ? "made" : aside ? "aside" : pointed ? "pointed" : undefined;
}

/** `introduction` is the cue of what leads up to the passage's list or table. */
export function cueAround(passage: Passage, wording: string, { start, end }: Stretch, introduction: Cue): Cue {
  const before = wording.slice(Math.max(0, start - REACH), start + 1);
  const after = wording.slice(end, end + REACH);
  if (MADE_AFTER.test(after)) return "made";
  const sentence = `${before.split(SENTENCE_END).at(-1)}${after.split(SENTENCE_END)[0]}`;
  const cue = lastCue(before) ?? introduction;
  if (cue === "made") return cue;
  return ASIDE_AFTER.test(after) || OTHER_REPO.test(sentence) || isOfOtherTimes(passage) ? "aside" : cue;
}

export const isOfOtherTimes = ({ section }: Passage | CodeBlock): boolean =>
  OTHER_TIMES.test(section?.text.slice(0, REACH) ?? "") ||
  OTHER_TIMES.test(section?.parent?.text.slice(0, REACH) ?? "");

/** For each list item and table cell, the cue of what introduces it: "This creates:", or a column called "Old path". */
export function introductionsOf(page: Page): Map<Passage, Cue> {
  const introductions = new Map<Passage, Cue>();
  const cueOf = (passage: Passage | undefined) => passage && lastCue(wordingOf(passage));
  let current: Cue;
  for (const passage of page.prose) {
    const { item, cell, kind, content } = passage;
    const header = cell?.table.rows[0]?.[cell.column];
    if (header && /^\s*(?:before|from|example|v1\b)/i.test(header.content.text)) introductions.set(passage, "aside");
    else if (item || cell) introductions.set(passage, cueOf(header) ?? current);
    if (cell) continue;
    if (kind === "paragraph" && content.text.trimEnd().endsWith(":")) current = cueOf(passage) ?? (item && current);
    else if (!item) current = undefined;
  }
  return introductions;
}
