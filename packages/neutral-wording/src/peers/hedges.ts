import type { Phrase } from "./phrases.ts";
import { anyOf, isGeneral } from "./vocabulary.ts";

const word = (list: string) => new RegExp(`\\b${anyOf(list)}\\b`);

const CLAUSE_BREAK = /[,;:()—]|\b(?:but|so|because|since|although|though|while|which|as it)\b/;
const NEGATION = word(
  "not, no, never, nobody, none, nothing, neither, nor, myth, misconception, false, untrue, wrong, avoid, whether, without",
);
const DOUBT = word(
  "may, might, could, maybe, perhaps, sometimes, suppose, imagine, assume, assuming, used to, formerly, previously, originally, historically",
);
const HEARSAY = word(`
  according to, says?, said, saying, claims?, claimed, claiming, wrote, write, writing, argues?, heard?, told, imply, implies,
  implying, (?:some|many|others|they) (?:\\w+ )?(?:think|believe|consider|feel|find)`);
export const EXAMPLE = word(
  "for example, for instance, e\\.g, such as, as an example, one example, among others, one of",
);
const ONE_PAGE = word(`
  (?:this|these|that|the|our|each) (?:[\\w-]+ ){0,2}(?:examples?|notebooks?|tutorials?|scripts?|guide|recipes?|demos?|walkthrough|section|snippet|colab|tests?),
  follow along, below`);
const OR_OTHERS =
  /PEER (?:[,(] )?(?:or|and\/or|\/|(?:and|,) (?:other|similar|friends|others|etc))(?!\w)|(?:\bor|\/) PEER/;
const PUT_SECOND =
  /\b(?:over|than|instead of|not|unlike|beats|outclasses|superior to|preferable to|although|though|while|but|even if)\b[^;:]*RIVAL/;
const LISTED = /PEER (?:, )?(?:(?:and|&) )?RIVAL(?! (?:also|is|works))|RIVAL (?:, )?(?:and|&) PEER/;
const ALREADY_CHOSEN = /\b(?:with|on|in|for|under|inside|within|use|uses|using|to|is|chose|picked|run) (?:\w+ )?SAME\b/;
const CONDITION = /\b(?:if|when|whenever|where|in case)\b([^,;:]*)/g;
const NO_CONDITION = /^ (?:possible|you can|you are not sure|you do not know)\b/;
const FRONTED = /(?:^|[;:] )((?:to|for|on|in|with|under|during|without)\b[^,;:]*) ,[^;:]*$/;

/** Why a phrase that favours a peer is no endorsement after all, if it is not. */
export function hedgeOn(phrase: Phrase): string | undefined {
  const { claim, before, words, after } = phrase;
  const gist = before + words + after;
  const lead = before.split(CLAUSE_BREAK).at(-1) ?? "";
  if (NEGATION.test(lead)) return "it is denied";
  if (DOUBT.test(lead) || HEARSAY.test(before) || /\baccording to\b/.test(after)) return "the page does not assert it";
  if (EXAMPLE.test(before + words) || /^ [,(] (?:for example|for instance|say|among others)\b/.test(after))
    return "it is an example";
  if (OR_OTHERS.test(gist) || LISTED.test(gist) || (gist.includes("RIVAL") && !PUT_SECOND.test(gist))) {
    return "other choices stand beside it";
  }
  if (ONE_PAGE.test(gist)) return "it is said of one example";
  if (ALREADY_CHOSEN.test(before) || hasCondition(gist)) return "it holds under a condition";
  if ((claim === "requires" || claim === "defaults") && !coversWholeJob(phrase, lead))
    return "it is said of one feature";
  return undefined;
}

/** "If memory is tight" is a condition. "If you want to train" is none: every reader does. */
function hasCondition(gist: string): boolean {
  const conditions = [...gist.matchAll(CONDITION)].map(([, condition = ""]) => condition);
  return conditions.some(
    (condition) => !NO_CONDITION.test(condition) && !isGeneral(condition.replace(/\b(?:we|you) \w+ PEER.*/, "")),
  );
}

/** That one feature needs a peer is a fact. That the job does is a claim against the others. */
function coversWholeJob({ before, words, after }: Phrase, lead: string): boolean {
  const purposeInside = /\b(?:for|of)\b(.*) (?:is|:) /.exec(words)?.[1] ?? "";
  const purposeAfter = after.split(CLAUSE_BREAK)[0] ?? "";
  const vagueSubject =
    /^(?:it|this|these|that|they) (?:\w+ )?$/.test(lead.trimStart()) &&
    !/^(?:this|these) \w{4,}/.test(lead.trimStart());
  return !vagueSubject && [lead, FRONTED.exec(before)?.[1] ?? "", purposeInside, purposeAfter].every(isGeneral);
}
