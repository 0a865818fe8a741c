import { NOUNS } from '../names.js';
import type { WordingReader } from '../reader.js';
import { englishStem, groupOf, meaningOf } from '../thesaurus.js';
import { hasKind, type Word, type WordKind, without } from '../words.js';

/** A name and description in loose terms: each word is reduced to a key that its near synonyms share. */
export interface Meanings {
  /** Each key, with the word that first had it. */
  all: Map<string, string>;
  title: string[];
  /** The description's clauses, list items and sample requests. */
  parts: string[][];
  /** The stem of every word, small ones too, in order. */
  spelling: { title: string[]; description: string[] };
  isVersion: boolean;
  setsCondition: boolean;
}

export const NO_TERM: readonly WordKind[] = [
  'grammar',
  'condition',
  'filler',
  'self',
  'user',
  'placeholder',
  'value',
  'read',
];
const PART_BREAK = /[,;:.\n、，；。]|\sor\s/;
const VERSION = /\b(?:v ?\d|copy|old|new$|test|\d$|backup|legacy|final)/i;
const CONDITION = /\b(?:only|when no|already|existing|not yet|before|after)\b/i;
const PARTS_READ = 60;
const WORDS_COMPARED_IN_ORDER = 40;

/**
 * In "lists open tickets" nothing is opened: the verb would come first, after "to", or before an article.
 * Nor is anything saved in "my saved sessions".
 */
export function wordsOf(text: string, reader: WordingReader): Word[] {
  return reader.words(text).map((word, index, words) => {
    const before = words[index - 1];
    const isAdjective =
      /^open$/i.test(word.text) &&
      before &&
      !/^(?:to|or|and)$/i.test(before.text) &&
      words[index + 1]?.kind !== 'grammar';
    const isPast = /^(?:ha(?:ve|s|d)|ve|i|we)$/i.test(before?.text ?? '');
    const isParticiple =
      !isPast &&
      word.kind === 'action' &&
      word.text.endsWith('ed') &&
      hasKind(words.slice(index + 1, index + 2), NOUNS);
    if (isParticiple) return { ...word, kind: 'unlisted' };
    return isAdjective ? { ...word, kind: 'unlisted', concept: word.stem } : word;
  });
}

/** Joins each two words that the thesaurus lists as one term, such as "data protection". */
export function withTermsJoined(words: readonly Word[]): Word[] {
  const joined: Word[] = [];
  let skipsNext = false;
  for (const [index, word] of words.entries()) {
    const text = `${word.text} ${words[index + 1]?.text ?? '.'}`;
    const group: string | undefined = skipsNext ? undefined : groupOf(text);
    if (group) joined.push({ text, kind: 'subject', stem: group, concept: group });
    else if (!skipsNext) joined.push(word);
    skipsNext = group !== undefined;
  }
  return joined;
}

function keyedWords(text: string, reader: WordingReader): [key: string, text: string][] {
  return without(withTermsJoined(reader.words(text)), [...NO_TERM, 'request'])
    .filter((word) => !/^[a-z]$/i.test(word.text))
    .map((word) => [meaningOf(word), word.text]);
}

function spellingOf(text: string, reader: WordingReader): string[] {
  const words = reader.words(text).slice(0, WORDS_COMPARED_IN_ORDER);
  return words.flatMap((word) => word.text.split(' ')).map(englishStem);
}

export function meaningsOf(name: string, description: string, reader: WordingReader): Meanings {
  const title = keyedWords(name, reader);
  const parts = description
    .split(PART_BREAK, PARTS_READ)
    .map((part) => keyedWords(part, reader))
    .filter((part) => part.length > 0);
  const all = new Map<string, string>();
  for (const [key, text] of [title, ...parts].flat()) if (!all.has(key)) all.set(key, text);
  const keysOf = (keyed: readonly [string, string][]): string[] => [...new Set(keyed.map(([key]) => key))];
  return {
    all,
    title: keysOf(title),
    parts: parts.map(keysOf),
    spelling: { title: spellingOf(name, reader), description: spellingOf(description, reader) },
    isVersion: VERSION.test(name),
    setsCondition: CONDITION.test(description),
  };
}
