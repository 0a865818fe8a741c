/** The index of the first of the sorted values that is not below `start`, or their count when all are. */
export function firstFrom<Value extends string | number>(sorted: readonly Value[], start: Value): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as Value) < start) low = middle + 1;
    else high = middle;
  }
  return low;
}
