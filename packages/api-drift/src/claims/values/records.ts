import { fieldsOf } from "@internal/python-model";
import { enoughResolve, foldName, nameOf, type Passage } from "@internal/rule-kit";
import { countKnown, type Owner } from "../../evidence/defaults/parameters.ts";
import { classesBeside } from "../../evidence/defaults/search.ts";
import type { Context } from "./default-claim.ts";
import type { Listing, Setting } from "./settings.ts";

const SAYS_FIELDS = /\b(?:fields?|attributes?)\b/i;
const ONLY_A_LABEL = /^(?:fields|attributes):?$/i;
/** The name that a lead-in opens with: "A `Step` has", "StepResult: …", "Each observation includes". */
const SUBJECT = /^(?:(?:an?|the|each|every) )?(\w+)/i;
/** A heading that is one name: "StepResult", "Observations", "Action space". */
const TOPIC = /^\W*([A-Z]\w{2,80})(?: (?:[Ss]paces?|[Ff]ields|[Ss]chema|[Mm]odel|[Cc]lass))?\W*$/;
const TYPE_IN_BRACKETS = /^\w+ \((?:str|int|float|bool|bytes|list|dict|tuple|optional)\b/i;

/** The dataclasses and models whose fields a table or list gives, where its heading or lead-in is about one. */
export function recordsListedBy({ page, model, named }: Context, { settings, lead, title }: Listing): Owner[] {
  const [first] = settings;
  if (!first || title === undefined) return [];
  const isDeclared = SAYS_FIELDS.test(title) || settings.some(hasType);
  if (!isDeclared && settings.length < 2) return [];
  const leadIn = lead?.kind === "paragraph" && !ONLY_A_LABEL.test(lead.content.text) ? lead : undefined;
  const subject = SUBJECT.exec(leadIn?.content.text ?? "")?.[1] ?? "";
  // A nested list is about its outer item, and one after a block may be about that.
  const isUnderHeading = !first.passage.item?.parent && lead?.kind !== "block";
  const topic = isUnderHeading ? TOPIC.exec(first.passage.section?.text ?? "")?.[1] : undefined;
  const word = topic?.replace(/(?<![su])s$/, "") ?? "";
  const isAboutTopic = !leadIn || subject.replace(/s$/, "").toLowerCase() === word.toLowerCase();

  /** If the list is surely about the class, it may be mostly wrong, as long as it has half of the real fields. */
  const fitting = (owners: readonly Owner[], isSure: (owner: Owner) => boolean) =>
    owners.filter((owner) => {
      const { value, parameters } = owner;
      if (value.kind !== "class" || fieldsOf(value.cls).length === 0 || namesField(leadIn, owner)) return false;
      const known = countKnown(owner, settings);
      const isMostlyKnown = enoughResolve(settings.map(({ name }) => parameters.has(name)));
      if (!isSure(owner)) return isMostlyKnown && (isDeclared || (isAboutTopic && known > 1));
      // One name in common may be chance, as in a list of a field's values.
      if (!isDeclared && known < 2 && subject !== topic) return false;
      return isMostlyKnown || 2 * known >= parameters.size || settings.length === 1;
    });

  const byLead = /^[A-Z]/.test(subject) ? named.in(leadIn).filter(({ name }) => name === subject) : [];
  if (byLead.length > 0) return fitting(byLead, () => true);
  if (!topic) return [];
  const beside = /^readme\b/i.test(nameOf(page.path)) ? classesBeside(model, page.folder, word) : [];
  // `chess_env/README.md` means `ChessAction` by "Action", but a plain word such as "Response" may head any list.
  const isMeant = ({ name }: Owner) =>
    name === word || name === topic
      ? /[a-z][A-Z]/.test(name)
      : foldName(nameOf(page.folder)).startsWith(foldName(name.slice(0, -word.length)));
  return fitting(beside.length > 0 ? beside : named.named(topic), (owner) => isAboutTopic && isMeant(owner));
}

function hasType({ passage: { content, codeSpans, cell } }: Setting): boolean {
  if (cell) return (cell.table.rows[0] ?? []).some((header) => /^type$/i.test(header.content.text.trim()));
  const [code] = codeSpans;
  return TYPE_IN_BRACKETS.test(content.text) || (code?.start === 0 && content.text.slice(0, code.end).includes(":"));
}

/** "In `Oven`, `mode` may be:" leads to a list of values. */
const namesField = (lead: Passage | undefined, { parameters }: Owner) =>
  lead?.codeSpans.some(({ start, end }) => parameters.has(lead.content.text.slice(start, end)));
