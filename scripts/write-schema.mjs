// Writes the JSON Schema of a markdownlint config that uses the preset. It is part of the preset's build.
import { readFileSync, writeFileSync } from "node:fs";

/** @typedef {import("@internal/rule-kit").JsonSchema} Schema */
/** @typedef {import("@internal/rule-kit").Rule} Rule */

const preset = new URL("../packages/preset-openenv/", import.meta.url);
/** @type {{ default: Rule[] }} */
const { default: rules } = await import(new URL("dist/index.js", preset).href);
const hostSchemaFile = new URL("../schema/markdownlint-config-schema.json", import.meta.resolve("markdownlint"));
const hostSchema = JSON.parse(readFileSync(hostSchemaFile, "utf8"));

const SWITCH = { enum: [true, false, "error", "warning"] };
const ANY_SETTING = { $ref: "#/definitions/setting" };
const HOST_OPTIONS = {
  enabled: { description: "Whether the rule is on.", type: "boolean" },
  severity: {
    description: "A rule that is given options is an error unless this says otherwise.",
    enum: ["error", "warning"],
  },
};

/** @param {Schema} schema */
const propertiesOf = (schema) => Object.entries(/** @type {Record<string, Schema>} */ (schema.properties ?? {}));

/**
 * What a user may lay over an option's default. An entry that exists needs only its changed keys.
 * @param {Schema} option
 * @param {unknown} bound the preset's value
 * @returns {Schema}
 */
function overDefault({ mergedByName, ...option }, bound = option.default) {
  if (!mergedByName) return { ...option, default: bound };
  const entry = /** @type {Schema} */ (option.additionalProperties);
  const removal = { const: false, description: "Removes the entry." };
  const change = { anyOf: [removal, { ...entry, required: undefined }] };
  return {
    ...option,
    default: undefined,
    properties: Object.fromEntries(Object.keys(bound ?? {}).map((name) => [name, change])),
    additionalProperties: { anyOf: [removal, entry] },
  };
}

/**
 * @param {string} description
 * @param {[string, Schema][]} options
 */
function setting(description, options) {
  const properties = { ...HOST_OPTIONS, ...Object.fromEntries(options) };
  return { description, anyOf: [SWITCH, { type: "object", properties, additionalProperties: false }] };
}

/**
 * @param {Rule} rule
 * @returns {[string, Schema][]}
 */
function optionsOf({ schema, defaults }) {
  const bound = new Map(Object.entries(defaults));
  return propertiesOf(schema).map(([name, option]) => [name, overDefault(option, bound.get(name))]);
}

/**
 * A tag hands its options to each of its rules, so it takes those that they all have.
 * @param {string} tag
 */
function tagSetting(tag) {
  const family = rules.filter(({ tags }) => tags.includes(tag));
  const [first = [], ...others] = family.map(optionsOf);
  const shared = first.filter(([name]) => others.every((options) => options.some(([other]) => other === name)));
  return setting(`All of: ${family.map(({ names }) => names[0]).join(", ")}`, shared);
}

const schema = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "A markdownlint config with markdownlint-preset-openenv",
  type: "object",
  properties: {
    ...Object.fromEntries(Object.keys(hostSchema.properties).map((key) => [key, ANY_SETTING])),
    $schema: { type: "string" },
    extends: { description: "The config that this one is laid over.", type: ["string", "null"] },
    default: { description: "The setting of rules that the config does not name, such as the style rules.", ...SWITCH },
    ...Object.fromEntries(rules.flatMap(({ tags }) => tags).map((tag) => [tag, tagSetting(tag)])),
    ...Object.fromEntries(rules.map((rule) => [rule.names[0], setting(rule.description, optionsOf(rule))])),
  },
  additionalProperties: ANY_SETTING,
  definitions: { setting: { anyOf: [SWITCH, { type: "object", properties: HOST_OPTIONS }] } },
};

writeFileSync(new URL("schema.json", preset), `${JSON.stringify(schema, null, 2)}\n`);
