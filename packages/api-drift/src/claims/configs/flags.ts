import { absent, type Claim, claim, code, enoughResolve, standIn, unknown } from "@internal/rule-kit";
import { classesDeclaring, sectionNamed } from "../../evidence/configs/candidates.ts";
import type { Entry } from "../../evidence/configs/entries.ts";
import { type DerivedParser, derivedParserOf } from "../../evidence/configs/parsers.ts";
import { filesBehindFlags } from "../../evidence/configs/reach.ts";
import { underPath } from "../../evidence/configs/schema.ts";
import { textOf } from "../../evidence/configs/sources.ts";
import type { Model } from "../../evidence/python.ts";
import { partOf, type Word } from "../../languages/shell/index.ts";
import { keyClaim } from "./key-claim.ts";
import { type Lack, lookUp } from "./lookup.ts";
import { dottedKey } from "./stated.ts";

interface KeyFlag {
  /** Without its dashes. */
  readonly key: Word;
  readonly value: Word | undefined;
}

const FLAG = /^--([A-Za-z][\w-]{0,80}(?:\.\w[\w-]{0,80}){0,12})(=|$)/;

export const isLongFlag = ({ value }: Word): boolean => FLAG.test(value);

function flagsIn(words: readonly Word[]): KeyFlag[] {
  const end = words.findIndex(({ value }) => value === "--");
  return words.slice(0, end < 0 ? undefined : end).flatMap((word, index) => {
    const [head = "", key, equals] = FLAG.exec(word.value) ?? [];
    const next = words[index + 1];
    if (!key || key === "help" || standIn(`--${key}`, "command")) return [];
    const value = equals ? partOf(word, head.length) : next && !/^[-@]/.test(next.value) ? next : undefined;
    return { key: partOf(word, 2, 2 + key.length), value };
  });
}

/** The flags of a command line, in the classes that they are derived from. */
export function flagClaims(entry: Entry, model: Model): Claim[] {
  const flags = flagsIn(entry.arguments);
  const parser = flags.length > 0 ? derivedParserOf(entry, model) : undefined;
  return parser ? flags.flatMap((flag) => derivedFlag(flag, parser)) : prefixedFlags(flags, entry, model);
}

function derivedFlag({ key, value }: KeyFlag, parser: DerivedParser): Claim[] {
  const isTold = value && !value.placeholder && !/^[A-Z][A-Z_]*$/.test(value.value);
  const given = isTold ? { scalar: { value: value.value, at: value.span } } : {};
  const read = (dotted: string) =>
    lookUp({ keys: [dottedKey(dotted, key.span, dotted === key.value ? given : {})] }, parser.schema);
  const written = read(key.value);
  // The libraries differ in where `no-` goes: before the whole flag, or before its last part.
  const positive = key.value.replace(/(?<=^|\.)no[-_]/, "");
  const lookups = written.some(({ answer }) => answer.kind === "absent") ? read(positive) : written;

  function rival({ holders }: Lack): string | undefined {
    if (new RegExp(`["']--${key.value.replace(/[-_]/g, "[-_]")}`).test(parser.text))
      return "the program adds that flag";
    const start = key.value.replace(/.*\./, "").replaceAll("-", "_");
    const isStart = holders.some(({ keys }) => keys.some((name) => name.startsWith(start)));
    return parser.abbreviates && isStart ? "it may be short for another flag" : undefined;
  }
  return lookups.map((lookup) => keyClaim(lookup, { kind: "flag derived from a class", basis: "form", rival }));
}

/**
 * A program may build its parser's class at run time, with a prefix for each model. Then `--prefix.name` is wrong if
 * the flags beside it are fields of the classes that it imports, and nothing that it imports declares or quotes `name`.
 */
function prefixedFlags(flags: readonly KeyFlag[], { module, label }: Entry, model: Model): Claim[] {
  const dotted = flags.filter(({ key }) => key.value.split(".").length === 2);
  const files = dotted.length >= 2 ? filesBehindFlags(module, model) : undefined;
  if (!files) return [];
  const sectionsWith = (name: string) =>
    classesDeclaring(model.tree, name).flatMap((at) => (files.includes(at.path) && sectionNamed(at, model)) || []);
  const parts = dotted.map(({ key }) => {
    const [prefix = "", name = ""] = key.value.replaceAll("-", "_").split(".");
    return { key, prefix, name, owners: sectionsWith(name.replace(/^no_/, "")).concat(sectionsWith(name)) };
  });
  if (!enoughResolve(parts.map(({ owners }) => owners.length > 0))) return [];
  return parts
    .filter(({ owners, prefix, name }) => owners.length + underPath(sectionsWith(prefix), [prefix, name]).length === 0)
    .map(({ key, prefix, name }) => {
      const siblings = parts.filter((part) => part.prefix === prefix).flatMap(({ owners }) => owners);
      const open = siblings.find((section) => section.open)?.open;
      const spelling = new RegExp(`["'.]${name.replaceAll("_", "[-_]")}["']|^[ \\t]+${name}\\w* ?:`, "m");
      return claim({
        kind: "flag of a class built at run time",
        basis: "inferred",
        at: partOf(key, prefix.length + 1).span,
        name: key.value,
        answer: open ? unknown(open) : absent({ place: siblings[0]?.place ?? module.place }),
        rival: () =>
          files.some((path) => spelling.test(textOf(model.tree, path))) ? "the source names it" : undefined,
        describe: () => ({
          message: `no config class that ${code(label)} imports has a field ${code(name)}`,
          fault: "no config key",
          subject: key.value,
        }),
      });
    });
}
