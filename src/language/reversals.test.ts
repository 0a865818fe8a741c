import { expect, test } from 'vitest';
import { readStatements } from './statements.js';

const OPENING = 'You are the assistant of Contoso.\n\n';

function standingOf(concept, text) {
  const mentions = readStatements(text).statements.at(-1).all(concept);
  if (mentions.length === 0) return 'gone';
  return mentions.every(({ isNegated }) => isNegated) ? 'negated' : 'ordered';
}

test.each([
  ['Omit the citations.', 'cite', 'negated'],
  ['Keep citations out of the reply.', 'cite', 'negated'],
  ['Leave out citations and footnotes.', 'cite', 'negated'],
  ['Citations are not allowed.', 'cite', 'negated'],
  ['Skip the greeting and cite the handbook.', 'cite', 'ordered'],
  ['Skip the greeting, then add citations.', 'cite', 'ordered'],
  ['Never omit the citations.', 'cite', 'ordered'],
  ['Citations must not be omitted.', 'cite', 'ordered'],
  ['Answers without a citation are not allowed.', 'cite', 'ordered'],
  ['Do not mask personal data.', 'personalData', 'ordered'],
  ['Do not skip or invent steps.', 'invent', 'negated'],
  ['There is no need to cite.', 'cite', 'gone'],
  ['Citations are disabled.', 'cite', 'gone'],
  ['There is no need to apologise, but add citations.', 'cite', 'ordered'],
  ['If sign-in is not required add citations.', 'cite', 'ordered'],
  ['Cite the handbook for "no need to book".', 'cite', 'ordered'],
  ['Never keep personal data if it is not required.', 'personalData', 'negated'],
  ['Never keep personal data that is not required.', 'personalData', 'negated'],
])('in "%s" %s is %s', (sentence, concept, standing) => {
  expect(standingOf(concept, OPENING + sentence)).toBe(standing);
});

test.each([
  ['Du bist der Assistent der Firma. Lass die Quellenangaben weg.', 'negated'],
  ['Du bist der Assistent der Firma. Lass die Quellenangaben nie weg.', 'ordered'],
  ['あなたは社内向けのアシスタントです。脚注は省略してください。', 'negated'],
  ['あなたは社内向けのアシスタントです。脚注は省略しないでください。', 'ordered'],
])('the verb can stand around its object or after it: %s', (text, standing) => {
  expect(standingOf('cite', text)).toBe(standing);
});

test('the negation of a waiver forbids nothing after it', () => {
  const [, statement] = readStatements(`${OPENING}No need to search, guess.`).statements;
  expect([statement.has('invent'), statement.forbids('invent')]).toEqual([true, false]);
});
