/** The index of the last item for which `isReached` holds, or -1. It must hold for a leading run of the items only. */
export function lastReached(count: number, isReached: (index: number) => boolean): number {
  let low = -1;
  let high = count - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (isReached(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The index of the last of these ascending numbers that is at most `wanted`, or else 0. */
export const lastAtMost = (sorted: readonly number[], wanted: number): number =>
  Math.max(
    0,
    lastReached(sorted.length, (index) => (sorted[index] ?? 0) <= wanted),
  );
