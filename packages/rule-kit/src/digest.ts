import { hash } from "node:crypto";

/** A short hash, which tells whether a text has changed. Baselines store it, so it must stay as it is. */
export const digest = (text: string | Uint8Array, digits = 8): string => hash("sha256", text, "hex").slice(0, digits);

/** Plain data as text: JSON's values, `undefined`, maps and sets. Anything else has none. */
export function serialize(data: unknown): string | undefined {
  try {
    return JSON.stringify(data, typeof data === "string" ? undefined : asJson);
  } catch {
    return undefined;
  }
}

export const deserialize = (text: string): unknown => fromJson(JSON.parse(text));

/** The same for equal plain data. Anything else has none. */
export function fingerprint(data: unknown): string | undefined {
  const text = serialize(data);
  return text && digest(text, 24);
}

/** Each value that JSON would lose or confuse becomes a list that starts with its type, and so does a list. */
function asJson(this: object, key: string): unknown {
  const value: unknown = Reflect.get(this, key);
  if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return value;
  if (["function", "symbol", "bigint"].includes(typeof value)) throw new TypeError("not plain data");
  if (typeof value !== "object") return [typeof value, String(value)];
  if (Array.isArray(value) || value instanceof Map || value instanceof Set) return [value.constructor.name, ...value];
  if (![Object.prototype, null].includes(Object.getPrototypeOf(value))) throw new TypeError("not plain data");
  return value;
}

function fromJson(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (!Array.isArray(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fromJson(item)]));
  const [type, ...items] = value.map(fromJson);
  if (type === "Map") return new Map(items as [unknown, unknown][]);
  if (type === "Set") return new Set(items);
  return type === "Array" ? items : type === "number" ? Number(items[0]) : undefined;
}
