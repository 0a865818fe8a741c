/** A stretch of a normalised sentence, from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** Its end lies before its start when the two overlap. */
export function gapBetween(a: Span, b: Span): Span {
  return a.start < b.start ? { start: a.end, end: b.start } : { start: b.end, end: a.start };
}
