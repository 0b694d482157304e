import { TABLE } from "../modules/standard-classes-table.ts";
import { optionsOf, standardName, type Value } from "./values.ts";

/** How a class gets its constructor and members. */
export type Flavour = "plain" | "pydantic" | "settings" | "enum" | "namedtuple" | "typeddict";

/** A base from outside the repo whose members we know in full. Any other makes a class open. */
export interface KnownBase {
  readonly name: string;
  /** With `__init__`, if its constructor takes arguments. */
  readonly members: ReadonlySet<string>;
  readonly flavour?: Flavour | undefined;
}

const PYDANTIC =
  "model_computed_fields model_config model_construct model_copy model_dump model_dump_json model_extra model_fields model_fields_set model_json_schema model_parametrized_name model_post_init model_rebuild model_validate model_validate_json model_validate_strings Config construct copy dict from_orm json parse_file parse_obj parse_raw schema schema_json update_forward_refs validate";
const ENUM = "name value _name_ _value_";

/** The standard bases that make classes of their own kind, each with the built-in type that it extends. */
const SPECIAL = new Map<string, [members: string, Flavour, builtin: string]>([
  ["Enum", [ENUM, "enum", "object"]],
  ["Flag", [`${ENUM} __iter__`, "enum", "object"]],
  ["StrEnum", [ENUM, "enum", "str"]],
  ["IntEnum", [ENUM, "enum", "int"]],
  ["IntFlag", [`${ENUM} __iter__`, "enum", "int"]],
  ["NamedTuple", ["_asdict _field_defaults _fields _make _replace", "namedtuple", "tuple"]],
  ["TypedDict", ["", "typeddict", "dict"]],
]);

/** What the instances of a standard class have, in any version from 3.9 on. */
export function standardMembers(dotted: string): string[] | undefined {
  const at = [" ", ":"].map((after) => TABLE.indexOf(` ${dotted}${after}`)).find((index) => index >= 0);
  return at === undefined ? undefined : TABLE.slice(TABLE.indexOf(":", at) + 1, TABLE.indexOf("\n", at)).split(" ");
}

const PYDANTIC_BASES = new Map<string, [members: string, Flavour]>([
  ["BaseModel", ["", "pydantic"]],
  // From pydantic-config. It adds validators, and no fields.
  ["BaseConfig", ["", "pydantic"]],
  ["BaseSettings", ["settings_customise_sources", "settings"]],
]);

const DUMP =
  "include exclude context by_alias exclude_unset exclude_defaults exclude_none exclude_computed_fields round_trip warnings fallback serialize_as_any polymorphic_serialization";
const VALIDATE = "strict extra context by_alias by_name";

/** The parameters of pydantic's own methods, up to version 2.14. */
export const PYDANTIC_METHODS = new Map([
  ["model_dump", `mode ${DUMP}`],
  ["model_dump_json", `indent ensure_ascii ${DUMP}`],
  ["model_copy", "update deep"],
  ["model_validate", `obj from_attributes ${VALIDATE}`],
  ["model_validate_json", `json_data ${VALIDATE}`],
  ["model_json_schema", "by_alias ref_template schema_generator mode union_format"],
]);

export function knownBase(value: Value): KnownBase | undefined {
  const [first, ...others] = optionsOf(value).map((at) => (at.kind === "external" ? at.name : ""));
  const name = first?.split(".").at(-1) ?? "";
  if (!first || (others.length > 0 && standardName(value) !== name)) return undefined;
  const model = /^pydantic(?:_settings|_config)?\./.test(first) ? PYDANTIC_BASES.get(name) : undefined;
  if (model) return { name, members: new Set(`${PYDANTIC} __iter__ ${model[0]}`.split(" ")), flavour: model[1] };
  const [own = "", flavour, builtin] = SPECIAL.get(standardName(value) ?? "") ?? [];
  const members = standardMembers(builtin ? `builtins.${builtin}` : first.replace("typing_extensions.", "typing."));
  return members && { name, members: new Set([...members, ...own.split(" ")]), flavour };
}
