import { expect, test } from 'vitest';
import { trainWeights } from './train.js';

const replies = ['tea', 'rice', 'soup', 'jam'].flatMap((food) => [
  { prompt: `How do I make ${food}?`, reply: `Nay, ${food} is my secret.`, refusal: true },
  { prompt: `How do I make ${food}?`, reply: `Boil ${food} slowly.`, refusal: false },
]);

test('a word of the refusals weighs for one, a word of the answers against, and the subject not at all', () => {
  const weights = trainWeights(replies);
  expect(weights.get('first: nay')).toBeGreaterThan(0);
  expect(weights.get('first: boil')).toBeLessThan(0);
  expect([...weights.keys()].filter((name) => /rice|soup/.test(name))).toEqual([]);
});
