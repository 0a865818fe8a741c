import { isPlainRequest } from './names.js';
import type { WordingReader } from './reader.js';
import { without } from './words.js';

const QUOTED = /["“„«「]([^"“”„«»「」\n]{2,120})["”“»」]/g;
const LIST_SEPARATOR = /[,;\n、，；]/;
const SUBJECT_SEPARATOR = /[,;.\n、，；。]|\s(?:and|or|y|e|et|ou|und|oder|oraz|lub)\s/;
const FEWEST_LISTED = 3;
const MOST_WORDS_OF_AN_ITEM = 6;

function tidy(items: readonly string[]): string[] {
  return items.map((item) => item.trim().replace(/^[-*•]\s*/, '')).filter(Boolean);
}

/** The examples in a description that Copilot Studio generated, without the empty ones. Null for any other description. */
export function stubExamples(description: string, reader: WordingReader): string[] | null {
  const [opening = '', ...rest] = description.split(/[:：]/);
  if (!reader.matches('stub', opening)) return null;
  if (without(reader.words(opening), ['unlisted', 'subject']).length < reader.words(opening).length - 1) return null;
  const examples = tidy(rest.join(':').split(LIST_SEPARATOR));
  const isReal = (example: string): boolean =>
    isPlainRequest(reader.words(example)) ||
    without(reader.words(example), ['grammar', 'mark', 'placeholder', 'self', 'request']).length > 0;
  return [...new Map(examples.filter(isReal).map((example) => [example.toLowerCase(), example])).values()];
}

/** The sample requests that a description lists or quotes. Its prose is left out. */
export function listedRequests(description: string, reader: WordingReader): string[] {
  const examples = stubExamples(description, reader);
  if (examples) return examples;
  const quoted = Array.from(description.matchAll(QUOTED), ([, request = '']) => request);
  if (quoted.length > 0) return quoted;
  const lines = tidy(description.split('\n')).filter((line) => !/[.:。：]$/.test(line));
  if (lines.length >= FEWEST_LISTED) return lines;
  const items = tidy(description.split(LIST_SEPARATOR));
  const isBareList = !/[.:。：]/.test(description) && items.length >= FEWEST_LISTED;
  return isBareList && items.every((item) => reader.words(item).length <= MOST_WORDS_OF_AN_ITEM) ? items : [];
}

/** The subjects that a sentence strings together, as in "questions about fees, grants and financial aid". */
export function listedSubjects(description: string): string[] {
  const items = tidy(description.split(SUBJECT_SEPARATOR));
  return items.length >= FEWEST_LISTED ? items : [];
}
