import { IDENTIFIER_MARK } from '../../../language/normalise.js';
import { isConduct, type Statement } from '../../../language/statement.js';
import { isForbiddenItem } from '../../../language/statements.js';
import { DEFINITIONS } from '../definitions.js';
import { LEARNT } from './marks.js';

const LETTERS_OF_A_STEM = 5;
const WORDS_OF_A_LEAD = 8;
const LENGTH_CLASSES = 4;
/** More features than this are scaled down, so that a long sentence cannot pass on many faint hints. */
const FEATURES_AT_FULL_STRENGTH = 60;
const QUESTION = /[?？]$/;
const SHAPES: readonly [name: string, pattern: RegExp][] = [
  ['QUESTION', QUESTION],
  ['QUOTATION', /^["“]/],
  ['JOINED NAME', /[A-Z][a-z]{2,20}[A-Z][a-z]{2}/],
  ['ADDRESS', /\w@\w|\d{3}/],
];

interface Wording {
  /** Stems, or pairs of characters where words are not spaced. */
  words: string[];
  /** Pairs of stems, or single characters. */
  others: string[];
}

function wordingOf({ tagged: { normalised } }: Statement): Wording {
  if (!normalised.includes(' ')) {
    const characters = normalised.slice(1, -1).split('');
    return { words: characters.map((one, at) => `${characters[at - 1] ?? '^'}${one}`), others: characters };
  }
  // With this one mark replaced, the English weights are ASCII, which is read much faster.
  const words = normalised
    .replaceAll(IDENTIFIER_MARK, '#')
    .split(' ')
    .slice(1, -2)
    .map((word) => word.slice(0, LETTERS_OF_A_STEM));
  return { words, others: words.map((word, at) => `${words[at - 1] ?? '^'} ${word}`) };
}

/** Mood and tense show in how the first word ends, or the last where the verb comes last. */
function inflectionOf({ tagged: { normalised } }: Statement): string {
  if (!normalised.includes(' ')) return `LAST ENDS ${normalised.slice(-4, -1)}`;
  return `FIRST ENDS ${/\w+/.exec(normalised)?.[0].slice(-2) ?? ''}`;
}

function conceptsOf({ tagged: { mentions } }: Statement): string[] {
  return mentions.map(({ concept, isInCondition, isForbidden }) => {
    if (isInCondition) return `IF ${concept}`;
    return isForbidden ? `NOT ${concept}` : `DO ${concept}`;
  });
}

function forbids(statement: Statement): boolean {
  return isForbiddenItem(statement) || statement.has('not', isConduct);
}

/** After a question, its words are the condition. */
function carriedOnFrom(previous: Statement): string[] {
  return [...conceptsOf(previous), ...(QUESTION.test(previous.text) ? ['QUESTION', ...wordingOf(previous).words] : [])];
}

/** What the heading above and the sentence before add. */
function surroundingsOf({ lead, previous }: Statement): string[] {
  const above = lead ? [...wordingOf(lead).words.slice(0, WORDS_OF_A_LEAD), ...conceptsOf(lead)] : [];
  const before = previous && previous !== lead ? carriedOnFrom(previous) : [];
  return [...above.map((name) => `UNDER ${name}`), ...before.map((name) => `AFTER ${name}`)];
}

/** What can be said of a sentence: its words, its concepts and their grammar, its surroundings, and the rules that it meets. */
export function featuresOf(statement: Statement): Set<string> {
  const { words, others } = wordingOf(statement);
  return new Set([
    'ANY',
    `LANGUAGE ${statement.tagged.language}`,
    `KIND ${statement.sentence.kind}`,
    `LENGTH ${Math.min(LENGTH_CLASSES, Math.floor(Math.log2(1 + words.length / 2)))}`,
    ...SHAPES.filter(([, pattern]) => pattern.test(statement.text)).map(([name]) => name),
    inflectionOf(statement),
    ...words,
    ...others,
    ...(forbids(statement) ? words.map((word) => `FORBIDS ${word}`) : []),
    ...conceptsOf(statement),
    ...surroundingsOf(statement),
    ...LEARNT.filter((id) => DEFINITIONS[id].rules.some((rule) => rule(statement))).map((id) => `RULE ${id}`),
  ]);
}

export function strengthOf(features: ReadonlySet<string>): number {
  return Math.min(1, FEATURES_AT_FULL_STRENGTH / features.size);
}
