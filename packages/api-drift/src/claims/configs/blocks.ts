import {
  type Claim,
  type CodeBlock,
  code,
  enoughResolve,
  foldName,
  identityOf,
  type Page,
  perPage,
  purposeOf,
} from "@internal/rule-kit";
import { classesDeclaring, classNamed, sectionNamed } from "../../evidence/configs/candidates.ts";
import { schemaOfFile } from "../../evidence/configs/loaders.ts";
import type { Schema, Section } from "../../evidence/configs/schema.ts";
import type { Model } from "../../evidence/python.ts";
import { fileHolding, fileQuoting } from "../../evidence/text-search.ts";
import { dataOfBlock } from "../../languages/data/index.ts";
import { isSkipped } from "../../languages/markers.ts";
import { bestFit } from "./fit.ts";
import { keyClaim } from "./key-claim.ts";
import { type Lack, type Lookup, lookUp } from "./lookup.ts";
import { classesNamedBy, filesNamedBy } from "./named-files.ts";
import { type Stated, statedIn } from "./stated.ts";

/** The keys of a YAML, TOML or JSON block, in the class that the block is written for. */
export function blockClaims(block: CodeBlock, page: Page, model: Model): Claim[] {
  const data = isSkipped(block) ? undefined : dataOfBlock(block);
  // A program may print more than it takes.
  if (data?.kind !== "map" || (block.language === "json" && purposeOf(page, block)?.kind === "output")) return [];
  const stated = ownPartOf(statedIn(data, block.content), model);
  const claims = (lookups: readonly Lookup[], kind: string, basis: "named" | "inferred") =>
    lookups.map((lookup) =>
      keyClaim(lookup, { kind, basis, rival: (lack) => rivalOf(lookup.path, lack, basis === "named", page, model) }),
    );

  const named = lookUp(stated, namedSchemaOf(block, model));
  // Many tools have a `config.yaml`, and a sentence may name a file or class without showing it.
  const tops = named.filter(({ path }) => path.length === 1);
  if (enoughResolve(tops.map(({ answer }) => answer.kind === "found")))
    return claims(named, "key of a named file or class", "named");
  return claims(bestFit(stated, model), "key of a block that fits a class", "inferred");
}

/** Of a pyproject.toml, only `[tool.NAME]` is this project's. */
function ownPartOf(stated: Stated, model: Model): Stated {
  const tools = stated.keys?.find(({ name }) => name === "tool")?.value.keys;
  return tools ? (tools.find(({ name }) => identityOf(model.tree).names.has(foldName(name)))?.value ?? {}) : stated;
}

function namedSchemaOf(block: CodeBlock, model: Model): Schema {
  const [file, ...otherFiles] = filesNamedBy(block);
  if (file) return otherFiles.length === 0 ? schemaOfFile(file, model) : [];
  const [cls, ...others] = classesNamedBy(block).flatMap((name) => model.definitions.named(name));
  const section = cls && others.length === 0 ? sectionNamed(cls, model) : undefined;
  return section ? [section] : [];
}

const LONGEST_KEY = 200;

const pythonOn = perPage((page) =>
  page.blocks.flatMap(({ language, content }) => (language.startsWith("py") ? content.text : [])).join("\n"),
);

/** A file goes through a loader before it reaches its class, so a key that the class lacks may work all the same. */
function rivalOf(path: readonly string[], { holders, refused }: Lack, isNamed: boolean, page: Page, model: Model) {
  const word = refused?.value ?? path.at(-1) ?? "";
  if (word.length > LONGEST_KEY) return "it is too long to be a name";
  if ([` ${word}:`, `"${word}"`, `'${word}'`].some((text) => pythonOn(page).includes(text)))
    return "the page's own code defines it";
  if (refused) return refused.choices.length === 1 ? "the value may select another class of a union" : undefined;
  const heir = heirWith(word, holders, model);
  if (heir) return `the subclass ${code(heir)} has it`;
  // A loader may share the keys at the top among several classes, and may turn a table into a plain value.
  const mayBeShared = !isNamed && path.length === 1 && holders.some(({ source }) => source !== "forbids");
  const key = holders.length === 0 ? (path.at(-2) ?? word) : word;
  const search = mayBeShared ? fileHolding : fileQuoting;
  const file = [key.replaceAll("-", "_"), key.replaceAll("_", "-")].map((at) => search(model.tree, at)).find(Boolean);
  return file && `${code(file)} may read ${code(key)}`;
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
