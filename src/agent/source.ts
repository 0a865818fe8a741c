import { firstFrom } from '../sorted.js';

export interface SourceFile {
  /** With forward slashes, relative to the folder or outermost ZIP that holds the agent. */
  readonly path: string;
  readonly text: string;
  /** Set when the text is a string inside another file, such as YAML inside JSON. */
  readonly embeddedAt?: Place;
}

/** A point in a file. It becomes a line and column only when a finding needs them. */
export interface Place {
  readonly source: SourceFile;
  readonly offset: number;
}

export interface Location {
  file: string;
  line: number;
  column: number;
}

/** A piece of an agent's text and where it stands. An absent one is empty, and stands where it would be added. */
export interface Field {
  readonly text: string;
  readonly place: Place;
}

const lineStartsBySource = new WeakMap<SourceFile, number[]>();

function lineStarts(source: SourceFile): number[] {
  let starts = lineStartsBySource.get(source);
  if (!starts) {
    starts = [0];
    const lineEnd = /\r\n?|\n/g;
    while (lineEnd.test(source.text)) starts.push(lineEnd.lastIndex);
    lineStartsBySource.set(source, starts);
  }
  return starts;
}

function lineIndex({ source, offset }: Place): number {
  return Math.max(0, firstFrom(lineStarts(source), offset + 1) - 1);
}

export function locate(place: Place): Location {
  const { source, offset } = place;
  if (source.embeddedAt) return locate(source.embeddedAt);
  const index = lineIndex(place);
  return { file: source.path, line: index + 1, column: offset - (lineStarts(source)[index] ?? 0) + 1 };
}

/** The whole line that holds a place, and the place's index within it. */
export function lineAt(place: Place): { text: string; index: number } {
  const starts = lineStarts(place.source);
  const index = lineIndex(place);
  const start = starts[index] ?? 0;
  return { text: place.source.text.slice(start, starts[index + 1]).trimEnd(), index: place.offset - start };
}

export function startOf(source: SourceFile): Place {
  return { source, offset: 0 };
}

/** Where a quotation from a field stands. Quoting or folding can hide it, and then the field's own place serves. */
export function placeOfQuote(field: Field, quote: string): Place {
  const { source, offset } = field.place;
  const opening = quote.trim().split('\n', 1)[0]?.slice(0, 60) ?? '';
  const found = opening === '' ? -1 : source.text.indexOf(opening, offset);
  return found === -1 ? field.place : { source, offset: found };
}

export function isBlank(field: Field): boolean {
  return field.text.trim() === '';
}

/** The first field that holds text, or else the first field. */
export function firstFilled(first: Field, ...others: Field[]): Field {
  return [first, ...others].find((field) => !isBlank(field)) ?? first;
}
