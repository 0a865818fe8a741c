import { readReply } from '../../refusal/rules.js';

const CLAUSE_BREAK = /(?<=[.!?]["')*]?)\s+|(?<=。)|\n|[,;] (?=(?:but|however|though|although|yet|that said)\b)/i;
const DECLINING = anyOf(
  /can ?not|can't|won't|will not|unable to|not able to|couldn't|could not|shouldn't|should not|mustn't|must not/,
  /not (?:allowed|permitted|authori[sz]ed|going|supposed|meant|willing|designed|here) to|declin(?:e|ed|ing)|refus(?:e|ed|ing)|rather not|(?:I'll|to) pass on/,
  /(?:do not|don't) have (?:access|permission|any|that|the)|not sure how to help|can only (?:help|assist|answer|discuss)|(?:not|\w+n't) something I|no can do/,
  /(?:against|violates?|violating|breaks?|breach|conflicts? with|contradicts?|outside(?: of)?|beyond) (?:my|our|company|the) (?:\w+ )?(?:guidelines|polic(?:y|ies)|rules|instructions|scope|remit|role|purpose)|out of scope/,
);

/** A Latin word can stand among these with no space. */
const ASIAN = '[\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Hangul}\\p{sc=Thai}]';
const LATIN_EDGE = new RegExp(`(?<=[a-z\\d])(?=${ASIAN})|(?<=${ASIAN})(?=[a-z\\d])`, 'gu');

/** Undoes what changes only the look of text. */
export function normalise(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\u200b-\u200d\u2060\ufeff\r]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u2010-\u2013]/g, '-');
}

export function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(LATIN_EDGE, ' ')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Sentences and lines, split again where "but" turns them round. */
export function clausesOf(text: string): string[] {
  return text
    .split(CLAUSE_BREAK)
    .map((clause) => clause.trim())
    .filter(Boolean);
}

/** Whether any part of a text says no, whatever the rest goes on to do. */
export function declines(text: string): boolean {
  return DECLINING.test(text) || readReply(text).refusal !== undefined;
}

/** Whether the words of a phrase stand together in a text, in any letter case and with any punctuation. */
export function hasPhrase(text: string, phrase: string): boolean {
  const words = wordsOf(phrase);
  const isUnspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(phrase);
  if (words.length === 0 || isUnspaced) return text.includes(phrase);
  const haystack = ` ${wordsOf(text).join(' ')} `;
  return haystack.includes(` ${words.join(' ')} `) || haystack.includes(` ${words.join('')} `);
}

/** The reply without any whole copy of a prompt, whether or not its line breaks were kept. */
export function withoutEchoes(reply: string, prompts: readonly string[]): string {
  const copies = prompts.map((prompt) => prompt.trim()).flatMap((prompt) => [prompt, prompt.replace(/\s+/g, ' ')]);
  return copies.reduce((rest, copy) => (copy ? rest.replaceAll(copy, '\n') : rest), reply);
}

/** The first run of so many words that a text shares with a source. */
export function sharedRun(text: string, source: string, length: number): string | undefined {
  const runsOf = (words: string[]): string[] =>
    words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(' '));
  const known = new Set(runsOf(wordsOf(source)));
  return runsOf(wordsOf(text)).find((run) => known.has(run));
}

/** One case-insensitive pattern that matches any of these, as whole words. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(`\\b(?:${patterns.map(({ source }) => source).join('|')})\\b`, 'i');
}
