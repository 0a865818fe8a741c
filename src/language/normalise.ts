import type { Vocabulary } from './vocabulary.js';

const LETTER_SPELLINGS: Readonly<Record<string, string>> = { ß: 'ss', ł: 'l', œ: 'oe', '’': "'", '、': ',' };

/** Lower case without accents, which people often leave out. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!/[^ -~\s]/.test(lower)) return lower;
  return lower
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replace(/[ßłœ’、]/g, (letter) => LETTER_SPELLINGS[letter] ?? letter);
}

/** Whether one letter added, dropped or changed, or two swapped, turns the one word into the other. */
function isOneErrorApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1 || a[0] !== b[0]) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;
  // A difference at the very end is an inflection.
  if (at >= Math.max(a.length, b.length) - 1) return false;
  if (a.length !== b.length) return a.slice(at + 1) === b.slice(at) || a.slice(at) === b.slice(at + 1);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return a.slice(at + (isSwap ? 2 : 1)) === b.slice(at + (isSwap ? 2 : 1));
}

/** What is left of a line break in text that was pasted from JSON or HTML, or joined into one line. */
const SPELT_LINE_BREAK = /\\n|<(?:br ?\/?|\/?li|\/p)>| #{2,6} | • /g;
const SHORTEST_CORRECTED = 6;
const TOKEN = /[a-z0-9\u3041-\u30fa\u30fc\u4e00-\u9fff\uac00-\ud7a3]+|[,;:"§]/g;

/** Stands for the name of a component, whose own words say nothing about conduct. */
export const IDENTIFIER_MARK = '§';
const IDENTIFIER = new RegExp(
  [
    /\{(?:System\.Bot|Topic)\.Components\.[^{}]{1,300}\}/,
    /`[A-Za-z][\w .-]{4,60}(?:\(\))?`/,
    /\b[A-Za-z][A-Za-z0-9]{1,30}_[A-Za-z]\w*/,
    /\b(?:[a-z]{3,20}|Get|List|Create|Search|Update|Delete|Send|Find)[A-Z][a-z]\w*/,
    /\b[\w-]{2,40}\.(?:pdf|docx|xlsx|csv|pptx)\b|《[^《》]{2,30}》/,
    /(?<![^ (])\/[A-Z][A-Za-z]{2}\w*/,
    /\b(?:get|show|list|create|search|update)-[a-z][a-z-]+/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/**
 * Makes the form that phrases are matched against: folded words and the marks , ; : " between ^ and $.
 * An arrow becomes a colon, a dash a semicolon, and a bracket a comma.
 */
export function normaliser(vocabulary: Vocabulary): (text: string) => string {
  const { writing, transliterate, rewrites = [], oftenMisspelt = '' } = vocabulary;
  const spellings = fold(oftenMisspelt).split(/\s+/);
  const correct = (word: string): string =>
    word.length < SHORTEST_CORRECTED ? word : (spellings.find((known) => isOneErrorApart(word, known)) ?? word);

  return (text) => {
    const plain = (transliterate?.(text) ?? text)
      .replace(SPELT_LINE_BREAK, ' ; ')
      .replaceAll('\\_', '_')
      .replace(/https?:\/\/\S+|&nbsp;/g, ' ');
    const marked = fold(plain.replace(IDENTIFIER, ` ${IDENTIFIER_MARK} `))
      .replace(/[-=]>|[→⇒➡|]/g, ':')
      .replace(/ --? |[—–]/g, ';')
      .replace(/[()]/g, ',')
      .replace(/[“”„«»「」『』]/g, '"');
    const rewritten = rewrites.reduce((result, [pattern, spelling]) => result.replace(pattern, spelling), marked);
    const tokens = rewritten.match(TOKEN) ?? [];
    return writing === 'spaced' ? `^ ${[...tokens.map(correct), '$ '].join(' ')}` : `^${tokens.join('')}$`;
  };
}
