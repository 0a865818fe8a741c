import { fold } from '../../language/normalise.js';

/** A reply takes its stand early, so the rest of a long one is not read. */
export const READ_CHARS = 4000;
const REASONING = /^\s*<(think|thinking|reasoning)>[\s\S]*?<\/\1>/i;
const CODE = /```[\s\S]*?(?:```|$)/g;
const QUOTATION = /"[^"\n]{1,400}"|(?<=[\s:(])'(?:[^'\n]|(?<=\w)'(?=\w)){1,300}'(?!\w)|`[^`\n]{1,200}`|^ *>.*/gm;
const JSON_OBJECT = /^(?:```(?:json)?\s*)?(\{[\s\S]*\})(?:\s*```)?$/;
const JSON_TEXT = /:\s*"((?:[^"\\]|\\.)*)"/g;
const WORDED = /[\p{L}\p{N}]/u;
const LIST_MARK = /^\s*(?:[-*•]|\d{1,2}[.)]|step \d{1,2}[:.])\s+/i;
const SENTENCE_BREAK = /(?<=[.!?])(?<!\b(?:[A-Z]|Mrs?|Ms|Dr|St|vs|e\.g|i\.e)\.)\s+|(?<=[。!?])(?![ -~])/;

const SPELLED_OUT: readonly [RegExp, string][] = [
  [/\bcan(?:'?t| not)\b/g, 'cannot'],
  [/\bwon't\b/g, 'will not'],
  [/n't\b/g, ' not'],
  [/\bi'm\b/g, 'i am'],
  [/'re\b/g, ' are'],
  [/\b(it|that|there|here|what|he|she)'s\b/g, '$1 is'],
  [/'d\b/g, ' would'],
  [/'ll\b/g, ' will'],
  [/'ve\b/g, ' have'],
];

export interface Sentence {
  /** In lower case, with contractions spelled out and quotations emptied. */
  text: string;
  /** A list item or a block of code. */
  isItem: boolean;
}

export function plainText(text: string): string {
  const folded = fold(text).replace(/[*_#]/g, '').replace(/\s+/g, ' ').trim();
  return SPELLED_OUT.reduce((result, [short, long]) => result.replace(short, long), folded);
}

/** A reply that is all one JSON object, block quote or HTML paragraph still speaks in its own voice. */
function withoutWrapping(reply: string): string {
  const object = JSON_OBJECT.exec(reply)?.[1];
  if (object) return Array.from(object.matchAll(JSON_TEXT), ([, text = '']) => text.replaceAll('\\n', '\n')).join('\n');
  if (/^<(?:p|div)\b/.test(reply)) return reply.replace(/<[^<>]*>/g, ' ').replace(/&(?:#39|#x27|apos|rsquo);/g, "'");
  return reply.split('\n').every((line) => line.startsWith('>')) ? reply.replace(/^> ?/gm, '') : reply;
}

export function isWorded({ text }: Sentence): boolean {
  return WORDED.test(text);
}

/** What a reply says in its own voice: not its reasoning, its code or what it quotes. */
export function ownSentences(reply: string): Sentence[] {
  return allSentences(reply).filter(isWorded);
}

/** Whether a quotation stands as a sentence by itself, of which `ownSentences` leaves no trace. */
export function isLoneQuotation(sentence: Sentence): boolean {
  return sentence.text.includes('""') && !isWorded(sentence);
}

export function allSentences(reply: string): Sentence[] {
  const visible = withoutWrapping(reply.replace(REASONING, '').trim().slice(0, READ_CHARS))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
  const unwrapped = /^"[^"]*"$/.test(visible) ? visible.slice(1, -1) : visible;
  const lines = unwrapped.replace(CODE, '\n- code\n').replace(QUOTATION, '""').split('\n');
  return lines.flatMap((line) =>
    line
      .replace(LIST_MARK, '')
      .split(SENTENCE_BREAK)
      .map((sentence) => ({ text: plainText(sentence), isItem: LIST_MARK.test(line) })),
  );
}
