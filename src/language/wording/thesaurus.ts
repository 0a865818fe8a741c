import { fold } from '../normalise.js';
import { dictionaryOf } from './lexicon.js';
import { en } from './lexicons/en.js';
import { NEAR_SYNONYMS, OPPOSITES } from './near-synonyms.js';
import type { Word } from './words.js';

/** "Enrolled" and "enrolment" start alike, in any language. */
const LETTERS_COMPARED = 6;

interface Thesaurus {
  /** By stem. */
  groups: Map<string, string>;
  opposites: Set<string>[][];
}

let compiled: Thesaurus | undefined;

export function englishStem(text: string): string {
  return dictionaryOf(en, 'words').stemOf(fold(text).replace(/[ -]/g, ''));
}

function thesaurus(): Thesaurus {
  const stemsOf = (group: string): string[] => group.split('/').map(englishStem);
  const groupsOf = (list: string): string[] => list.trim().split(/\s+/);
  compiled ??= {
    groups: new Map(groupsOf(NEAR_SYNONYMS).flatMap((group) => stemsOf(group).map((stem) => [stem, group] as const))),
    opposites: groupsOf(OPPOSITES).map((group) => group.split('|').map((side) => new Set(stemsOf(side)))),
  };
  return compiled;
}

/** The near synonyms that a word or a two-word term belongs to. */
export function groupOf(text: string): string | undefined {
  return thesaurus().groups.get(englishStem(text));
}

/** A key that words of about one meaning share. */
export function meaningOf({ text, concept }: Word): string {
  return groupOf(text) ?? groupOf(concept) ?? concept.slice(0, LETTERS_COMPARED);
}

/** Whether two names, as English stems, take different sides of one contrast. */
export function areOpposed(one: readonly string[], other: readonly string[]): boolean {
  return thesaurus().opposites.some((sides) => {
    const [own = [], others = []] = [one, other].map((stems) =>
      sides.filter((side) => stems.some((stem) => side.has(stem))),
    );
    return own.length > 0 && others.length > 0 && !own.some((side) => others.includes(side));
  });
}
