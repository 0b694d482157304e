import { attributeOf, stringsWith } from "@internal/python-model";
import { type Claim, claim, code, didYouMean, enoughResolve, type Passage, standIn } from "@internal/rule-kit";
import { countKnown, defaultsOf, type Owner, parameterOf } from "../../evidence/defaults/parameters.ts";
import { fileWithNamesake } from "../../evidence/text-search.ts";
import { isOfJavaScript } from "../javascript.ts";
import { type Context, defaultClaim, type Reading } from "./default-claim.ts";
import { recordsListedBy } from "./records.ts";
import type { Listing, Setting } from "./settings.ts";

const NAMED: Reading = { kind: "default of a parameter", basis: "named" };
const UNDER_EXAMPLE: Reading = { kind: "default under an example", basis: "inferred" };
const FIELD = "listed field";

const LISTS_PARAMETERS = /\b(?:param(?:eter)?s?|arg(?:ument)?s?|kwargs?|fields?|attributes?)\b/i;
/** The listed names go into a dictionary or on to something else, and need not be the owner's own. */
const HANDS_ON = /\b(?:pass(?:es|ed)|forward\w*|underlying|extra|additional|other|keys?|metadata|returns?)\b/i;
/** A heading that only says what kind of list follows, so that the heading above it names the owner. */
const SAYS_ONLY_PARAMETERS =
  /^\W*(?:\w+ )?(?:param(?:eter)?s|arg(?:ument)?s|options|fields|attributes|constructor|configuration)\W*$/i;

/** `Oven.heat` names its owner itself. */
export function qualifiedClaims(context: Context, { settings }: Listing): Claim[] {
  return settings.flatMap(({ name, stated }) => {
    if (!stated) return [];
    const dot = name.lastIndexOf(".");
    const defaults = defaultsOf(context.named.named(name.slice(0, dot)), name.slice(dot + 1));
    return defaultClaim(context, { ...NAMED, name, stated }, defaults);
  });
}

/** Parameters belong to what their heading or lead-in names, or else their own row, or else the example right above. */
export function parameterClaims(context: Context, listing: Listing): Claim[] {
  const { named } = context;
  const { settings, lead, title = "" } = listing;
  const [first] = settings;
  const leadIn = lead?.kind === "block" ? undefined : lead;
  const listsParameters = LISTS_PARAMETERS.test(title) && !HANDS_ON.test(leadIn?.content.text ?? "");
  const records = recordsListedBy(context, listing);
  if (!first || (!listsParameters && !records[0] && !settings.some(({ stated }) => stated))) return [];
  const headings = named.headingsOver(first.passage).filter(({ line }) => line !== first.at.line);
  const titles = [...headings.slice(0, SAYS_ONLY_PARAMETERS.test(headings[0]?.content.text ?? "") ? 2 : 1), leadIn];
  const fitted = fitting(
    titles.flatMap((source) => named.in(source)),
    settings,
  );
  const titled = [...fitted, ...records];
  const called = titled.length === 0 && lead?.kind === "block" ? fitting(named.in(lead), settings) : [];
  return settings.flatMap((setting) => {
    const { name, stated, passage } = setting;
    const owners =
      titled.length > 0 ? titled : [...cellsNamingOwner(passage).flatMap((cell) => named.in(cell)), ...called];
    const owner = owners.find(({ parameters }) => parameters.has(name));
    if (!owner && listsParameters && fitted[0]) return rowClaim(context, setting, listing, fitted[0], titled);
    if (!owner && records[0]) return rowClaim(context, setting, listing, records[0], titled, FIELD);
    // "Defaults to `model`" names another parameter.
    if (!stated || owner?.parameters.has(stated.text)) return [];
    const reading = owner && called.includes(owner) ? UNDER_EXAMPLE : NAMED;
    return defaultClaim(context, { ...reading, name, stated, owner: owner?.name }, defaultsOf(owners, name));
  });
}

/** Those that have enough of the listed names, best first. */
const fitting = (owners: readonly Owner[], settings: readonly Setting[]) =>
  owners
    .filter(({ parameters }) => enoughResolve(settings.map(({ name }) => parameters.has(name))))
    .sort((a, b) => countKnown(b, settings) - countKnown(a, settings));

/** The cells of its row that hold only the name of a class, other than the setting's type. */
function cellsNamingOwner({ cell }: Passage): Passage[] {
  const [header, row = []] = cell ? [cell.table.rows[0], cell.table.rows[cell.row]] : [];
  return row.filter(
    ({ content }, column) => /^[A-Z]\w+$/.test(content.text) && !/type/i.test(header?.[column]?.content.text ?? ""),
  );
}

/** A listed name that is not among the parameters of `owner`, the likeliest of `owners`. */
function rowClaim(
  { page, repo, named }: Context,
  { name, at, passage }: Setting,
  { settings, lead }: Listing,
  owner: Owner,
  owners: readonly Owner[],
  kind = "listed parameter",
): Claim | never[] {
  if (standIn(name, "python")) return [];
  const answers = owners.map((each) => parameterOf(each, name));
  return claim({
    kind,
    basis: "named",
    at,
    answer: answers.find((answer) => answer.kind !== "absent") ?? parameterOf(owner, name),
    rival() {
      const other = [lead, ...named.headingsOver(passage)]
        .flatMap((source) => named.in(source))
        .find(({ parameters }) => parameters.has(name));
      if (other) return `${code(other.name)} has it`;
      const paths = owner.value.kind === "class" ? owner.value.cls.lineage.map(({ place }) => place.path) : [];
      const strings = paths.flatMap((path) => stringsWith(repo, path, name));
      if (strings.some(({ text, givenTo }) => text === name && givenTo.endsWith("alias"))) return "it is an alias";
      if (kind === FIELD && subclassHas(owner, name)) return "an instance or a subclass may have it";
      if (isOfJavaScript(page, name, [...owner.parameters.keys()])) return "it may be of the JavaScript package";
      if (named.in(lead).length > 1 && countKnown(owner, settings) < 2) return "the lead-in names several owners";
      const isAmbiguous = /^[A-Z][a-z]+$/.test(owner.name) && fileWithNamesake(repo, owner.name);
      return isAmbiguous ? `the source uses another ${code(owner.name)} too` : undefined;
    },
    describe: () => ({
      message: `${code(owner.name)} has no ${owner.value.kind === "class" ? "parameter or field" : "parameter"} ${code(name)}`,
      hint: didYouMean(name, owner.parameters.keys()),
      fault: `no parameter of ${owner.name}`,
    }),
  });
}

const subclassHas = ({ value }: Owner, name: string) =>
  value.kind === "class" && attributeOf({ kind: "instance", cls: value.cls, args: [] }, name).kind !== "absent";
