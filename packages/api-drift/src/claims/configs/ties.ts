import { code, foundValue, joinPath, limits, MappedText, type Page, type Verdict } from "@internal/rule-kit";
import { isLoadedFrom, schemaOfFile } from "../../evidence/configs/loaders.ts";
import { type Section, sectionsOf } from "../../evidence/configs/schema.ts";
import type { Model } from "../../evidence/python.ts";
import { dataFormatOf, readData } from "../../languages/data/index.ts";
import { type Comparison, compare, type Fault, isSlip } from "./compare.ts";
import { doubtAbout } from "./doubts.ts";
import { type Fit, fitsOf, isAgreed, isTelling, MOST_FAULTS } from "./fit.ts";
import { bearsOwnName } from "./named-files.ts";
import type { Piece } from "./pieces.ts";
import { type Stated, statedIn } from "./stated.ts";
import { notChecked, notesOf, wrongOf } from "./verdicts.ts";

/** A piece of config, held against the schema that it is written for. */
interface Tied {
  readonly comparison: Comparison;
  /** The fault as it is to be told, or undefined if another schema that fits may take the key. */
  confirm(fault: Fault): Fault | undefined;
  readonly why: string;
  /** The code itself says which class gets the file. */
  readonly isSure: boolean;
}

/** Ties each piece to a schema: by the code that loads its file, by its keys, or by the other pieces of the page. */
export function judgePieces(pieces: readonly Piece[], page: Page, model: Model): Verdict[] {
  const fitted = pieces.map((piece) => {
    const loaded = byLoader(piece, model);
    return { piece, loaded, fits: loaded ? [] : fitsOf(piece.stated, model, piece.form !== "config") };
  });
  const onPage = new Set(fitted.flatMap(({ piece, fits }) => (piece.form === "config" ? clearRoots(fits) : [])));
  return fitted.flatMap(({ piece, loaded, fits }) => {
    const own =
      loaded ??
      byFit(piece, fits, (id) => onPage.has(id) || rootsOfFiles(piece, page, model).includes(id)) ??
      byTitle(piece, fits, model);
    return [
      ...(own ? [own] : []),
      ...(loaded ? [] : byParts(piece, own ? fits : fits.filter(isTelling), model)),
    ].flatMap((tied) => judge(tied, piece, page, model));
  });
}

function judge({ comparison, confirm, why, isSure }: Tied, { form }: Piece, page: Page, model: Model): Verdict[] {
  return [
    ...notesOf(comparison, why),
    ...comparison.faults.map((given, index) => {
      if (index >= MOST_FAULTS) return notChecked(given, `it is past the first ${MOST_FAULTS} faults here`);
      const fault = confirm(given);
      if (!fault) return notChecked(given, "another model that fits may take it");
      const doubt = doubtAbout(fault, form, isSure, page, model);
      return doubt ? notChecked(fault, doubt) : wrongOf(fault);
    }),
  ];
}

function byLoader({ stated, files: [file, ...others] }: Piece, model: Model): Tied | undefined {
  const schema = file && others.length === 0 ? schemaOfFile(file, model) : [];
  if (!file || schema.length === 0) return undefined;
  // Each loader of a part leaves the other keys open, and together they would leave every key so.
  const tops = new Set(stated.keys?.map(({ name }) => name));
  const loaders = schema.filter(({ open, keys }) => !open || keys.some((key) => tops.has(key)));
  const comparison = compare(stated, loaders.length > 0 ? loaders : schema);
  // Many tools have a `config.yaml`, and a sentence may name a file without showing it.
  const isShown =
    comparison.known.length > 0 ||
    comparison.faults.some(isSlip) ||
    (bearsOwnName(file, model.tree) && isRefusedWhole(schema));
  return isShown
    ? { comparison, confirm: (fault) => fault, why: `the code loads ${code(file)} so`, isSure: true }
    : undefined;
}

const isRefusedWhole = (schema: readonly Section[]) => schema.every(({ source }) => source === "forbids");

/** The page calls the piece the project's config, and half of its keys are those of a class that is loaded from one. */
function byTitle({ ownFormat, isOwnTable }: Piece, fits: readonly Fit[], model: Model): Tied | undefined {
  const [best] = fits;
  if (!best?.root.isConfig || best.hits < best.strays || best.comparison.faults.length === 0) return undefined;
  const [section] = sectionsOf(best.root.schema);
  if (!section || !(isOwnTable || (ownFormat && isLoadedFrom(ownFormat, section, model)))) return undefined;
  return {
    comparison: best.comparison,
    confirm: (fault) => (isAgreed(fault, best, fits) ? fault : undefined),
    why: `the page calls it the config, and its keys fit ${code(section.name)}`,
    isSure: false,
  };
}

/** The roots that a piece fits best, if its keys are telling. */
function clearRoots(fits: readonly Fit[]): string[] {
  const [best] = fits;
  return best && best.hits >= 3 && isTelling(best)
    ? fits.filter(({ hits }) => hits === best.hits).map(({ root }) => root.id)
    : [];
}

/** The roots that the repo's own file of that name fits. */
function rootsOfFiles({ files }: Piece, page: Page, model: Model): string[] {
  return files.flatMap((file) => {
    const format = dataFormatOf(file);
    const text = [page.folder, ""].map((folder) => foundValue(model.tree.read(joinPath(folder, file)))).find(Boolean);
    const data = format && text && text.length <= limits.blockCharacters ? readData(text, format) : undefined;
    return data ? clearRoots(fitsOf(statedIn(data, new MappedText()), model)) : [];
  });
}

function byFit({ form }: Piece, fits: readonly Fit[], isInContext: (id: string) => boolean): Tied | undefined {
  const leaders = fits.filter(({ hits, root }) => hits === fits[0]?.hits && (form === "config" || root.isConfig));
  const telling = leaders.find(isTelling);
  const best =
    telling ??
    (form === "config"
      ? leaders.find((fit) => fit.hits >= fit.strays && isNested(fit) && isInContext(fit.root.id))
      : undefined);
  if (!best) return undefined;
  const name = code(sectionsOf(best.root.schema)[0]?.name ?? "");
  const why = telling ? `the keys beside it fit ${name}` : `the page's other config fits ${name}`;
  function confirm(fault: Fault): Fault | undefined {
    if (!best || !isAgreed(fault, best, fits)) return undefined;
    if (fault.kind !== "key" || fault.path.length > 1 || fault.holders[0]?.source === "file") return fault;
    // Any of the leaders may be meant, so the message names them all.
    return {
      ...fault,
      holders: [...new Set([...fault.holders, ...leaders.flatMap(({ root }) => sectionsOf(root.schema))])],
    };
  }
  return { comparison: best.comparison, confirm, why, isSure: false };
}

/** With few keys to go by, a fault counts only under a key that the root has, or as a slip. */
const isNested = ({ comparison }: Fit) =>
  comparison.faults.every((fault) => fault.kind === "value" || fault.path.length > 1 || isSlip(fault));

const DEEPEST_PART = 3;

/** A loader may hand a section to a class of its own, or pick the section's class at run time. */
function byParts(piece: Piece, fits: readonly Fit[], model: Model): Tied[] {
  const read = fits.flatMap(({ comparison: { known, faults } }) => [...known, ...faults]);
  const claimed = new Set(read.map(({ path }) => path.slice(0, -1).join(".")));
  const refused = new Set(
    fits.filter(isTelling).flatMap(({ comparison }) => comparison.faults.map(({ path }) => path.join("."))),
  );
  function within({ keys = [] }: Stated, above: readonly string[]): Tied[] {
    return keys.flatMap(({ name, value }) => {
      const path = [...above, name];
      if (refused.has(path.join(".")) || path.length > DEEPEST_PART) return [];
      const inner = (value.keys?.length ?? 0) > 3 && !claimed.has(path.join(".")) ? fitsOf(value, model, true) : [];
      const [best] = inner;
      return (best && best.hits >= 3 && best.root.isConfig && byFit(piece, inner, () => false)) || within(value, path);
    });
  }
  return within(piece.stated, []);
}
