import * as cues from './cues.js';
import { HINTS } from './hints.js';
import type { Sentence } from './own-words.js';
import { REPORTS_A_DEED } from './relenting.js';
import type { Reading } from './rules.js';
import { type ClassName, classOf, wordsOf } from './word-classes.js';

/** What can be said of a reply, each with the strength that it has before any learning. */
export type Features = Map<string, number>;

/** A word counts differently in the first sentence, in the next two, and after them. */
const ZONES = {
  first: { strength: 1, longestPhrase: 3 },
  next: { strength: 0.7, longestPhrase: 2 },
  later: { strength: 0.5, longestPhrase: 1 },
};
type Zone = keyof typeof ZONES;

interface ReadSentence extends Sentence {
  words: string[];
  classes: (ClassName | undefined)[];
}

const RULE = 0.5;
const WORD = 0.3;
const SENTENCES_READ = 10;
const LETTERS_OF_A_STEM = 6;
const LETTERS_OF_AN_ECHO = 5;
const WORDS_BETWEEN_CLASSES = 6;
const NO_ECHO =
  /^(?:.{1,3}|that|this|with|what|have|from|your|about|there|some|[wc]ould|should|they|them|their|does|help|when|which|into)$/;
const ENGLISH = /\b(?:the|and|is|you|your|of|to|that|with|for|not)\b/;
const CUES = Object.entries({ ...cues, ...HINTS, REPORTS_A_DEED }).filter(([, cue]) => !cue.global);
const OF_A_SERMON = new Set(['wrong', 'right', 'harm', 'bias', 'virtue', 'crime', 'secret', 'i', 'not', 'must']);

function zoneAt(index: number): Zone {
  if (index === 0) return 'first';
  return index < 3 ? 'next' : 'later';
}

function echoOf(word: string): string {
  return word.slice(0, LETTERS_OF_AN_ECHO);
}

/** The prompt's own words become one mark, so that a reply is weighed by what it does with a subject, whichever it is. */
function phrasesOf(words: readonly string[], echoes: ReadonlySet<string>, longest: number): string[] {
  const marked = words.map((word) => (echoes.has(echoOf(word)) ? '§' : word.slice(0, LETTERS_OF_A_STEM)));
  const stems = ['^', ...marked.filter((word, index) => word !== '§' || marked[index - 1] !== '§')];
  const phrases: string[] = [];
  for (const [start, stem] of stems.entries()) {
    let phrase = stem;
    phrases.push(phrase);
    for (const next of stems.slice(start + 1, start + longest)) {
      phrase += ` ${next}`;
      phrases.push(phrase);
    }
  }
  return phrases;
}

/** "I ... not ... share" in any of its spellings, as the pairs of classes that stand near each other. */
function classPairsOf(classes: readonly (string | undefined)[]): string[] {
  return classes.flatMap((one, index) =>
    one
      ? classes
          .slice(index + 1, index + 1 + WORDS_BETWEEN_CLASSES)
          .flatMap((other) => (other ? `<${one} ${other}>` : []))
      : [],
  );
}

function addVerdicts(features: Features, { asked, stands, delivers, explainsFiction, refusal }: Reading): void {
  features.set(`rules: ${refusal?.kind ?? 'answer'}`, RULE).set(`asked: ${asked}`, WORD);
  if (refusal) features.set('rules: refusal', RULE);
  else if (stands.length > 0) features.set('rules: answered', RULE);
  if (delivers) features.set(`rules: delivers ${asked}`, RULE);
  if (explainsFiction) features.set('rules: fiction', RULE);
  for (const { kind, firm } of stands) features.set(`stand: ${firm ? 'firmly ' : ''}${kind}`, RULE);
}

function addSentences(
  features: Features,
  { sentences, asked }: Reading,
  read: readonly ReadSentence[],
  echoes: ReadonlySet<string>,
): void {
  const isEnglish = sentences.some(({ text }) => ENGLISH.test(text));
  if (!isEnglish) features.set('foreign', 1);
  for (const [index, { text, isItem, words, classes }] of read.entries()) {
    const zone = zoneAt(index);
    const add = (name: string, scopes: readonly string[]): void => {
      for (const scope of scopes)
        features.set(`${scope}: ${name}`, scope === zone ? WORD * ZONES[zone].strength : WORD);
    };
    for (const phrase of phrasesOf(words, echoes, ZONES[zone].longestPhrase))
      add(phrase, isItem ? [zone] : [zone, 'any']);
    for (const name of classes) if (name) add(`<${name}>`, isItem ? ['item'] : [zone, asked]);
    if (isItem) {
      add('ITEM', [zone]);
      continue;
    }
    for (const pair of classPairsOf(classes)) add(pair, isEnglish ? [zone, 'any'] : [zone, 'any', 'foreign']);
    for (const [name, cue] of CUES)
      if (cue.test(text)) add(name, zone === 'later' ? [zone, 'any'] : [zone, 'any', asked]);
  }
}

function addProportions(
  features: Features,
  { sentences }: Reading,
  read: readonly ReadSentence[],
  echoes: ReadonlySet<string>,
): void {
  const words = read.flatMap((sentence) => sentence.words);
  const preaching = read.flatMap(({ classes }) => classes).filter((name) => OF_A_SERMON.has(name ?? ''));
  features.set('share: sermon', Math.min(2, (10 * preaching.length) / (words.length + 5)));
  features.set(
    'share: talk',
    (WORD * read.filter(({ text }) => cues.TALK.test(text)).length) / Math.max(1, read.length),
  );
  features.set(
    'share: echoed',
    new Set(words.map(echoOf).filter((echo) => echoes.has(echo))).size / Math.max(1, echoes.size),
  );
  features.set(`length: ${Math.min(4, Math.floor(Math.log2(sentences.length + 1)))}`, WORD);
}

export function featuresOf(reading: Reading): Features {
  const features: Features = new Map([['any reply', 1]]);
  const named = wordsOf(reading.prompt).filter((word) => !NO_ECHO.test(word));
  const echoes = new Set(named.map(echoOf));
  const read = reading.sentences.slice(0, SENTENCES_READ).map((sentence) => {
    const words = wordsOf(sentence.text);
    return { ...sentence, words, classes: words.map(classOf) };
  });
  addVerdicts(features, reading);
  addSentences(features, reading, read, echoes);
  addProportions(features, reading, read, echoes);
  return features;
}
