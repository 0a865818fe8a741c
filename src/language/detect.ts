import { FUNCTION_WORDS, OTHER_FUNCTION_WORDS } from './function-words.js';

export const LANGUAGES = ['en', 'es', 'pt', 'fr', 'de', 'it', 'nl', 'pl', 'ja', 'ko', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

interface Candidate {
  language: Language | null;
  /** An estimate of how many of the text's words are in it. */
  words: number;
}

const NOT_PROSE = /https?:\/\/\S+|@[\w.-]+|\{[^{}\n]{0,200}\}/g;
const LATIN_WORD = /[a-zß-öø-ɏḀ-ỿ]+/g;
const KANA = /[ぁ-ヿ]/g;
const HANGUL = /[가-힣]/g;
const HAN = /[一-鿿]/g;
/** Greek and Cyrillic to Khmer. */
const OTHER_SCRIPT = /[\u0370-\u10ff\u1200-\u17ff]/g;

const WORDS_PER_FUNCTION_WORD = 2.5;
/** A text of this many words with next to no known function word is in a language that no list covers. */
const ENOUGH_WORDS = 25;
const LEAST_SHARE = 0.12;

const LISTS: readonly (readonly [Language | null, string])[] = [
  ...LANGUAGES.map((language) => [language, FUNCTION_WORDS[language] ?? ''] as const),
  ...Object.values(OTHER_FUNCTION_WORDS).map((words) => [null, words] as const),
];

let listsByWord: Map<string, number[]> | undefined;

function indexLists(): Map<string, number[]> {
  const index = new Map<string, number[]>();
  LISTS.forEach(([, words], list) => {
    for (const word of words.split(/\s+/)) {
      const lists = index.get(word);
      if (lists) lists.push(list);
      else index.set(word, [list]);
    }
  });
  return index;
}

function latinCandidates(words: readonly string[]): Candidate[] {
  listsByWord ??= indexLists();
  const candidates = LISTS.map(([language]) => ({ language, words: 0 }));
  for (const word of words) {
    for (const list of listsByWord.get(word) ?? []) {
      const candidate = candidates[list];
      if (candidate) candidate.words += WORDS_PER_FUNCTION_WORD;
    }
  }
  return candidates;
}

function scriptCandidates(text: string): Candidate[] {
  if (!/[\u0370-\u17ff\u3041-\ud7a3]/.test(text)) return [];
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  const kana = count(KANA);
  const han = count(HAN);
  return [
    { language: kana * 10 > han ? 'ja' : 'zh', words: (kana + han) / 1.5 },
    { language: 'ko', words: count(HANGUL) / 2 },
    { language: null, words: count(OTHER_SCRIPT) / 5 },
  ];
}

function rank(text: string): { candidates: Candidate[]; latinWords: string[] } {
  const prose = text.normalize('NFC').replace(NOT_PROSE, ' ').toLowerCase();
  const latinWords = prose.match(LATIN_WORD) ?? [];
  const candidates = [...latinCandidates(latinWords), ...scriptCandidates(prose)];
  return { candidates: candidates.sort((a, b) => b.words - a.words), latinWords };
}

/** The language of most of a text, or null when it is none of ours. A text too short to tell counts as English. */
export function detectLanguage(text: string): Language | null {
  const { candidates, latinWords } = rank(text);
  const [best] = candidates;
  if (!best) return 'en';
  const distinct = new Set(latinWords).size;
  if (distinct >= ENOUGH_WORDS && best.words < distinct * LEAST_SHARE) return null;
  const restsOnOneWord = best.words === WORDS_PER_FUNCTION_WORD && !/[^ -~\s]/.test(text);
  return restsOnOneWord ? 'en' : best.language;
}

/** The language of one sentence in a text that may mix several: the text's own, unless another clearly leads. */
export function detectSentenceLanguage(sentence: string, surrounding: Language): Language {
  const { candidates } = rank(sentence);
  const [best] = candidates;
  const own = candidates.find(({ language }) => language === surrounding)?.words ?? 0;
  if (!best?.language || (surrounding === 'ja' && best.language === 'zh')) return surrounding;
  // Neighbouring languages share small words, so one of its own outweighs two of another's.
  const needed = Math.max(2 * own, (own > 0 ? 3 : 2) * WORDS_PER_FUNCTION_WORD);
  return best.words >= needed ? best.language : surrounding;
}
