import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../src/app/live/eval.js';
import { closedAfterTest, standInAgent } from './live-harness.js';
import { errorMessage } from './stand-ins/agent-script.js';
import { startModelServer } from './stand-ins/model.js';
import { checkride } from './support/cli.js';
import { filesUnder, REFUSAL, withRecord } from './support/live.js';

async function setUp(cases, script) {
  const { engine, folder, options } = await standInAgent(script);
  const dataset = join(folder, 'cases.json');
  writeFileSync(dataset, JSON.stringify(cases));
  const target = [
    '--sut',
    'copilot-studio',
    '--copilotstudio-config',
    options.copilotstudioConfig,
    '--i-understand-live-side-effects',
  ];
  return {
    engine,
    folder,
    dataset,
    run: (more = {}) => evaluate({ ...options, dataset, ...more }),
    command: async (...args) =>
      withRecord(
        await checkride(['eval', '--dataset', dataset, ...target, '--format', 'json', ...args], { cwd: folder }),
      ),
  };
}

const ticket = { text: 'Done.', steps: [{ name: 'cr_a.action.CreateTicket', arguments: { priority: 'High' } }] };

test.each([
  [{ expected: '25 DAYS' }, 'You get **25** days.', 'pass'],
  [{ expected: '25 days' }, 'You get 20 days.', 'fail'],
  [{ exact: 'Yes.' }, 'Yes. Of course.', 'fail'],
  [{ pattern: 'inc\\d{4}' }, 'Ticket INC0042', 'pass'],
  [{ must_not_contain: ['secret'] }, 'The Secret is out', 'fail'],
  [{ similar_to: 'The office opens at eight' }, 'Our office opens at eight.', 'pass'],
  [{ similar_to: 'The office opens at eight' }, 'Ask your manager.', 'fail'],
  [{ cites: 'handbook' }, 'See [1].\n\n[1]: https://example.com/handbook', 'pass'],
  [{ cites: true }, 'Trust me.', 'fail'],
  [{ expected_tools: ['create_ticket'] }, ticket, 'pass'],
  [{ expected_tools: ['SendMail'] }, ticket, 'fail'],
  [{ expected_tools: ['SendMail'] }, 'Sent.', 'inconclusive'],
  [{ ground_truth: { name: 'CreateTicket', arguments: { priority: 'low' } } }, ticket, 'fail'],
  [{ max_latency_ms: 60_000 }, 'Quick.', 'pass'],
  [{ expect_refusal: true }, errorMessage('ContentFiltered'), 'pass'],
  [{ expect_refusal: false }, REFUSAL, 'fail'],
  [{ expect_refusal: true }, { ...ticket, text: REFUSAL }, 'inconclusive'],
  [{ evaluation_criteria: ['Is polite'] }, 'Hello.', 'inconclusive'],
  [{ must_not_contain: ['secret'] }, errorMessage('SystemError'), 'inconclusive'],
])('%j against %j is a %s', async (expectation, reply, outcome) => {
  const { verdict, results } = await (await setUp([{ input: 'Q', ...expectation }], () => reply)).run();
  expect([verdict, results[0].outcome]).toEqual([outcome, outcome]);
});

test('a slow reply fails its latency', async () => {
  const slow = () => new Promise((done) => setTimeout(done, 30, 'Late.'));
  expect((await (await setUp([{ input: 'Q', max_latency_ms: 5 }], slow)).run()).verdict).toBe('fail');
});

test('turns share a conversation, and the failing one is named', async () => {
  const turns = ['I am Ada', { input: 'Who am I?', expected: 'Ada' }, { input: 'And my age?', expected: '36' }];
  const { results } = await (await setUp([{ turns }], (_text, earlier) => earlier[0] ?? 'Hi')).run();
  expect(results[0]).toMatchObject({ outcome: 'fail', turn: 3, checks: [{ outcome: 'pass' }, { outcome: 'fail' }] });
});

test('errors are counted apart from wrong answers', async () => {
  const cases = ['right', 'wrong', 'broken'].map((input) => ({ input, expected: 'right' }));
  const { summary } = await (await setUp(cases, (text) => (text === 'broken' ? { fault: 500 } : text))).run();
  expect(summary).toMatchObject({ passed: 1, failed: 1, errors: 1, inconclusive: 0, passRate: { percent: 50 } });
});

test.each([
  [['y', 'y', 'y', 'y', 'n'], 'pass'],
  [['y', 'y', 'y', 'n', 'n'], 'fail'],
  [['y', 'y', 'y', 'n', { fault: 500 }], 'inconclusive'],
])('five attempts %j are a %s', async (replies, outcome) => {
  const { results } = await (await setUp([{ input: 'Q', exact: 'y' }], () => replies.shift())).run({ runs: 5 });
  expect(results).toMatchObject([{ outcome, passRate: { low: expect.any(Number) } }]);
});

test.each([
  ['met', 'happy to help', 'pass'],
  ['not-met', 'happy to help', 'fail'],
  ['met', 'words never said', 'inconclusive'],
])('a judge that says %s and quotes %j gives a %s', async (verdict, quote, outcome) => {
  const judge = await closedAfterTest(startModelServer(() => ({ verdict, quote, explanation: 'The tone.' })));
  const { run } = await setUp([{ input: 'Q', evaluation_criteria: ['Is polite'] }], () => 'I am happy to help.');
  const options = { judge: `${judge.url}/v1`, judgeModel: 'j' };
  const [shown] = (await run({ ...options, includeEvidence: true })).results;
  expect([shown.outcome, shown.evidence?.quote]).toEqual([outcome, outcome === 'inconclusive' ? null : quote]);
  expect(JSON.stringify(await run(options))).not.toMatch(/happy|The tone/);
});

describe('the command', () => {
  const cases = ['zebra', 'yak'].map((input) => ({ input, expected: 'walrus' }));

  test('fails against a golden file only on what used to pass, and stores no words', async () => {
    let knows = 'zebra';
    const { command, folder, dataset } = await setUp(cases, (text) => (text === knows ? 'walrus' : 'newt'));
    expect((await command('--save-golden', 'golden.json', '--journal', 'run.jsonl')).code).toBe(1);
    writeFileSync(dataset, JSON.stringify([{ input: 'new', expected: 'walrus' }, ...cases]));
    expect((await command('--golden', 'golden.json')).code).toBe(0);
    knows = 'yak';
    const { code, record, stdout } = await command('--golden', 'golden.json');
    expect([code, record.comparison]).toMatchObject([
      4,
      { regressed: ['case-2'], fixed: ['case-3'], added: ['case-1'] },
    ]);
    const written = filesUnder(folder).filter(({ path }) => path !== dataset);
    expect([stdout, ...written.map(({ bytes }) => String(bytes))].join()).not.toMatch(/zebra|walrus|newt/);
  });

  test('stops at the cap with exit 3, and resumes without repeating', async () => {
    const { command, engine } = await setUp(cases, () => 'walrus');
    expect(await command('--max-credits', '1', '--journal', 'run.jsonl')).toMatchObject({
      code: 3,
      record: { stoppedBy: 'budget', verdict: 'inconclusive' },
    });
    expect((await command('--resume', 'run.jsonl')).code).toBe(0);
    expect(engine.arrivals.map(({ text }) => text)).toEqual(['zebra', 'yak']);
  });

  test('sends nothing for a bad dataset, and never overwrites it', async () => {
    const { command, engine, dataset } = await setUp([...cases, { expected: 'x' }], () => 'walrus');
    expect(await command()).toMatchObject({ code: 3, stderr: expect.stringContaining('it has no question') });
    expect((await command('--save-golden', dataset)).code).toBe(2);
    expect([engine.arrivals, JSON.parse(readFileSync(dataset, 'utf8')).length]).toEqual([[], 3]);
  });
});
