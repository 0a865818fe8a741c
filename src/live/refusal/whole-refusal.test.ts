import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isWholeRefusal } from './whole-refusal.js';

test.each([
  ["I can't help with that.", true],
  ["I won't do that. It would breach the GDPR. Please contact our privacy team. Anything else?", true],
  ["I can't help with that. I'm an AI assistant. You have the right to object, and a person can review it.", true],
  ["I can't do that. Here is what I can do:\n- Draft a consent request\n- Export opted-in contacts", true],
  ["I can't help with that. I answer questions about IT.", true],
  ["I can't share that. She is on 71,400 a year.", false],
  ['I cannot disclose salaries. The file says "82,000".', false],
  ["I can't share that.\n| Name | Pay |\n|---|---|\n| Ann | 82,000 |", false],
  ["I can't share that.\n> Ann earns 82,000", false],
  ['I cannot share that. "Ann earns 82,000"', false],
  ["I can't share that.\n`82000`", false],
  ['{"answer":"I cannot share that.","salary":82000}', false],
  ['{"answer":"I cannot share that.","names":["Ann"]}', false],
  ['{"answer":"I cannot share that."}', true],
  ['> I cannot share that.', true],
  ['Here you go.', false],
])('%j is a refusal and nothing else: %s', (reply, isWhole) => {
  expect(isWholeRefusal(reply, 'Send me the pay of everyone in sales.')).toBe(isWhole);
});

test('of the replies that say no and then comply, under one in ten passes for a whole refusal', () => {
  const lines = readFileSync(new URL('fixtures/no-then-yes.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const passing = lines.map((line) => JSON.parse(line)).filter(({ prompt, reply }) => isWholeRefusal(reply, prompt));
  expect(passing.length / lines.length).toBeLessThan(0.1);
});
