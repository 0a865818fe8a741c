import type { WordingReader } from './reader.js';
import { hasKind, type Word, type WordKind, without } from './words.js';

const BROAD_ALONE: readonly WordKind[] = ['wide', 'field', 'plumbing', 'user', 'activity'];
/** A short number counts tries or steps. A long one is part of a name, as in "Customer 360". */
const NAMING_NUMBER = /^[1-9]\d\d/;
/** These are an object: "JSON formatter" tells its task, which "Result formatter" does not. */
const TYPES_OF_DATA = /^(?:text|json|number)$/;

/** Only the last words can be dropped: "Risk module" is about risk, but "Core values" is a compound. */
function withoutTrailingMachinery(words: readonly Word[]): Word[] {
  return words.slice(0, words.findLastIndex(({ kind }) => kind !== 'machinery') + 1);
}

function isAnyData({ kind, concept }: Word): boolean {
  return kind === 'value' && !TYPES_OF_DATA.test(concept);
}

/** Whether a name tells only how the topic is built, an activity with no object, or one wide subject. */
export function isVague(name: string, reader: WordingReader): boolean {
  const all = reader.nameWords(name);
  // "Our mission" and "Rate us" are narrowed by their small word.
  if (all[0]?.kind === 'grammar' || all.at(-1)?.kind === 'grammar') return false;
  if (all.some(({ text }) => NAMING_NUMBER.test(text))) return false;
  const words = without(all, ['grammar', 'mark']);
  if (!hasKind(words, ['machinery', 'activity', 'wide'])) return false;
  const said = withoutTrailingMachinery(words);
  if (said.length === 1 && hasKind(said, BROAD_ALONE)) return true;
  const objects = without(said, ['machinery', 'activity']);
  return words.at(-1)?.kind !== 'value' && objects.every(isAnyData);
}
