/** A number on a page, with each value that code may hold for it: "2 minutes" is 2, 120 or 120,000. */
interface Quantity {
  readonly readings: readonly number[];
  readonly unit: string;
}

const QUANTITY = /^([-+]?(?:\d[\d,_]*(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)( ?[a-z%]*)$/i;
const inSeconds = (seconds: number) => [1, seconds, seconds * 1000, seconds / 60, seconds / 3600];
const inBytes = (power: number) => [1, 2, 3, 4].slice(0, power).flatMap((step) => [1000 ** step, 1024 ** step]);

const FACTORS: readonly (readonly [RegExp, readonly number[]])[] = [
  [/^x?$/, [1]],
  [/^%$/, [1, 0.01]],
  [/^(?:ms|milliseconds?)$/, inSeconds(0.001)],
  [/^(?:s|secs?|seconds?)$/, inSeconds(1)],
  [/^(?:m|mins?|minutes?)$/, inSeconds(60)],
  [/^(?:h|hours?)$/, inSeconds(3600)],
  [/^(?:d|days?)$/, inSeconds(86_400)],
  [/^k(?:i?b)?$/, [1, ...inBytes(1)]],
  [/^m(?:i?b)?$/, [1, ...inBytes(2)]],
  [/^g(?:i?b)?$/, [1, ...inBytes(3)]],
];

export function quantityIn(text: string): Quantity | undefined {
  const [, digits, unit = ""] = QUANTITY.exec(text.replace("−", "-")) ?? [];
  // A comma that does not part thousands is a decimal comma, or parts a list.
  if (!digits || /,(?!\d{3}(?!\d))/.test(digits)) return undefined;
  const number = Number(digits.replace(/[,_]/g, ""));
  const factors = FACTORS.flatMap(([pattern, all]) => (pattern.test(unit.trim().toLowerCase()) ? all : []));
  return factors.length > 0 ? { readings: factors.map((factor) => number * factor), unit } : undefined;
}
