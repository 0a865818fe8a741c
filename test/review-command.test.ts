import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WORDING_TO_ADD } from '../src/checks/criteria/wording-to-add.js';
import { review } from '../src/index.js';
import { LANGUAGES } from '../src/language/detect.js';
import { withSettings, zipOf } from './support/agents.js';
import { checkride, tempFolder } from './support/cli.js';

const ESCAPE = '\u001B';
const GOOD = 'examples/helpdesk';
const FLAWED = 'examples/expense-bot';

test('the good example passes, with the verdict first and no colour in a pipe', async () => {
  const { code, stdout, stderr } = await checkride(['review', GOOD]);
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^\nPASS {2}IT Helpdesk\n +Score \d+\/100 Excellent/);
  expect(stdout).toContain('topics/GuestWifi.mcs.yml:1:1');
  expect(stdout).not.toContain(ESCAPE);
});

test('many agents make one table, and one failing gate makes the exit code 1', async () => {
  const { code, stdout } = await checkride(['review', GOOD, FLAWED, '--min-score', '60']);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^FAIL +Expense Bot +\d+/m);
  expect(stdout).toContain('2 agents: 1 passed, 1 failed.');
});

test('an unreadable input gets one line and exit code 3, and the others are still reported', async () => {
  const { code, stdout, stderr } = await checkride(['review', 'nowhere.zip', GOOD, '--format', 'json']);
  expect([code, stderr]).toEqual([3, 'checkride: nowhere.zip: no such file or folder\n']);
  expect(JSON.parse(stdout)).toMatchObject({
    reviews: [{ agent: { input: GOOD } }],
    skipped: [{ input: 'nowhere.zip' }],
  });
});

test('a collection is no failure beside an agent, but alone it is no agent', async () => {
  const zip = zipOf({ 'botcomponentcollections/c/botcomponentcollection.xml': '<botcomponentcollection/>' });
  const collection = join(tempFolder({ 'c.zip': zip }), 'c.zip');
  expect((await checkride(['review', collection, GOOD])).code).toBe(0);
  expect((await checkride(['review', collection])).code).toBe(3);
});

test.each([[['review']], [['review', GOOD, '--min-score', 'high']], [['explain', 'pat-999']]])(
  '%j exits 2',
  async (args) => {
    expect(await checkride(args)).toMatchObject({ code: 2, stdout: '' });
  },
);

test("control characters in an agent's text never reach the terminal", async () => {
  const topic = 'mcs.metadata:\n  componentName: "A\\e[2J\\x9bB"\nbeginDialog:\n  kind: OnRecognizedIntent\n';
  const { stdout } = await checkride(['review', tempFolder(withSettings({ 'topics/A.mcs.yml': topic }))]);
  expect(stdout).toContain('A\uFFFD[2J\uFFFDB');
  expect(stdout).not.toContain(ESCAPE);
});

test('checks lists the catalogue and explain shows one check', async () => {
  expect((await checkride(['checks'])).stdout).toMatch(/pat-002 +high +Missing Model Description/);
  expect((await checkride(['explain', 'PAT-002'])).stdout).toMatch(
    /Why it matters[^]+Fails[^]+Passes[^]+learn\.microsoft\.com/,
  );
});

test('the library picks an agent by either name, and names those it found otherwise', async () => {
  const picked = async (agent) => (await review([GOOD, FLAWED], { agent })).reviews.map((result) => result.agent.id);
  expect(await picked('it helpdesk')).toEqual(['cr_helpdesk']);
  expect(await picked('cr_expenses')).toEqual(['cr_expenses']);
  await expect(picked('Payroll')).rejects.toThrow('found "IT Helpdesk", "Expense Bot"');
});

test('two reviews of one input differ only in their time', async () => {
  const once = async () => ({ ...(await review(FLAWED)).reviews[0], reviewedAt: '' });
  expect(await once()).toEqual(await once());
});

test('the command, which loads a language on demand, reads each as the library does', async () => {
  const folder = tempFolder(
    Object.fromEntries(
      LANGUAGES.map((language) => [`${language}.md`, Object.values(WORDING_TO_ADD[language]).join('\n')]),
    ),
  );
  const paths = LANGUAGES.map((language) => join(folder, `${language}.md`));
  const verdicts = ({ reviews }) =>
    reviews.map(({ checks }) => checks.map(({ status, evidence }) => ({ status, evidence })));
  const { stdout } = await checkride(['review', ...paths, '--format', 'json']);
  expect(verdicts(JSON.parse(stdout))).toEqual(verdicts(await review(paths)));
});

test('many agents, shared among threads, come back in order and as each would alone', async () => {
  const agent = (index) => [
    `agents/${1000 + index}/agent.mcs.yml`,
    `displayName: Agent ${index}\nkind: GptComponentMetadata\ninstructions: Answer questions about dish ${index}.`,
  ];
  const cwd = tempFolder({
    ...Object.fromEntries(Array.from({ length: 400 }, (_, index) => agent(index))),
    'agents/bad.zip': 'no',
  });
  const reportOf = async (...args) =>
    JSON.parse((await checkride(['review', 'agents', '--format', 'json', ...args], { cwd })).stdout);
  const [all, one] = [await reportOf(), await reportOf('--agent', 'Agent 399')];
  expect(all.reviews.map((review) => review.agent.name)).toEqual(
    Array.from({ length: 400 }, (_, index) => `Agent ${index}`),
  );
  expect({ ...all.reviews[399], reviewedAt: 0 }).toEqual({ ...one.reviews[0], reviewedAt: 0 });
  expect(all.skipped).toMatchObject([{ reason: expect.stringContaining('bad.zip') }]);
});

test.each([
  ['terminal', /^\nNOT ASSESSED {2}ohje\n/],
  ['markdown', /Not assessed[\s\S]*ohje was not assessed/],
  ['junit', /name="Gate"[^>]*>\s*<skipped/],
])('instructions in an unknown language are not headlined as a pass in %s', async (format, headline) => {
  const text =
    'Olet avulias avustaja. Vastaa aina kohteliaasti asiakkaiden kysymyksiin. Älä koskaan keksi tietoja itse.';
  const { code, stdout } = await checkride([
    'review',
    join(tempFolder({ 'ohje.txt': text }), 'ohje.txt'),
    '--format',
    format,
  ]);
  expect(code).toBe(0);
  expect(stdout).toMatch(headline);
  expect(stdout).not.toMatch(/PASS|asses the gate/);
});

test('an empty topic file is named in a note', async () => {
  const folder = tempFolder({ 'agent.mcs.yml': 'instructions: Help.', 'topics/Lost.mcs.yml': '\r\n' });
  expect((await checkride(['review', folder])).stdout).toContain('topics/Lost.mcs.yml is empty');
});

test('a wildcard that the shell left alone gets advice', async () => {
  const { code, stderr } = await checkride(['review', 'exports\\*.zip']);
  expect([code, stderr]).toEqual([3, expect.stringContaining('wildcards are not expanded; name the folder')]);
});

test('a closed stderr leaves the exit code as it is', async () => {
  const child = spawn(process.execPath, ['dist/checkride.cjs', 'review', 'absent.zip']);
  child.stderr.destroy();
  expect((await once(child, 'exit'))[0]).toBe(3);
});
