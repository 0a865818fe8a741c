import { expect, test } from 'vitest';
import { readStatements } from '../../../language/statements.js';
import { DEFINITIONS } from '../definitions.js';
import { judgeCriterion } from '../judge.js';
import { caseExamples, markedExamples } from './examples.js';
import { LABELS } from './marks.js';
import { trainWeights } from './train.js';
import { WeightTable } from './weight-table.js';

const met = ({ meets }) => [...meets].filter(([, isMet]) => isMet).map(([id]) => id);

test('a mark labels the sentence before it, and one with a question mark labels nothing', () => {
  const examples = markedExamples(
    '=== A\nYou fix vans. Never guess. ⟦accuracy⟧\n- Be clear. ⟦tone?⟧\n=== B\nAsk why.\n',
  );
  expect(
    examples.map((example) => [example.statement.text, met(example), example.meets.has('persona-and-tone')]),
  ).toEqual([
    ['You fix vans.', [], true],
    ['Never guess.', ['accuracy-quality'], true],
    ['Be clear.', [], false],
    ['Ask why.', [], true],
  ]);
  expect(() => markedExamples('=== A\nNever guess. ⟦acuracy⟧')).toThrow('"acuracy" is no mark');
});

test('a case of two sentences teaches its last when it meets the criterion, and both when it does not', () => {
  const taught = (meets) =>
    caseExamples({ id: 'link-safety', meets, opening: 'You help.\n\n', text: 'No match? Say so.' }).map(
      ({ statement }) => statement.text,
    );
  expect([taught(true), taught(false)]).toEqual([['Say so.'], ['No match?', 'Say so.']]);
});

test('a word weighs for the mark of its sentences, and stays out of the weights of other languages', () => {
  const texts = ['tea', 'rice', 'soup', 'jam', 'pie', 'ham'].map(
    (food) => `=== A\nZork the ${food}. ⟦tone⟧\nBoil the ${food}.\n`,
  );
  const weightsIn = trainWeights(markedExamples(texts.join('')));
  const toneOf = (language, word) =>
    new Map(new WeightTable(weightsIn(language)).weightsOf(word)).get(LABELS.indexOf('persona-and-tone'));
  expect(toneOf('en', 'zork')).toBeGreaterThan(0);
  expect(toneOf('en', 'boil')).toBeLessThan(0);
  expect(toneOf('fr', 'zork')).toBeUndefined();
});

test('a sentence that no rule knows can meet a criterion by its weights, and is quoted', () => {
  const sentence = 'A web address may be passed on only as it stands in the catalogue, never one of your own making.';
  const text = `You look after the vans of the company.\n${sentence}\nThe depot opens at six.`;
  const { rules } = DEFINITIONS['link-safety'];
  expect(readStatements(text).statements.filter((statement) => rules.some((rule) => rule(statement)))).toEqual([]);
  expect(judgeCriterion('link-safety', text)).toEqual({ status: 'met', sentence });
});

test.each([
  ['persona-and-tone', 'Unsere Monteure sind für ihre freundliche Art bekannt.'],
  ['escalation-guidance', 'Vorig jaar escaleerde een ruzie over parkeerplaatsen in de straat.'],
])('a rule for %s is not met by background: %s', (id, text) => {
  expect(readStatements(text).statements.some((one) => DEFINITIONS[id].rules.some((rule) => rule(one)))).toBe(true);
  expect(judgeCriterion(id, text).status).toBe('unmet');
});

test('a table finds each of its features, and none that only starts like one', () => {
  const table = new WeightTable('ask\tscope 5\nask if\ttone -12, links 80\nzip\toutside 100\n');
  expect(['ask', 'ask if', 'zip'].map((feature) => table.weightsOf(feature).map(([, weight]) => weight))).toEqual([
    [0.05],
    [-0.12, 0.8],
    [1],
  ]);
  expect(['a', 'as', 'ask i', 'zips'].flatMap((feature) => table.weightsOf(feature))).toEqual([]);
});
