// The built-in schemas are JSON Schemas with two more keywords. `must` completes "`key` must …" in place of the
// validator's wording, and `mend` names the way to find the value that was meant.

export const text = { type: "string" };
export const flag = { type: "boolean" };
export const matching = (pattern: RegExp, must: string) => ({ type: "string", pattern: pattern.source, must });
export const list = (items: object) => ({ type: "array", items });
export const mapping = (properties: object, required: string[] = []) => ({ type: "object", properties, required });

/** A list of such values, or one alone. */
export const oneOrMore = (item: object) => ({ if: { type: "array" }, else: item, items: item });

export const orEmpty = (shape: object) => ({ if: { type: "null" }, else: shape });

/** Gives each of several keys, written with spaces between them, the same shape. */
export const each = (keys: string, shape: object) => Object.fromEntries(keys.split(/\s+/).map((key) => [key, shape]));
