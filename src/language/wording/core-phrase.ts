import type { WordingReader } from './reader.js';
import { hasKind, type Word, type WordKind, without } from './words.js';

/** These say who wants something, or when, before the text says what. */
const LEAD_IN: readonly WordKind[] = ['filler', 'condition', 'user', 'self'];
const FRAME: readonly WordKind[] = [...LEAD_IN, 'grammar'];
const FEWEST_KEPT = 2;

/** Where each word starts and ends. A term of two words can be spelt with any gap. */
function spansOf(words: readonly Word[], text: string): [start: number, end: number][] {
  let end = 0;
  return words.map((word) => {
    const [first = '', second] = word.text.split(' ');
    const start = text.indexOf(first, end);
    end = second ? text.indexOf(second, start + first.length) + second.length : start + first.length;
    return [start, end];
  });
}

function saysEnough(words: readonly Word[]): boolean {
  return without(words, FRAME).length >= FEWEST_KEPT;
}

/** After the lead-in, and after whoever it lets act: "Lets the customer | cancel an order". */
function startOf(words: readonly Word[]): number {
  const leadInEnd = words.findLastIndex((word, index) => hasKind([word], LEAD_IN) && saysEnough(words.slice(index)));
  const first = words.findIndex((word, index) => index > leadInEnd && !hasKind([word], FRAME));
  const skipsActor = leadInEnd !== -1 && words[first + 1]?.kind === 'action' && saysEnough(words.slice(first + 1));
  return skipsActor ? first + 1 : first;
}

/** Before a further clause, or before the polite ending of a verb that comes last, as in Japanese and Korean. */
function endOf(words: readonly Word[], start: number): number {
  const clause = words.findIndex(({ kind }, index) => index > start && kind === 'condition');
  const end = clause === -1 ? words.length : clause;
  const last = words.slice(0, end).findLastIndex((word) => !hasKind([word], FRAME));
  return words[last]?.kind === 'action' && /[\u3005-\ud7a3]/.test(words[last].text) ? last + 1 : end;
}

/** What a request or sentence is about: "book a room" of "Use when staff want to book a room". Blank if too little is left. */
export function corePhrase(sentence: string, reader: WordingReader): string {
  const text = sentence.normalize('NFKC');
  const words = reader.words(text);
  const start = startOf(words);
  const end = endOf(words, start);
  const spans = spansOf(words, text);
  return saysEnough(words.slice(start, end)) ? text.slice(spans[start]?.[0], spans[end - 1]?.[1]) : '';
}
