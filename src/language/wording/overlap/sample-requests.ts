import type { WordingReader } from '../reader.js';
import { listedRequests } from '../requests.js';
import { groupOf } from '../thesaurus.js';
import { hasKind, type Word, type WordKind, without } from '../words.js';
import { NO_TERM, withTermsJoined, wordsOf } from './meanings.js';

/** A request that a description lists. Two with one gist have the same words that matter, in any order. */
export interface SampleRequest {
  /** As it was written. */
  text: string;
  gist: string;
  nouns: string;
  /** Whether a small word ties two of its nouns, so that their order counts: "devices with errors", "errors of a device". */
  isOrdered: boolean;
}

/** In a request of a few words even "current", "new" or "most" makes the difference. */
const QUALIFIERS: readonly WordKind[] = ['action', 'filler', 'placeholder', 'user'];
const SMALL_QUALIFIER = /^(?:most|only|not|when|where|who|why)$/;
/** English for one thing in many spellings, or for nothing but politeness. */
const RESPELLINGS: readonly [pattern: RegExp, plain: string][] = [
  [
    /\b(?:can ?not|can no longer|no longer|unable to|without|with no|no|[a-z]{2,6}n['’]t|(?:ca|do|wo|did|is)nt)\b/gi,
    'not',
  ],
  [/['’][md]\b|\b(?:right now|now|currently|at the moment)\b|\b(?:i|we) (?:need|want|would like)\b/gi, ''],
];
/** What the words leave out: a breakdown, the past, and the particle of "moving in" or "moving out". */
const ASPECTS: readonly [name: string, pattern: RegExp][] = [
  ['each', /\b(?:per|each|by)\b/i],
  ['past', /\b(?:have|has|had) been\b/i],
  ['in', /\b(?:in|on|up)\W{0,2}$/i],
  ['out', /\b(?:out|off|down)\W{0,2}$/i],
];
const TIES_NOTHING = /^(?:an?|the|this|that|my|i|s|is|are|has|have|not|and|or)$/;
/** "Lost or stolen card" lists a lost card and a stolen one. */
const TWO_OPENINGS = /^(\S+) (?:&|\/|and|or|y|o|e|et|ou|und|oder|en|i|lub) (\S+)( .+)$/i;

function readingsOf(request: string): string[] {
  const [, first, second, rest] = TWO_OPENINGS.exec(request) ?? [];
  return rest ? [`${first}${rest}`, `${second}${rest}`, request] : [request];
}

function tiesNouns(words: readonly Word[], nouns: readonly Word[]): boolean {
  const [first, last] = [nouns[0], nouns.at(-1)].map((noun) => words.findIndex((word) => word === noun));
  return words.slice(first, last).some(({ kind, concept }) => kind === 'grammar' && !TIES_NOTHING.test(concept));
}

function sampleOf(text: string, reading: string, reader: WordingReader): SampleRequest[] {
  const respelt = RESPELLINGS.reduce((request, [pattern, plain]) => request.replace(pattern, plain), reading);
  const words = withTermsJoined(wordsOf(respelt, reader));
  const terms = without(words, [...NO_TERM, 'request']);
  const nouns = without(terms, ['action']);
  const namesSomething = nouns.length > 0 && (terms.length > 1 || hasKind(terms, ['subject', 'unlisted']));
  const asksForPerson = hasKind(terms, ['action']) && hasKind(words, ['user']);
  if (!namesSomething && !asksForPerson) return [];
  const keys = nouns.map(({ concept }) => (terms.length > 1 && groupOf(concept)) || concept);
  const qualifiers = words.filter(({ kind, concept }) => QUALIFIERS.includes(kind) || SMALL_QUALIFIER.test(concept));
  const aspects = ASPECTS.filter(([, pattern]) => pattern.test(reading)).map(([name]) => name);
  const gist = [...aspects, ...qualifiers.map(({ concept }) => `+${concept}`), ...keys].sort().join(' ');
  return [{ text, gist, nouns: keys.join(' '), isOrdered: tiesNouns(words, nouns) }];
}

/** The requests that a description lists, by their gist. */
export function sampleRequests(description: string, reader: WordingReader): Map<string, SampleRequest> {
  const samples = listedRequests(description, reader).flatMap((text) =>
    readingsOf(text).flatMap((reading) => sampleOf(text, reading, reader)),
  );
  return new Map(samples.map((sample) => [sample.gist, sample]));
}

/** Of two requests with one gist. */
export function askTheSame(one: SampleRequest, other: SampleRequest): boolean {
  return one.nouns === other.nouns || !(one.isOrdered || other.isOrdered);
}
