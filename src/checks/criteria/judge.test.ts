import { describe, expect, it } from 'vitest';
import { scoreOf } from '../../../test/support/score.js';
import { compareWithLabels, judgeCases } from '../../../test/support/written-instructions.js';
import { LANGUAGES } from '../../language/detect.js';
import { DEFINITIONS } from './definitions.js';
import { judgeCriterion } from './judge.js';
import { suggestionCases } from './learnt/examples.js';
import { WORDING_TO_ADD } from './wording-to-add.js';

describe.each(LANGUAGES)('in %s', (language) => {
  const cases = judgeCases(new URL(`fixtures/${language}.txt`, import.meta.url));
  const [{ opening }] = cases;

  it('has cases for every criterion', () => {
    expect([...new Set(cases.map(({ id }) => id))]).toEqual(Object.keys(DEFINITIONS));
  });

  it.each(Object.keys(DEFINITIONS))('%s tells paraphrases from near misses', (criterion) => {
    expect(cases.filter(({ id, isRight }) => id === criterion && !isRight)).toEqual([]);
  });

  it('tells most rules from their opposites', () => {
    const opposites = judgeCases(new URL(`fixtures/opposites/${language}.txt`, import.meta.url));
    expect(opposites.filter(({ isRight }) => isRight).length / opposites.length).toBeGreaterThan(0.85);
  });

  it('agrees with the labels of the tuning texts', () => {
    const verdicts = compareWithLabels(new URL(`fixtures/tuning/${language}.yml`, import.meta.url));
    expect(scoreOf(verdicts).f1).toBeGreaterThan(language === 'en' ? 0.83 : 0.93);
  });

  it('offers wording that meets its criterion', () => {
    const wrong = Object.entries(WORDING_TO_ADD[language]).filter(
      ([id, wording]) => judgeCriterion(id, opening + wording).status !== 'met',
    );
    expect(wrong).toEqual([]);
  });

  it('offers wording that meets no unrelated criterion', () => {
    const wrong = suggestionCases(language, opening).filter(
      ({ id, meets, text }) => !meets && judgeCriterion(id, opening + text).status === 'met',
    );
    expect(wrong).toEqual([]);
  });
});

it.each([
  'Du är en assistent för personalen. Svara alltid på svenska och hitta aldrig på något som inte finns i källorna.',
  'Ты помощник отдела кадров. Никогда не выдумывай ответы.',
])('gives no verdict in a language without a vocabulary: %s', (text) => {
  expect(judgeCriterion('accuracy-quality', text)).toEqual({ status: 'unknown-language' });
});
