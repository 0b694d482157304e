import { code, type Page, perPage } from "@internal/rule-kit";
import { classesDeclaring, classNamed } from "../../evidence/configs/candidates.ts";
import type { Section } from "../../evidence/configs/schema.ts";
import { fileUsing, type Use } from "../../evidence/configs/sources.ts";
import type { Model } from "../../evidence/python.ts";
import type { Fault } from "./compare.ts";
import type { Piece } from "./pieces.ts";

const LONGEST_KEY = 200;

const pythonOn = perPage((page) =>
  page.blocks.flatMap(({ language, content }) => (language.startsWith("py") ? content.text : [])).join("\n"),
);

/** As a field of a class, or as a string. */
const isDefinedOn = (page: Page, word: string) =>
  [` ${word}:`, `"${word}"`, `'${word}'`].some((text) => pythonOn(page).includes(text));

/** Why a key that its section lacks may work all the same. `isSure` is for a piece that its loader ties. */
export function doubtAbout(
  fault: Fault,
  form: Piece["form"],
  isSure: boolean,
  page: Page,
  model: Model,
): string | undefined {
  const word = fault.kind === "key" ? (fault.path.at(-1) ?? "") : fault.value;
  if (word.length > LONGEST_KEY) return "it is too long to be a name";
  if (isDefinedOn(page, word)) return "the page's own code defines it";
  if (fault.kind === "value")
    return fault.choices.length === 1 && !isSure ? "the value may select another class of a union" : undefined;
  const isAtTop = fault.path.length === 1;
  if (isAtTop && form === "words") return "the program may take more than this config";
  const above = fault.holders.length === 0 && !isSure ? fault.path.at(-2) : undefined;
  const reader = above && above.length <= LONGEST_KEY && fileUsing(model.tree, above, "read");
  if (reader) return `${code(reader)} reads ${code(above)} itself, and may turn a table into a plain value`;
  const heir = heirWith(word, fault.holders, model);
  if (heir) return `the subclass ${code(heir)} has it`;
  const file = fileUsing(model.tree, word, useThatClears(fault.holders, isAtTop && !isSure, form));
  return file && `${code(file)} may read it`;
}

/**
 * The less a section is known to refuse, the less it takes to clear a key. Hydra lets a file add any key, and a loader
 * may share the keys at the top among several classes.
 */
function useThatClears(holders: readonly Section[], mayBeShared: boolean, form: Piece["form"]): Use {
  if (holders.some(({ source, isPlainDict }) => source === "file" || isPlainDict) || (mayBeShared && form === "table"))
    return "named";
  if (holders.length > 0 && holders.every(({ source }) => source === "forbids")) return "taken";
  return mayBeShared ? "named" : "read";
}

/** A loader may pick a subclass of a field's class, by a registry or a `_target_`. */
function heirWith(key: string, holders: readonly Section[], model: Model): string | undefined {
  const isHolder = (name: string, path: string) => holders.some((at) => at.name === name && at.place.path === path);
  return classesDeclaring(model.tree, key).find((at) =>
    classNamed(at, model)
      ?.lineage.slice(1)
      .some(({ name, place }) => isHolder(name, place.path)),
  )?.name;
}
