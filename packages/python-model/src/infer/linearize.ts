/**
 * Python's C3 merge of the ancestors of each base: next comes the first head that is in no line's tail. Where Python
 * would refuse the order, the first head is taken all the same.
 */
export function mergeLines<T>(lines: readonly (readonly T[])[]): readonly T[] {
  if (lines.length < 2) return lines[0] ?? [];
  const queues = [...lines, lines.flatMap((line) => line.slice(0, 1))].map((line) => ({ line, at: 0 }));
  const inTails = new Map<T, number>();
  const count = (item: T | undefined, change: number) => item && inTails.set(item, (inTails.get(item) ?? 0) + change);
  for (const { line } of queues) for (const item of line.slice(1)) count(item, 1);
  const merged = new Set<T>();
  for (;;) {
    const heads = queues.flatMap(({ line, at }) => line.slice(at, at + 1));
    const next = heads.find((head) => !inTails.get(head)) ?? heads[0];
    if (next === undefined) return [...merged];
    merged.add(next);
    for (const queue of queues) while (merged.has(queue.line[queue.at] as T)) count(queue.line[++queue.at], -1);
  }
}
