import { cite, code, didYouMean, type Page, standIn, type Verdict, verdict } from "@internal/rule-kit";
import { lacks } from "../../evidence/defaults/parameters.ts";
import type { Model } from "../../evidence/python.ts";
import { fileWithNamesake } from "../../evidence/text-search.ts";
import { isOfJavaScript } from "../javascript.ts";
import { judgeDefault } from "./judge.ts";
import { judgeKey } from "./key-defaults.ts";
import type { NamedOwners } from "./named-owners.ts";
import { countKnown, defaultsOf, type Ownership, ownershipOf } from "./parameter-owners.ts";
import { unlessPreset } from "./presets.ts";
import type { Listing, Setting } from "./settings.ts";

const LISTS_PARAMETERS = /\b(?:param(?:eter)?s?|arg(?:ument)?s?|kwargs?|fields?|attributes?)\b/i;
/** The listed names go into a dictionary or on to something else, and need not be the owner's own. */
const HANDS_ON = /\b(?:pass(?:es|ed)|forward\w*|underlying|extra|additional|other|keys?|metadata|returns?)\b/i;

export const isParameter = ({ name }: Setting): boolean => /^[a-z_]\w*$/.test(name);

/** Judges the parameters or fields of a listing, against the class or function that it belongs to. */
export function judgeParameters(listing: Listing, page: Page, model: Model, named: NamedOwners): Verdict[] {
  const listsParameters =
    LISTS_PARAMETERS.test(listing.title ?? "") && !HANDS_ON.test(listing.lead?.content.text ?? "");
  if (!listsParameters && !listing.settings.some(({ stated }) => stated)) return [];
  const ownership = ownershipOf(listing, page, model, named);
  return listing.settings.flatMap((setting): Verdict | never[] => {
    const { name, stated } = setting;
    if (!ownership) return judgeKey(setting, listing.settings, page, model) ?? [];
    const owner = ownership.owners.find((each) => each.parameters.has(name) && !ownership.doubtful?.includes(each));
    if (!owner) return (listsParameters && judgeUnknownName(setting, listing, ownership, { page, model, named })) || [];
    // "Defaults to `model`" names another parameter.
    if (!stated || owner.parameters.has(stated.text)) return [];
    const [claim, defaults] = [{ name, stated, owner: owner.name }, defaultsOf(ownership.owners, name)];
    const judged = judgeDefault({ page, repo: model.tree }, claim, defaults);
    return ownership.by === "titled" ? judged : unlessPreset(judged, claim, defaults, page, model);
  });
}

function judgeUnknownName(
  { name, at, passage }: Setting,
  { settings, lead }: Listing,
  { owners, by }: Ownership,
  { page, model, named }: { page: Page; model: Model; named: NamedOwners },
): Verdict | undefined {
  const [owner] = owners;
  if (!owner || by !== "titled" || standIn(name, "python") || !owners.every((each) => lacks(each, name)))
    return undefined;
  const others = [...named.headingsOver(passage), ...named.beside(passage)].flatMap((source) => named.in(source));
  if (others.some(({ parameters }) => parameters.has(name))) return undefined;
  if (isOfJavaScript(page, name, [...owner.parameters.keys()])) return undefined;
  // One name in common does not tell which of several things the lead-in speaks of.
  if (named.in(lead).length > 1 && countKnown(owner, settings) < 2) return undefined;
  if (/^[A-Z][a-z]+$/.test(owner.name) && fileWithNamesake(model.tree, owner.name)) return undefined;
  const message = `${code(owner.name)} has no parameter or field ${code(name)}${didYouMean(name, owner.parameters.keys())}`;
  return verdict.wrong(at, `${message} ${cite(owner.place)}`, { fault: `no parameter of ${owner.name}` });
}
