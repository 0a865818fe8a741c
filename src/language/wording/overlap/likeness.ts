import { areOpposed } from '../thesaurus.js';
import { hasKind } from '../words.js';
import { commonClaim, differInVerb } from './common-claim.js';
import type { Meanings } from './meanings.js';
import type { Profile } from './profile.js';

/** What a word counts for: 1 when at most two of the agent's topics use it, and less with each further one. */
export type Rarity = (key: string) => number;

interface Surroundings {
  rarity: Rarity;
  /** By how much the two are nearer to each other than either is to a third, as a difference of cosines. */
  lead: number;
}

/**
 * What each sign counts for at full strength: about the weights of a logistic regression on the tuning agents.
 * The start is lower than fitted, since overlaps are rarer in real agents than in those.
 */
const POINTS = {
  start: -3.1,
  commonClaim: 4,
  sharedWords: 3,
  lead: 1.2,
  nameIsCovered: 1.5,
  wholePartsAreCovered: 2,
  partsAreCovered: 1.4,
  listOneEntry: 2.7,
  oneIsAVersion: 1.8,
  oneListsSubjects: 1.3,
  /** A short text lies inside another by chance, so this discounts the signs above. */
  shorterIsCovered: -3,
  opposedNames: -3.6,
  otherVerb: -2.3,
  onlyOneChanges: -2.3,
  /** Lists that have no request in common, for all their common words, were written to be told apart. */
  bothListRequests: -2,
  namesVaryOneStem: -2.1,
  oneTemplate: -1.6,
  setsCondition: -2.4,
  /** Not fitted, as the tuning agents write briefly: the steps of one job tell of the same things at length. */
  bothAreLongProse: -3,
};
const WORDS_AT_FULL_STRENGTH = 5;
/** Long texts share a few words by chance. */
const SHARE_AT_FULL_STRENGTH = 0.5;
const PARTS_AT_FULL_STRENGTH = 3;
const LEAD_AT_FULL_STRENGTH = 0.3;
/** More than one rare word. */
const WEIGHT_OF_A_WHOLE_PART = 1.2;
const FEWEST_PARTS_OF_A_LIST = 3;
const SHARE_OF_A_LIST = 0.7;
const WORDS_OF_LONG_PROSE = 15;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function weightOf(keys: Iterable<string>, rarity: Rarity, within?: Meanings): number {
  let weight = 0;
  for (const key of keys) if (!within || within.all.has(key)) weight += rarity(key);
  return weight;
}

export function cosineOf(one: Meanings, other: Meanings, rarity: Rarity): number {
  const shared = weightOf(one.all.keys(), rarity, other);
  return shared / Math.sqrt(weightOf(one.all.keys(), rarity) * weightOf(other.all.keys(), rarity));
}

/** How much of the one's name and parts the other says too. */
function coverage(one: Meanings, other: Meanings, rarity: Rarity): { name: number; parts: number; wholeParts: number } {
  const shareOf = (keys: readonly string[]): number => weightOf(keys, rarity, other) / weightOf(keys, rarity);
  const isWhole = (part: readonly string[]): boolean =>
    shareOf(part) === 1 && weightOf(part, rarity) >= WEIGHT_OF_A_WHOLE_PART;
  return {
    name: one.title.length > 0 ? shareOf(one.title) : 0.5,
    parts: sum(one.parts.map(shareOf)) / Math.max(1, one.parts.length),
    wholeParts: one.parts.filter(isWhole).length,
  };
}

/** Whether both are lists, and an entry of the one stands in the other with at most a word more. */
function sharesEntry(one: Meanings, other: Meanings, rarity: Rarity): boolean {
  if (Math.min(one.parts.length, other.parts.length) < FEWEST_PARTS_OF_A_LIST) return false;
  return one.parts
    .filter((entry) => entry.length > 1 && entry.some((key) => rarity(key) === 1))
    .some((entry) =>
      other.parts.some((part) => part.length <= entry.length + 1 && entry.every((key) => part.includes(key))),
    );
}

/** The share of their words that two texts have in the same order. */
function parallelism(one: readonly string[], other: readonly string[]): number {
  let longest = Array.from({ length: other.length + 1 }, () => 0);
  for (const word of one) {
    const row = [0];
    for (const [at, against] of other.entries()) {
      row.push(word === against ? (longest[at] ?? 0) + 1 : Math.max(longest[at + 1] ?? 0, row[at] ?? 0));
    }
    longest = row;
  }
  return (2 * (longest.at(-1) ?? 0)) / Math.max(1, one.length + other.length);
}

/** "Set the limit" beside "Show the limit" or "Current limit". */
function changesWhatOtherShows<Item>(one: Profile<Item>, other: Profile<Item>): boolean {
  const isNamedForShowing = ['get', 'current', 'status'].some((concept) => other.named.has(concept));
  return hasKind([...one.title.values()], ['action']) && isNamedForShowing && other.actions === '';
}

/** Its description is sample requests and little else. */
function isList<Item>({ requests, meanings }: Profile<Item>): boolean {
  return requests.size >= Math.max(FEWEST_PARTS_OF_A_LIST, meanings.parts.length * SHARE_OF_A_LIST);
}

/** Above 0, the two are taken to serve one request. Siblings differ in a slot of one pattern; rivals say one thing in two ways. */
export function pointsFor<Item>(first: Profile<Item>, second: Profile<Item>, { rarity, lead }: Surroundings): number {
  const [one, other] = [first.meanings, second.meanings];
  const shared = weightOf(one.all.keys(), rarity, other);
  const hasCommonClaim = commonClaim(first, second) !== undefined;
  if (!hasCommonClaim && shared <= 1) return POINTS.start;
  const [forth, back] = [coverage(one, other, rarity), coverage(other, one, rarity)];
  const [name, otherName] = [one.spelling.title, other.spelling.title];
  const namesDiverge = name.some((stem) => !otherName.includes(stem)) && otherName.some((stem) => !name.includes(stem));
  const isVersioned = one.isVersion || other.isVersion;
  const areUnrelated = first.actions === second.actions && !one.title.some((key) => other.title.includes(key));
  const longer = Math.max(one.all.size, other.all.size);
  const isProse = first.requests.size + second.requests.size === 0;
  const signs: Record<keyof typeof POINTS, number | boolean> = {
    start: true,
    commonClaim: hasCommonClaim,
    sharedWords: Math.min(1, shared / Math.max(WORDS_AT_FULL_STRENGTH, longer * SHARE_AT_FULL_STRENGTH)),
    lead: Math.max(-1, Math.min(1, lead / LEAD_AT_FULL_STRENGTH)),
    nameIsCovered: Math.max(forth.name, back.name),
    wholePartsAreCovered: Math.min(1, (forth.wholeParts + back.wholeParts) / PARTS_AT_FULL_STRENGTH),
    partsAreCovered: Math.max(forth.parts, back.parts),
    listOneEntry: areUnrelated && (sharesEntry(one, other, rarity) || sharesEntry(other, one, rarity)),
    oneIsAVersion: isVersioned && !namesDiverge,
    oneListsSubjects: isProse && Math.max(one.parts.length, other.parts.length) > FEWEST_PARTS_OF_A_LIST,
    shorterIsCovered: shared / Math.min(weightOf(one.all.keys(), rarity), weightOf(other.all.keys(), rarity)),
    opposedNames: areOpposed(name, otherName),
    otherVerb: differInVerb(first, second),
    onlyOneChanges: changesWhatOtherShows(first, second) || changesWhatOtherShows(second, first),
    namesVaryOneStem: namesDiverge && name.some((stem) => otherName.includes(stem)),
    oneTemplate: namesDiverge && !isVersioned && parallelism(one.spelling.description, other.spelling.description),
    bothAreLongProse: isProse && Math.min(one.all.size, other.all.size) >= WORDS_OF_LONG_PROSE,
    bothListRequests: isList(first) && isList(second),
    setsCondition: one.setsCondition || other.setsCondition,
  };
  return sum(Object.entries(POINTS).map(([sign, points]) => points * Number(signs[sign as keyof typeof POINTS])));
}
