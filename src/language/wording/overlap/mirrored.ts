import { areOpposed } from '../thesaurus.js';
import type { Meanings } from './meanings.js';

/** The prefixes that turn a verb round: "anmelden" and "abmelden", "subscribe" and "unsubscribe". */
const PREFIX = /^(?:un|de|dis|des|an|ab|ein|aus|ent|aan|af|in|uit|za|wy)/;
const SHORTEST_VERB = 4;

function differInPrefix(one: string, other: string): boolean {
  const bare = (word: string): string[] => [word, word.replace(PREFIX, '')];
  return one !== other && bare(one).some((verb) => verb.length >= SHORTEST_VERB && bare(other).includes(verb));
}

/** Whether two topics do one thing in opposite directions. They have nearly every word in common, and no request. */
export function areMirrored({ spelling: one }: Meanings, { spelling: other }: Meanings): boolean {
  if (one.description.join() === other.description.join()) return false;
  if (one.description.toSorted().join() === other.description.toSorted().join()) return true;
  const own = one.title.filter((stem) => !other.title.includes(stem));
  const others = other.title.filter((stem) => !one.title.includes(stem));
  const differInOneWord = own.length === 1 && others.length === 1;
  return differInOneWord && (differInPrefix(own[0] ?? '', others[0] ?? '') || areOpposed(own, others));
}
