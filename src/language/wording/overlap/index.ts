import type { WordingReader } from '../reader.js';
import { areOpposed } from '../thesaurus.js';
import { commonClaim } from './common-claim.js';
import { cosineOf, pointsFor, type Rarity } from './likeness.js';
import { areMirrored } from './mirrored.js';
import { type Described, type Profile, profileOf, signatureOf } from './profile.js';
import { askTheSame, type SampleRequest } from './sample-requests.js';

interface SharedRequest {
  request: string;
  /** When the other puts it differently. */
  othersWording?: string;
}

export interface Overlap<Item> {
  other: Item;
  /** A request that both list, or else the words that both rest on, as this one spells them. */
  shared: SharedRequest | { words: string[] };
}

/** A term that more topics than this share tells nothing about any two of them, and following it would take quadratic time. */
const MOST_SHARING_A_TERM = 24;
/** A line that more topics than this repeat is a house rule, not a request. */
const MOST_SHARING_A_REQUEST = 3;
/** Of the topics that share words with one, only the nearest are weighed. */
const MOST_WEIGHED = 5;
const RARITY_POWER = 0.7;

interface Neighbour<Item> {
  other: Profile<Item>;
  cosine: number;
}

function rulesOut<Item>(one: Profile<Item>, other: Profile<Item>): boolean {
  return [...one.excluded].some((concept) => other.terms.has(concept) || other.named.has(concept));
}

function mayCompete<Item>(one: Profile<Item>, other: Profile<Item>): boolean {
  return one !== other && !rulesOut(one, other) && !rulesOut(other, one);
}

function indexBy<Value>(values: readonly Value[], keysOf: (value: Value) => Iterable<string>): Map<string, Value[]> {
  const index = new Map<string, Value[]>();
  for (const value of values) {
    for (const key of keysOf(value)) {
      const holders = index.get(key);
      if (holders) holders.push(value);
      else index.set(key, [value]);
    }
  }
  return index;
}

function few<Value>(holders: Value[] = [], most = MOST_SHARING_A_TERM): Value[] {
  return holders.length > most ? [] : holders;
}

/** Names that take opposite sides, as "one device" and "all devices" do, tell apart two requests that are only alike. */
function sharedRequest<Item>(own: SampleRequest, one: Profile<Item>, other: Profile<Item>): SharedRequest | undefined {
  const others = other.requests.get(own.gist);
  if (!others || !askTheSame(own, others)) return undefined;
  if (own.text.toLowerCase() === others.text.toLowerCase()) return { request: own.text };
  const areSidesOpposed = areOpposed(one.meanings.spelling.title, other.meanings.spelling.title);
  return areSidesOpposed ? undefined : { request: own.text, othersWording: others.text };
}

/** The pairs that list one request, or whose descriptions are the same but for synonyms. */
function* plainOverlaps<Item>(profiles: readonly Profile<Item>[]): Generator<[Item, Overlap<Item>]> {
  const bySignature = indexBy(profiles, (profile) => [signatureOf(profile)]);
  const byRequest = indexBy(profiles, ({ requests }) => requests.keys());
  for (const one of profiles) {
    for (const other of bySignature.get(signatureOf(one))?.slice(0, MOST_SHARING_A_TERM) ?? []) {
      const words = mayCompete(one, other) && !areMirrored(one.meanings, other.meanings) && commonClaim(one, other);
      if (words) yield [one.item, { other: other.item, shared: { words: words.map(({ text }) => text) } }];
    }
    for (const [gist, request] of one.requests) {
      for (const other of few(byRequest.get(gist), MOST_SHARING_A_REQUEST)) {
        const shared = mayCompete(one, other) && sharedRequest(request, one, other);
        if (shared) yield [one.item, { other: other.item, shared }];
      }
    }
  }
}

function sharedWords<Item>(one: Profile<Item>, other: Profile<Item>): Overlap<Item> {
  const alike = [...one.meanings.all].filter(([key]) => other.meanings.all.has(key)).map(([, text]) => text);
  return { other: other.item, shared: { words: commonClaim(one, other)?.map(({ text }) => text) ?? alike } };
}

/** The pairs in which the signs of one task outweigh the signs of two. */
function* likelyOverlaps<Item>(profiles: readonly Profile<Item>[]): Generator<[Item, Overlap<Item>]> {
  const byMeaning = indexBy(profiles, ({ meanings }) => meanings.all.keys());
  const rarity: Rarity = (key) => Math.max(1, (byMeaning.get(key)?.length ?? 0) - 1) ** -RARITY_POWER;
  const neighboursOf = (one: Profile<Item>): Neighbour<Item>[] =>
    [...new Set([...one.meanings.all.keys()].flatMap((key) => few(byMeaning.get(key))))]
      .filter((other) => mayCompete(one, other))
      .map((other) => ({ other, cosine: cosineOf(one.meanings, other.meanings, rarity) }))
      .sort((a, b) => b.cosine - a.cosine)
      .slice(0, MOST_WEIGHED);
  const neighbours = new Map(profiles.map((one) => [one, neighboursOf(one)]));
  const runnerUp = (one: Profile<Item>, rival: Profile<Item>): number =>
    neighbours.get(one)?.find(({ other }) => other !== rival)?.cosine ?? 0;
  for (const [one, nearest] of neighbours) {
    for (const { other, cosine } of nearest) {
      const lead = cosine - Math.max(runnerUp(one, other), runnerUp(other, one));
      if (areMirrored(one.meanings, other.meanings) || pointsFor(one, other, { rarity, lead }) <= 0) continue;
      yield [one.item, sharedWords(one, other)];
      yield [other.item, sharedWords(other, one)];
    }
  }
}

/** For each item that competes with another for the same request, the first such other. */
export function findOverlaps<Item extends Described>(
  items: readonly Item[],
  reader: WordingReader,
): Map<Item, Overlap<Item>> {
  const overlaps = new Map<Item, Overlap<Item>>();
  if (items.length < 2) return overlaps;
  // By name, so that the order of files does not decide which of several rivals is named.
  const sorted = items.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  const profiles = sorted.map((item) => profileOf(item, reader)).filter(({ terms }) => terms.size > 0);
  for (const source of [plainOverlaps(profiles), likelyOverlaps(profiles)]) {
    for (const [item, overlap] of source) if (!overlaps.has(item)) overlaps.set(item, overlap);
  }
  return overlaps;
}
