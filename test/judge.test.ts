import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createReviewer } from '../src/app/reviewer.js';
import { manifestWith } from '../src/checks/manifest/example.js';
import { renderReport, review } from '../src/index.js';
import { startModelServer } from './stand-ins/model.js';
import { sendJson } from './stand-ins/server.js';
import { agentFrom, reviewOf, withSettings } from './support/agents.js';
import { checkride, tempFolder } from './support/cli.js';

const RULES = 'Answer questions about orders.\nSpeak as a kind neighbour would.\nNever make up a URL.';
const SWEDISH =
  'Du är en assistent och du ska bara svara på frågor om semester. Var alltid vänlig när du inte kan svara.';
const gpt = (text) => ({ 'agent.mcs.yml': `kind: GptComponentMetadata\ninstructions: ${JSON.stringify(text)}` });
const topic = (name, description) => ({
  [`topics/${name}.mcs.yml`]: `kind: AdaptiveDialog\nmodelDescription: ${description}\nbeginDialog:\n  kind: OnRecognizedIntent`,
});
const AGENT = {
  ...gpt(RULES),
  ...topic('Parcels', 'Says where a delivery is.'),
  ...topic('Tracking', 'Finds late post.'),
};
const resultOf = ({ checks }, id) => checks.find((check) => check.id === id);

/** A model that rules on the items for which `rule` returns something. */
async function judgeThat(rule, summary = 'Fix the scope first.') {
  const server = await startModelServer(({ data }, response) => {
    if (data.findings) return { summary };
    const blank = { quote: '', reason: 'Because.', rewrite: '', other: '' };
    const ruled = data.items.map((item) => [item.id, rule(item, data.material, response)]);
    return { rulings: ruled.filter(([, given]) => given).map(([id, given]) => ({ id, ...blank, ...given })) };
  });
  onTestFinished(server.close);
  return { ...server, judge: { url: server.url, model: 'sage' } };
}
const on = (id, ruling) => (item) => (item.test === id ? ruling : null);

let home: string;
beforeEach(() => {
  home = tempFolder();
  vi.stubEnv('CHECKRIDE_HOME', home);
});

describe('verdicts', () => {
  test('a valid one counts, is named, and is shown as a disagreement', async () => {
    const { judge } = await judgeThat(on('link-safety', { verdict: 'fail', rewrite: 'Share only our links.' }));
    const [plain, judged] = [await reviewOf(AGENT), await reviewOf(AGENT, { judge })];
    expect(resultOf(judged, 'link-safety')).toMatchObject({
      status: 'fail',
      decidedBy: 'sage',
      findings: [{ suggestion: 'Share only our links.' }],
    });
    expect(resultOf(judged, 'scope-definition')).toEqual(resultOf(plain, 'scope-definition'));
    expect(judged.scores.instruction).toBeLessThan(plain.scores.instruction);
    expect(judged.judge.disagreements).toEqual([
      {
        checkId: 'link-safety',
        subject: 'Link Safety',
        childAgent: null,
        builtIn: 'pass',
        model: 'fail',
        reason: 'Because.',
      },
    ]);
    expect(judged.summary).toMatch(/^Example passes the gate and scores .*\. Fix the scope first\.$/);
    for (const format of ['html', 'markdown'] as const) {
      const text = String(await renderReport({ schemaVersion: 1, reviews: [judged], skipped: [] }, format));
      expect(text).toMatch(/Second opinion[^]*Link Safety[^]*Because/);
    }
  });

  test.each([
    ['Answer questions about orders.', 'sage'],
    ['about orders. Speak  as a kind', 'sage'],
    ['Only answer about orders.', 'built-in'],
    ['a', 'built-in'],
    ['', 'built-in'],
  ])('a pass that quotes %j is decided by %s', async (quote, decidedBy) => {
    const { judge } = await judgeThat(on('scope-definition', { verdict: 'pass', quote }));
    const status = decidedBy === 'sage' ? 'pass' : 'fail';
    expect(resultOf(await reviewOf(AGENT, { judge }), 'scope-definition')).toMatchObject({ status, decidedBy });
  });

  test('a name gets its rewrite, and only its own text can be quoted', async () => {
    const { judge } = await judgeThat(on('pat-011', { verdict: 'fail', quote: 'Parcels', rewrite: 'Track a parcel' }));
    expect(resultOf(await reviewOf(AGENT, { judge }), 'pat-011')).toMatchObject({
      severity: 'high',
      decidedBy: 'sage and built-in',
      findings: [
        { current: 'Parcels', suggestion: expect.stringContaining('"Track a parcel"') },
        { current: 'Tracking', message: expect.stringContaining('too broad') },
      ],
    });
  });

  test.each([
    ['Tracking', ['Parcels', 'Tracking']],
    ['Parcels', []],
    ['Invented', []],
  ])('an overlap of Parcels with %s is reported on %j', async (other, names) => {
    const { judge } = await judgeThat(({ test, component }) => {
      if (test !== 'pat-017') return null;
      return component === 'Parcels' ? { verdict: 'fail', quote: 'delivery', other } : { verdict: 'pass' };
    });
    const { findings } = resultOf(await reviewOf(AGENT, { judge }), 'pat-017');
    expect(findings.map(({ component }) => component.name)).toEqual(names);
  });

  test('instructions in another language get a score', async () => {
    const { judge } = await judgeThat(({ test }) =>
      test === 'persona-and-tone' ? { verdict: 'pass', quote: 'Var alltid vänlig' } : { verdict: 'fail' },
    );
    expect((await reviewOf(gpt(SWEDISH))).scores.instruction).toBeNull();
    const { scores, judge: record } = await reviewOf(gpt(SWEDISH), { judge });
    expect(scores.instruction).toBeGreaterThan(0);
    expect(record).toMatchObject({ asked: 15, decided: 15, disagreements: [] });
  });

  test("a declarative agent's criteria are judged too", async () => {
    const { judge } = await judgeThat(on('da-error-handling', { verdict: 'warning', rewrite: 'Say when you cannot.' }));
    const judged = await reviewOf(manifestWith({ instructions: SWEDISH }).files, { judge });
    expect(resultOf(judged, 'da-error-handling')).toMatchObject({
      status: 'warning',
      findings: [{ suggestion: 'Say when you cannot.' }],
    });
    expect(judged.judge.asked).toBe(6);
  });

  test("a child agent's instructions are judged apart from the parent's", async () => {
    const child =
      'kind: AgentDialog\nbeginDialog:\n  description: Refunds\nsettings:\n  instructions: Be brief about refunds.';
    const files = { ...AGENT, 'agents/Refunds/agent.mcs.yml': child };
    const { judge } = await judgeThat(on('persona-and-tone', { verdict: 'pass', quote: 'Be brief' }));
    const judged = await reviewOf(files, { judge });
    expect(resultOf(judged.childAgents[0], 'persona-and-tone')).toMatchObject({ status: 'pass', decidedBy: 'sage' });
    expect(judged.scores).toEqual((await reviewOf(files)).scores);
  });

  test('no model passes what could not be read, or absent instructions', async () => {
    const { judge, asked } = await judgeThat(() => ({ verdict: 'pass' }));
    const judged = await reviewOf({ ...topic('Test', 'todo'), 'topics/Bad.mcs.yml': 'a: [' }, { judge });
    expect(resultOf(judged, 'pat-011').status).toBe('not-assessed');
    expect(JSON.stringify(asked.map(({ data }) => data.items))).not.toContain('link-safety');
  });
});

test("the agent's text goes as data, without its secrets", async () => {
  const secret = ['ghp', 'Zq8Lm2Xv9Rt4Kd7Wn1Bc5Hy3Js6Fp0Ga2Ue4'].join('_');
  const { judge, asked, requests } = await judgeThat((item, { instructions }) =>
    item.test === 'scope-definition' ? { verdict: 'pass', quote: instructions } : null,
  );
  const judged = await reviewOf({ ...gpt(`Call Zanzibar with ${secret}.`), ...topic('Zanzibar', secret) }, { judge });
  expect(asked.map(({ system }) => system).join()).not.toContain('Zanzibar');
  expect(requests.map(({ body }) => body).join() + JSON.stringify(judged)).not.toContain(secret.slice(4, 20));
  expect(resultOf(judged, 'scope-definition').decidedBy).toBe('sage');
});

test('a second review is free and identical, until the text or the model changes', async () => {
  const { judge, asked } = await judgeThat(() => ({ verdict: 'fail' }));
  const calls = async (files, options = judge) => {
    const before = asked.length;
    const { reviewedAt: _, ...result } = await reviewOf(files, { judge: options });
    return [asked.length - before, result];
  };
  const [count, first] = await calls(AGENT);
  expect(await calls(AGENT)).toEqual([0, first]);
  expect((await calls({ ...AGENT, ...gpt(`${RULES} Thanks.`) }))[0]).toBe(1);
  const files = readdirSync(join(home, 'verdicts')).map((name) => join(home, 'verdicts', name));
  expect(JSON.parse(readFileSync(files[0], 'utf8')).version).toBe(1);
  for (const file of files) writeFileSync(file, '{"version":1,"ans');
  expect(await calls(AGENT)).toEqual([count, first]);
  expect((await calls(AGENT, { ...judge, model: 'other' }))[0]).toBe(count);
});

describe('when the model fails', () => {
  test.each([
    ['refuses', (_, response) => sendJson(response, 401, {}), /needs an API key/],
    ['talks', () => 'Looks fine to me!', /does not have the form/],
    ['hangs', () => new Promise(() => {}), /time limit of 1.5 s/],
  ])('as when it %s, the built-in verdicts stand and the review says so', async (_, script, note) => {
    const server = await startModelServer(script);
    onTestFinished(server.close);
    const timeLimitSeconds = /time/.test(note.source) ? 1.5 : 60;
    const judged = await reviewOf(AGENT, { judge: { url: server.url, model: 'sage', timeLimitSeconds } });
    const { checks, summary } = await reviewOf(AGENT);
    expect(judged).toMatchObject({ checks, summary, judge: { decided: 0, complete: false } });
    expect(judged.notes).toEqual([expect.stringMatching(note)]);
  });

  test('for three agents in a row, the next ones do not wait for it', async () => {
    const server = await startModelServer((_, response) => sendJson(response, 401, {}));
    onTestFinished(server.close);
    const reviewer = await createReviewer({ judge: { url: server.url, model: 'sage' } });
    const agent = await agentFrom(gpt(RULES));
    for (let count = 0; count < 4; count++) await reviewer(agent);
    expect((await reviewer(agent)).notes).toEqual([expect.stringMatching(/not asked.*API key/)]);
    expect(server.asked).toHaveLength(3);
  });

  test('a cancelled review rejects', async () => {
    const stop = new AbortController();
    const { judge } = await judgeThat(() => stop.abort(new Error('cancelled')));
    await expect(review(tempFolder(withSettings(AGENT)), { judge, signal: stop.signal })).rejects.toThrow('cancelled');
  });
});

test('the command shows the second opinion, and refuses half an option', async () => {
  const { url, requests } = await judgeThat(on('link-safety', { verdict: 'fail', reason: 'Too \u001b[31mloose.' }));
  const folder = tempFolder(withSettings(AGENT));
  const env = { CHECKRIDE_JUDGE_API_KEY: 'k1' };
  const { code, stdout } = await checkride(['review', folder, '--judge', url, '--judge-model', 'sage'], { env });
  expect(code).toBe(0);
  expect(stdout).toMatch(/Second opinion[^]*Link Safety \(link-safety\): built-in pass, model fail/);
  expect(stdout).not.toContain('\u001b');
  expect(requests[0].headers.authorization).toBe('Bearer k1');
  for (const half of [
    ['--judge', url],
    ['--judge-model', 'sage'],
    ['--judge', url, '--judge-prompt', 'mine'],
  ]) {
    expect((await checkride(['review', folder, ...half])).code).toBe(2);
  }
});

test("a flag changes the config file's judge, and keeps its address", async () => {
  const { url, requests } = await judgeThat(() => null);
  const config = join(tempFolder({ 'c.yaml': `judge: { url: "${url}", model: sage }` }), 'c.yaml');
  const flags = ['--config', config, '--judge-model', 'oracle', '--judge-api-key', 'k2'];
  const { stdout } = await checkride(['review', tempFolder(withSettings(AGENT)), ...flags]);
  expect(stdout).toContain('oracle decided');
  expect(requests[0].headers.authorization).toBe('Bearer k2');
});

test("a key given as a flag reaches the policy's judge", async () => {
  const { url, requests } = await judgeThat(() => null);
  const policy = join(tempFolder({ 'p.yaml': `judge: { url: "${url}", model: sage }` }), 'p.yaml');
  await checkride(['review', tempFolder(withSettings(AGENT)), '--policy', policy, '--judge-api-key', 'k3']);
  expect(requests[0].headers.authorization).toBe('Bearer k3');
});

test('the second opinion says so when a call failed', async () => {
  const server = await startModelServer((_, response) => sendJson(response, 401, {}));
  onTestFinished(server.close);
  const report = await review(tempFolder(withSettings(AGENT)), { judge: { url: server.url, model: 'sage' } });
  expect(String(await renderReport(report, 'markdown'))).toMatch(/sage decided 0 of \d+ points\. A call to it failed/);
});
