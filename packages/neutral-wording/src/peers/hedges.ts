import type { Phrase } from "./phrases.ts";
import { anyOf, isGeneral, namesJob } from "./vocabulary.ts";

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
  this (?:environment|env), follow along, below`);
const COUNTEREXAMPLE = /^(?:bad|wrong|incorrect|before|avoid|do not|instead of)(?: example)? [:—]/;
const EXAMPLE_AFTER = /^ [,(] (?:for example|for instance|say|among others)(?=$| [,;)])/;
const OR_OTHERS =
  /PEER (?:[,(] )?(?:or|\/|and \/ or|(?:and|,) (?:other|similar|friends|others|etc))(?!\w)|(?:\bor|\/) PEER/;
const LISTED = /PEER (?:, )?(?:(?:and|&) )?RIVAL(?! (?:also|is|works))|RIVAL (?:, )?(?:and|&) PEER/;
const RIVAL_HAS_ITS_TURN =
  /(?<!(?:over|than|instead of|not|to|or) )RIVAL (?:for|if|when|otherwise|(?:is|are) (?:also |equally )?(?:recommended|preferred|best|better|the))\b|\bas (?:is|are) RIVAL/;
const ALREADY_CHOSEN = /\b(?:with|on|in|for|under|inside|within|use|uses|using|to|is|chose|picked|run) (?:\w+ )?SAME\b/;
const CONDITION = /\b(?:if|when|whenever|where|in case)\b([^,;:]*)/g;
const NO_CONDITION = /^ (?:possible|you can|you are not sure|you do not know)\b/;
const FRONTED = /(?:^|[;:] )((?:to|for|on|in|with|under|during|without)\b[^,;:]*) ,[^;:]*$/;
const MANNER = /^ (?:from|in|with|at|on)\b/;
const PURPOSE_OF_WAY = /\bways? (to [^,;:]*?)(?: is |[,;:]|$)/;
const PRONOUN = /^ ?(?:it|this|these|that|they) $/;

const firstClause = (words: string) => words.split(CLAUSE_BREAK)[0] ?? "";
const lastClause = (words: string) => words.split(CLAUSE_BREAK).at(-1) ?? "";

/** Why a phrase that favours a peer is no endorsement after all, if it is not. */
export function hedgeOn(phrase: Phrase): string | undefined {
  const { before, words, after } = phrase;
  const gist = before + words + after;
  const lead = lastClause(before);
  if (NEGATION.test(lead)) return "it is denied";
  if (DOUBT.test(lead) || HEARSAY.test(before) || COUNTEREXAMPLE.test(gist) || /\baccording to\b/.test(after)) {
    return "the page does not assert it";
  }
  if (EXAMPLE.test(before + words) || EXAMPLE_AFTER.test(after)) return "it is an example";
  if ([OR_OTHERS, LISTED, RIVAL_HAS_ITS_TURN].some((pattern) => pattern.test(gist)))
    return "other choices stand beside it";
  if (ONE_PAGE.test(before + words + firstClause(after))) return "it is said of one example";
  if ((ALREADY_CHOSEN.test(before) && !before.includes("RIVAL")) || hasCondition(phrase))
    return "it holds under a condition";
  return isAboutDetail(phrase) ? "it is said of one feature" : undefined;
}

/** "If memory is tight" is a condition. "If you want to train" is none: every reader does. */
function hasCondition({ before, words, after }: Phrase): boolean {
  const conditions = [before, words, after].flatMap((part) => [...part.matchAll(CONDITION)]);
  return conditions.some(
    ([, condition = ""]) => !NO_CONDITION.test(condition) && !isGeneral(condition.replace(/ (?:is|use) PEER.*/, "")),
  );
}

function isAboutDetail(phrase: Phrase): boolean {
  const { claim, words, after } = phrase;
  if (claim === "requires" || claim === "defaults") return !coversWholeJob(phrase);
  // "We recommend installing TRL from source" is advice on how, not on which.
  if (claim === "advises") return words.endsWith("PEER") && MANNER.test(after) && !isGeneral(firstClause(after));
  const purpose = PURPOSE_OF_WAY.exec(words + after)?.[1] ?? "";
  return !isGeneral(purpose) && !namesJob(purpose) && !purpose.startsWith("to go");
}

/** That one feature needs a peer is a fact. That the job does is a claim against the others. */
function coversWholeJob({ before, words, after }: Phrase): boolean {
  // In "…TRL, which is the default", what comes before is no subject of the claim.
  const subject = words.startsWith("PEER , which") ? "" : lastClause(before);
  const purposes = [FRONTED.exec(before)?.[1], /\b(?:for|of)\b(.*) (?:is|:) /.exec(words)?.[1], firstClause(after)];
  return !PRONOUN.test(subject) && [subject, ...purposes].every((part) => isGeneral(part ?? ""));
}
