import { fold } from '../normalise.js';
import type { Dictionary, Entry, ListedKind } from './lexicon.js';

/** A `mark` is a number or a lone letter. An `unlisted` word is taken to name something. */
export type WordKind = ListedKind | 'mark' | 'unlisted';

export interface Word {
  /** As it was written. */
  text: string;
  kind: WordKind;
  stem: string;
  /** Shared by synonyms. */
  concept: string;
}

const UPPER = 'A-ZÀ-ÖØ-ÞĄĆĘŁŃŒŚŹŻ';
const LOWER = 'a-zß-öø-ăąćĈ-ėę-ŀłń-őœ-řś-Ÿźż-ɏ\\u0370-\\u1fff';
const UNSPACED = 'ぁ-ヺー々一-鿿가-힣';
/** Splits `orderID2` and `POSDevice` as well as prose. */
const TOKEN = new RegExp(`[${UPPER}]+s?(?![${LOWER}])|[${UPPER}]?[${LOWER}]+|\\d+|[${UNSPACED}]+`, 'g');
const STARTS_UNSPACED = /^[\u3005-\ud7a3]/;
/** A Han character has a meaning of its own. Katakana spells whole words, which must not be taken apart. */
const UNSPACED_PIECE = /[ァ-ヺー]+|[^ァ-ヺー]/g;
const LONGEST_UNSPACED_WORD = 6;

const SHORTEST_HALF = 3;
const LONGEST_COMPOUND = 24;
const MOST_WORDS_OF_A_NAME = 3;
const COMPOUNDING: readonly WordKind[] = ['placeholder', 'value', 'self', 'user'];

export function hasKind(words: readonly Word[], kinds: readonly WordKind[]): boolean {
  return words.some(({ kind }) => kinds.includes(kind));
}

export function without(words: readonly Word[], kinds: readonly WordKind[]): Word[] {
  return words.filter(({ kind }) => !kinds.includes(kind));
}

function listedForm(form: string, dictionaries: readonly Dictionary[]): Entry | undefined {
  for (const { forms } of dictionaries) {
    const entry = forms.get(form);
    if (entry) return entry;
  }
  return undefined;
}

function listedStem(form: string, dictionaries: readonly Dictionary[]): Entry | undefined {
  for (const { stems, stemOf } of dictionaries) {
    const entry = stems.get(stemOf(form));
    if (entry) return entry;
  }
  return undefined;
}

function wordOf(text: string, dictionaries: readonly Dictionary[]): Word {
  // The department, not the pronoun.
  const form = text === 'IT' ? 'ict' : fold(text).replace(' ', '');
  const stem = dictionaries[0]?.stemOf(form) ?? form;
  const entry = listedForm(form, dictionaries) ?? listedStem(form, dictionaries);
  if (entry) return { text, stem, kind: entry.kind, concept: entry.concept };
  return { text, stem, kind: /^(?:\d+|[a-z])$/.test(form) ? 'mark' : 'unlisted', concept: stem };
}

/** The longest listed word at each point. What lies between stays in pieces. */
function unspacedWords(run: string, dictionaries: readonly Dictionary[]): Word[] {
  const pieces = run.match(UNSPACED_PIECE) ?? [];
  const words: Word[] = [];
  for (let at = 0; at < pieces.length; ) {
    const next = (count: number): string => pieces.slice(at, at + count).join('');
    let length = Math.min(LONGEST_UNSPACED_WORD, pieces.length - at);
    while (length > 1 && !listedForm(next(length), dictionaries)) length -= 1;
    const word = wordOf(next(length), dictionaries);
    const isSyllable = word.kind === 'unlisted' && /^[ぁ-ゖ]$/.test(word.text);
    // Beside other writing a hiragana syllable is an ending. With none, it is part of a word such as "ありがとう".
    if (isSyllable && !/[^ぁ-ゖー]/.test(run)) return [wordOf(run, dictionaries)];
    words.push(...(isSyllable ? [{ ...word, kind: 'grammar' as const }] : halves(word, dictionaries)));
    at += length;
  }
  return words;
}

/** `testtopic` and `Eingabewert` as the two empty words that they are made of. */
function halves(word: Word, dictionaries: readonly Dictionary[]): Word[] {
  const { text, kind } = word;
  if (kind !== 'unlisted' || text.length > LONGEST_COMPOUND) return [word];
  for (let cut = SHORTEST_HALF; cut <= text.length - SHORTEST_HALF; cut++) {
    const parts = [text.slice(0, cut), text.slice(cut)];
    const kinds = parts.map((part) => listedForm(fold(part), dictionaries)?.kind ?? 'unlisted');
    if (kinds.every((half) => COMPOUNDING.includes(half))) return parts.map((part) => wordOf(part, dictionaries));
  }
  return [word];
}

/** The words of a name or description. The first dictionary that lists a word decides its kind. */
export function readWords(text: string, dictionaries: readonly Dictionary[]): Word[] {
  const tokens = text.replace(/https?:\/\/\S+|\b(?:e\.g|i\.e)\./g, ' ').match(TOKEN) ?? [];
  const words: Word[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? '';
    const next = tokens[at + 1];
    if (STARTS_UNSPACED.test(token)) {
      words.push(...unspacedWords(token, dictionaries));
    } else if (next && listedForm(fold(token + next), dictionaries)) {
      words.push(wordOf(`${token} ${next}`, dictionaries));
      at += 1;
    } else {
      words.push(wordOf(token, dictionaries));
    }
  }
  return words.length > MOST_WORDS_OF_A_NAME ? words : words.flatMap((word) => halves(word, dictionaries));
}

/** Puts the single characters of Chinese, Japanese and Korean back together where they stand side by side in the text. */
export function rejoined(pieces: readonly string[], text: string): string[] {
  const isLone = (piece: string): boolean => piece.length === 1 && STARTS_UNSPACED.test(piece);
  const lone = pieces.filter(isLone).join('');
  const runs = lone === '' ? [] : (text.match(new RegExp(`[${lone}]{2,}`, 'g')) ?? []);
  return [...new Set(pieces.map((piece) => (isLone(piece) && runs.find((run) => run.includes(piece))) || piece))];
}
