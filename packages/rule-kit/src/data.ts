/** The value that these keys lead to in parsed YAML, TOML or JSON, whatever shape that turns out to have. */
export function valueAt(data: unknown, path: readonly string[]): unknown {
  const step = (value: unknown, key: string): unknown =>
    typeof value === "object" && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
  return path.reduce(step, data);
}
