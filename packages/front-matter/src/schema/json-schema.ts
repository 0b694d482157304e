import {
  ajv2019Library,
  ajv2020Library,
  ajvLibrary,
  cached,
  code,
  foundValue,
  type JsonSchema,
  joinPath,
  OptionError,
  once,
  parseYaml,
  type Repo,
  valueAt,
  withinTimeLimit,
} from "@internal/rule-kit";
import type { ErrorObject, ValidateFunction } from "ajv";
import { isData } from "../block/data.ts";
import type { BuiltIn } from "../built-in/index.ts";
import { colourName } from "../space/colours.ts";
import { licenceMeant } from "../space/licences.ts";
import { ofType, oneOf } from "./expectations.ts";
import type { Expectation, Fault, Schema } from "./schema.ts";

/** A user's JSON Schema, given inline or as a path. `source` names the option that gave it. */
export function jsonSchema(repo: Repo, given: string | JsonSchema, source: string): Schema {
  if (typeof given !== "string") {
    return repo.remember(`front matter schema ${source} ${JSON.stringify(given)}`, () => compile(given, source));
  }
  const path = joinPath(given);
  return repo.remember(`front matter schema file ${path}`, () => compile(readSchema(repo, path), path));
}

function readSchema(repo: Repo, path: string): JsonSchema {
  const text = foundValue(repo.readTracked(path));
  if (text === undefined) {
    throw new OptionError(`the schema ${code(path)} is neither built in nor a readable file that git tracks`);
  }
  const parsed = parseYaml(text);
  if ("fault" in parsed) throw new OptionError(`the schema ${code(path)} cannot be parsed: ${parsed.fault}`);
  if (!isData(parsed.value)) throw new OptionError(`the schema ${code(path)} must hold an object`);
  return parsed.value;
}

function compile(schema: JsonSchema, source: string): Schema {
  const orRefuse = <T>(run: () => T): T => {
    try {
      return run();
    } catch (error) {
      throw new OptionError(`the schema in ${source} cannot be used: ${(error as Error).message}`);
    }
  };
  const validate = orRefuse(() => validatorOf(schema));
  // A pattern can backtrack for years, and references that branch can take as long.
  const isValid = (data: unknown) => withinTimeLimit(() => orRefuse(() => validate(data)), `the schema in ${source}`);
  return {
    ...outlineOf(schema),
    source,
    faultsIn: (data) => (isValid(data) ? [] : causes(validate.errors ?? []).map(faultOf)),
  };
}

function outlineOf(schema: JsonSchema): Pick<Schema, "keys" | "valueFor"> {
  const properties = propertiesOf(schema);
  return { keys: [...properties.keys()], valueFor: (key) => declaredValue(properties.get(key)) };
}

const SETTINGS = { allErrors: true, verbose: true, ownProperties: true, strict: false, validateFormats: false };
/** Checking a schema against the meta-schema takes longer than all the rest, and ours need no check. */
const ownValidator = once(
  () => new (ajvLibrary().Ajv)({ ...SETTINGS, meta: false, validateSchema: false, code: { optimize: false } }),
);
const compiled = new Map<BuiltIn, Schema>();

const MENDS: Record<string, (text: string) => unknown> = {
  colour: colourName,
  licence: licenceMeant,
  path: (text) => (/^\w[\w-]*(?:\/[\w./-]*)?$/.test(text) ? `/${text}` : undefined),
};

export const builtInSchema = (builtIn: BuiltIn): Schema =>
  cached(compiled, builtIn, () => ({
    ...builtIn,
    ...outlineOf(builtIn.schema),
    faultsIn(data) {
      const validate = ownValidator().compile(builtIn.schema);
      return validate(data) ? [] : causes(validate.errors ?? []).map(inOwnWords);
    },
  }));

/** Applies the keywords that only built-in schemas have. */
function inOwnWords(cause: Cause): Fault {
  const [fault, { parentSchema, data }] = [faultOf(cause), cause.error];
  if (fault.kind !== "wrong value") return fault;
  const meant = typeof data === "string" ? MENDS[parentSchema?.mend]?.(data) : undefined;
  // Quotes alone do not make a number fit a pattern.
  const types = parentSchema?.pattern ? [] : (fault.types ?? []);
  return { ...fault, must: parentSchema?.must ?? fault.must, types, meant, isTolerated: parentSchema?.isTolerated };
}

function validatorOf({ $schema, $async: _, ...schema }: JsonSchema): ValidateFunction {
  const draft = String($schema);
  const Validator = draft.includes("2020-12")
    ? ajv2020Library().Ajv2020
    : draft.includes("2019-09")
      ? ajv2019Library().Ajv2019
      : ajvLibrary().Ajv;
  return new Validator(SETTINGS).compile(schema);
}

/** The top-level keys with their schemas, also from `allOf` and from references within the schema. */
function propertiesOf(root: JsonSchema): Map<string, unknown> {
  const referent = (part: unknown) => {
    const ref = valueAt(part, ["$ref"]);
    return typeof ref === "string" && ref.startsWith("#") ? valueAt(root, stepsOf(ref)) : undefined;
  };
  const properties = new Map<string, unknown>();
  const parts = new Set<unknown>([root]);
  for (const part of parts) {
    if (!isData(part)) continue;
    for (const inner of [referent(part), part.allOf].flat()) parts.add(inner);
    for (const key of Array.isArray(part.required) ? part.required : []) properties.set(key, properties.get(key));
    for (const [key, own] of Object.entries(part.properties ?? {})) properties.set(key, referent(own) ?? own);
  }
  return properties;
}

function declaredValue(property: unknown): unknown {
  if (!isData(property)) return undefined;
  const only = Array.isArray(property.enum) && property.enum.length === 1 ? property.enum[0] : undefined;
  const item = valueAt(property, ["contains", "const"]);
  return property.const ?? only ?? property.default ?? (item === undefined ? undefined : [item]);
}

const stepsOf = (pointer: string) =>
  pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));

interface Cause {
  readonly error: ErrorObject;
  /** Why each alternative failed, where any one of several would have done. */
  readonly attempts: readonly ErrorObject[];
}

const ALTERNATIVES = new Set(["anyOf", "oneOf", "contains"]);

/** The validator lists each failed alternative before the keyword that tried them. Together they are one fault. */
function causes(errors: readonly ErrorObject[]): Cause[] {
  const found: Cause[] = [];
  for (const error of errors) {
    if (error.keyword === "if" || error.propertyName !== undefined) continue;
    const inside = error.keyword === "contains" ? "/" : "";
    const isAttempt = ({ instancePath }: ErrorObject) =>
      instancePath.startsWith(`${error.instancePath}/`) || instancePath === error.instancePath + inside;
    const from = ALTERNATIVES.has(error.keyword) ? found.findLastIndex((at) => !isAttempt(at.error)) + 1 : found.length;
    const attempts = found.splice(from).map((cause) => cause.error);
    found.push({ error, attempts });
  }
  return found;
}

function faultOf({ error, attempts }: Cause): Fault {
  const { keyword, params, parentSchema } = error;
  const path = stepsOf(error.instancePath);
  if (params.missingProperty !== undefined) return { kind: "missing key", path: [...path, params.missingProperty] };
  const unwanted = params.additionalProperty ?? params.unevaluatedProperty ?? params.propertyName;
  if (unwanted !== undefined) {
    return { kind: "unwanted key", path: [...path, unwanted], allowed: Object.keys(parentSchema?.properties ?? {}) };
  }
  const item = keyword === "contains" && params.minContains === 1 ? valueAt(error.schema, ["const"]) : undefined;
  if (item !== undefined && params.maxContains === undefined) return { kind: "missing item", path, item };
  const direct = attempts.length > 0 && attempts.every(({ instancePath }) => instancePath === error.instancePath);
  const ways = (direct && !params.passingSchemas ? attempts : [error]).map(expectationOf);
  return {
    kind: "wrong value",
    path,
    must: [...new Set(ways.map(({ must }) => must))].join(", or "),
    types: ways.flatMap(({ types = [] }) => types),
    choices: ways.flatMap(({ choices = [] }) => choices),
  };
}

function expectationOf({ keyword, params, data, message = "" }: ErrorObject): Expectation {
  if (keyword === "type") return ofType(...[params.type].flat());
  if (keyword === "enum") return oneOf(params.allowedValues);
  if (keyword === "const") return oneOf([params.allowedValue]);
  if (keyword === "pattern") return { must: `match ${code(params.pattern)}` };
  if (keyword === "maxLength")
    return { must: `be at most ${params.limit} characters, not ${[...String(data)].length}` };
  if (keyword === "false schema") return { must: "be left out" };
  return { must: message.replace(/^must /, "").replace("NOT", "not") };
}
