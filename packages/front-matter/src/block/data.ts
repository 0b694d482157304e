/** What front matter holds once it is parsed. */
export type Data = Readonly<Record<string, unknown>>;

/** The keys and list indexes that lead to a value. */
export type Path = readonly string[];

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);
