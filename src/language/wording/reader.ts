import { detectLanguage, LANGUAGES, type Language } from '../detect.js';
import { fold } from '../normalise.js';
import { type Dictionary, dictionaryOf, type Lexicon } from './lexicon.js';
import { LEXICONS } from './lexicons/index.js';
import { readWords, type Word, without } from './words.js';

/** Four times what Copilot Studio lets a description hold. */
const CHARS_READ = 4096;
const CHARS_SAMPLED = 1000;
const WORDS_THAT_SHOW_A_LANGUAGE = 6;

export interface Samples {
  /** The agent's names, descriptions and trigger phrases. */
  wording: string;
  instructions: string;
  /** A BCP 47 tag. It is often wrong, so it only adds a lexicon. */
  declared: string | null;
}

function scriptLanguages(text: string): Language[] {
  const languages: Language[] = /[가-힣]/.test(text) ? ['ko'] : [];
  if (/[ぁ-ヺ]/.test(text)) return [...languages, 'ja'];
  return /[一-鿿]/.test(text) ? [...languages, 'zh', 'ja'] : languages;
}

function wordsIn(text: string, dictionaries: readonly Dictionary[]): Word[] {
  return readWords(text.slice(0, CHARS_READ).normalize('NFKC'), dictionaries);
}

/** Reads one agent's names and descriptions. One of them is too short to show its language, so all its text decides. */
export class WordingReader {
  /** The one to write suggestions in. */
  readonly lexicon: Lexicon;
  readonly #lexicons: readonly Lexicon[];
  readonly #dictionaries: readonly Dictionary[];
  readonly #isForeign: boolean;
  readonly #instructions: string;
  #instructedStems: ReadonlySet<string> | undefined;
  readonly #read = new Map<string, Word[]>();

  constructor({ wording, instructions, declared }: Samples) {
    const samples = [wording, instructions].map((text) => text.slice(0, CHARS_SAMPLED)).filter((text) => text.trim());
    const detected = samples.sort((a, b) => b.length - a.length).map(detectLanguage);
    const stated = LANGUAGES.find((language) => declared?.toLowerCase().split('-')[0] === language);
    // Connectors bring English text into an agent of any language, so any other language says more.
    const written = detected.filter((language) => language !== null && language !== 'en');
    const languages = new Set([...written, 'en' as const, ...scriptLanguages(wording), stated ?? 'en']);
    this.lexicon = LEXICONS[written[0] ?? 'en'];
    this.#lexicons = [...languages].map((language) => LEXICONS[language]);
    this.#dictionaries = this.#lexicons.map((lexicon) => dictionaryOf(lexicon, 'words'));
    this.#instructions = instructions;
    this.#isForeign = written.length === 0 && detected.includes(null);
  }

  words(text: string): Word[] {
    let words = this.#read.get(text);
    if (!words) {
      words = wordsIn(text, this.#dictionaries);
      this.#read.set(text, words);
    }
    return words;
  }

  /** Like `words`, but those that are vague in a name have that as their kind. */
  nameWords(name: string): Word[] {
    const vague = this.#lexicons.map((lexicon) => dictionaryOf(lexicon, 'vague'));
    return wordsIn(name, [...vague, ...this.#dictionaries]);
  }

  /** Whether the text names something that the agent's instructions name too. */
  echoesInstructions(text: string): boolean {
    const naming = (words: readonly Word[]): string[] =>
      words.filter(({ kind }) => kind === 'subject' || kind === 'unlisted').map(({ stem }) => stem);
    const stems = naming(this.words(text));
    if (stems.length === 0) return false;
    this.#instructedStems ??= new Set(naming(this.words(this.#instructions)));
    return stems.some((stem) => this.#instructedStems?.has(stem));
  }

  matches(pattern: 'copy' | 'stub' | 'exclusion', text: string): boolean {
    const folded = fold(text.slice(0, CHARS_READ)).trim();
    return this.#lexicons.some((lexicon) => lexicon[pattern].test(folded));
  }

  /** False when the text may be in a language that has no lexicon, where an unlisted word proves nothing. */
  canRead(text: string): boolean {
    const words = without(this.words(text), ['mark']);
    if (without(words, ['unlisted']).length * 2 >= words.length) return true;
    if (this.#isForeign) return false;
    const showsLanguage = words.length >= WORDS_THAT_SHOW_A_LANGUAGE || /[À-\u1fff]/.test(text);
    return !showsLanguage || detectLanguage(text.slice(0, CHARS_SAMPLED)) !== null;
  }
}
