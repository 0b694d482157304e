/** A field of parsed YAML or JSON, whatever shape that turns out to have. */
export const fieldOf = (value: unknown, key: string): unknown =>
  typeof value === "object" && value !== null ? new Map(Object.entries(value)).get(key) : undefined;
