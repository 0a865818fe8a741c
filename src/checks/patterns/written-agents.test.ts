import { expect, test } from 'vitest';
import { scoreOf } from '../../../test/support/score.js';
import { compareWithLabels } from '../../../test/support/written-agents.js';

// The agents that are set aside stay out of the tests, so that no rule is bent to fit them.
test('the findings on names and descriptions agree with the labels of the tuning agents', async () => {
  const verdicts = await compareWithLabels(new URL('fixtures/tuning.yml', import.meta.url));
  expect(scoreOf(verdicts).f1).toBeGreaterThan(0.83);
  const overlaps = scoreOf(verdicts.filter(({ check }) => check === 'pat-017'));
  expect(overlaps.found).toBeGreaterThan(3 * overlaps.wrong);
  expect(overlaps.f1).toBeGreaterThan(0.5);
});

test('the findings on topic names agree with the labels of the tuning names', async () => {
  const verdicts = await compareWithLabels(new URL('fixtures/names-tuning.yml', import.meta.url));
  expect(scoreOf(verdicts.filter(({ check }) => check === 'pat-011')).f1).toBeGreaterThan(0.92);
});

test('the findings on descriptions agree with the labels of the tuning descriptions', async () => {
  const verdicts = await compareWithLabels(new URL('fixtures/descriptions-tuning.yml', import.meta.url));
  expect(scoreOf(verdicts).f1).toBeGreaterThan(0.9);
});

test('overlaps among families of sibling topics agree with their labels', async () => {
  const verdicts = await compareWithLabels(new URL('fixtures/overlap-tuning.yml', import.meta.url));
  expect(scoreOf(verdicts.filter(({ check }) => check === 'pat-017')).f1).toBeGreaterThan(0.65);
});
