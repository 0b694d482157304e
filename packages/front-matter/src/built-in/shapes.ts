// The built-in schemas are JSON Schemas with three more keywords. `must` completes "`key` must …" in place of the
// validator's wording, `mend` names the way to find the value that was meant, and `isTolerated` makes a fault advice.

export const text = { type: "string" };
export const flag = { type: "boolean" };
export const matching = (pattern: RegExp, must: string) => ({ type: "string", pattern: pattern.source, must });
export const list = (items: object) => ({ type: "array", items });
export const mapping = (properties: object, required: string[] = []) => ({ type: "object", properties, required });

/** The tool drops or misreads a wrong value, and carries on. */
export const tolerated = (shape: object) => ({ ...shape, isTolerated: true });

/** A list of such values, or one alone. */
export const oneOrMore = (item: object) => ({ if: { type: "array" }, else: item, items: item });

export const orEmpty = (shape: object) => ({ if: { type: "null" }, else: shape });

/** Gives each of several keys, written with spaces between them, the same shape. */
export const each = (keys: string, shape: object) => Object.fromEntries(keys.split(/\s+/).map((key) => [key, shape]));
