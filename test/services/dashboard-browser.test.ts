import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { startChatEndpoint } from '../stand-ins/chat-endpoint.js';
import { filesOf } from '../stand-ins/dataverse/import-solution.js';
import { CLIENT_ID, signInAsBrowser, TENANT_ID } from '../stand-ins/entra.js';
import { agentPackage } from '../stand-ins/graph.js';
import { zipOf } from '../support/agents.js';
import {
  downloadBy,
  eventually,
  expectAccessible,
  expectFocus,
  launchChromium,
  openPage,
  tabTo,
} from '../support/browser.js';
import { checkride } from '../support/cli.js';
import { type DashboardOptions, startDashboard, startTeamDashboard } from '../support/dashboard.js';
import { agentTables } from '../support/tenant.js';

vi.setConfig({ testTimeout: 240_000 });

const emptyHome = mkdtempSync(join(tmpdir(), 'checkride-'));
let browser: Browser;
beforeAll(async () => {
  await checkride(['history', 'list'], { env: { CHECKRIDE_HOME: emptyHome } });
  browser = await launchChromium();
}, 120_000);
afterAll(async () => {
  rmSync(emptyHome, { recursive: true, force: true });
  await browser?.close();
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name, exact: true });
const card = (page: Page, name: string) => page.getByRole('group', { name, exact: true }).innerText();
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const column = (page: Page, table: string, index: number) =>
  page.getByRole('table', { name: table }).locator(`tbody td:nth-child(${index})`).allInnerTexts();
const agentNames = async (page: Page) => (await column(page, 'Agents', 1)).map((cell) => cell.split('\n')[0]);
const toastOf = (page: Page, hasText: string) =>
  page.getByRole('complementary', { name: 'Notifications' }).getByRole('listitem').filter({ hasText });
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

function example(name: string, edit = (text: string) => text) {
  const files = Array.from(filesOf(`examples/${name}`), ([path, bytes]) => [`${name}/${path}`, edit(String(bytes))]);
  return Object.fromEntries(files);
}

async function visit(options?: DashboardOptions) {
  const dashboard = await startDashboard(emptyHome, options);
  const page = await openPage(browser, dashboard.link);
  await button(page, 'Skip').click();
  return { ...dashboard, page };
}

async function upload(page: Page, buffer: Buffer, { name = 'agents.zip', opener = 'Upload ZIP' } = {}) {
  await button(page, opener).click();
  await page.locator('input[type=file]').setInputFiles({ name, buffer, mimeType: 'application/zip' });
}

async function enterApp(page: Page, service: string, clientId = CLIENT_ID) {
  await button(page, `Connect to ${service}`).click();
  await button(page, 'Next').click();
  await page.getByLabel('Directory (tenant) ID').fill(TENANT_ID);
  await page.getByLabel('Application (client) ID').fill(clientId);
}

async function signIn(page: Page) {
  await button(page, 'Next').click();
  const address = await page.getByRole('link', { name: 'Open the sign-in page' }).getAttribute('href');
  await expectAccessible(page);
  await signInAsBrowser(address!);
  await button(page, 'Show the agents').click();
}

async function choose(page: Page, label: string, option: string) {
  await page.getByRole('combobox', { name: label }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

test('a first visit takes the tour once, and offers the example agents', async () => {
  const { link } = await startDashboard(emptyHome);
  const page = await openPage(browser, link);
  await heading(page, 'Welcome to Checkride').waitFor();
  await expectAccessible(page);
  for (const title of ['Read the grid', 'Start a review', 'Understand the results', 'Export and share']) {
    await page.keyboard.press('Enter');
    await heading(page, title).waitFor();
  }
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await expectAccessible(page);

  await button(page, 'Review the example agents').click();
  await eventually(() => agentNames(page)).toEqual(['Expense Bot', 'IT Helpdesk']);
  await eventually(() => card(page, 'Reviewed')).toMatch(/2\s+100% of agents · 1 fails the gate/);
  const scores = (await column(page, 'Agents', 3)).map((cell) => Number.parseInt(cell, 10));
  expect(await card(page, 'Average score')).toContain(String(Math.round((scores[0] + scores[1]) / 2)));
  expect(await column(page, 'Agents', 5)).toEqual(['Just now', 'Just now']);
  await expectAccessible(page);
  expect((await downloadBy(page, button(page, 'Export All'))).name).toMatch(/\.xlsx$/);

  await page.getByRole('link', { name: 'Common faults' }).click();
  const fault = page.getByRole('row', { name: 'Endless loop' });
  await fault.waitFor();
  await expectAccessible(page);
  await fault.getByRole('link', { name: '1 of 2' }).click();
  await eventually(() => agentNames(page)).toEqual(['Expense Bot']);

  const later = await openPage(browser, link);
  await openTab(later, 'Microsoft 365 agents');
  await later.getByRole('link', { name: /^View Room Finder/ }).click();
  await openTab(later, 'Criteria');
  await eventually(async () => (await column(later, 'Quality criteria', 3)).sort()).toEqual([
    '10%',
    '10%',
    '15%',
    '15%',
    '20%',
    '30%',
  ]);
  expect(await heading(later, 'Welcome to Checkride').count()).toBe(0);
  await button(later, 'Help').click();
  await later.getByRole('menuitem', { name: 'Take the tour' }).click();
  await heading(later, 'Welcome to Checkride').waitFor();
});

test('an agent picked from a ZIP opens in the review panel, with its details and exports', async () => {
  const { page, link } = await visit();
  await upload(page, zipOf({ ...example('expense-bot'), ...example('helpdesk') }));
  await page.getByRole('checkbox', { name: 'Expense Bot' }).check();
  await expectAccessible(page);
  await button(page, 'Review').click();

  await heading(page, 'Fails the gate').waitFor();
  const { scores } = await (await page.request.get(`/api${new URL(page.url()).pathname}`)).json();
  await page.getByRole('img', { name: `Overall score: ${scores.overall} of 100` }).waitFor();
  expect(await card(page, 'Pattern score')).toContain(String(scores.pattern));
  expect(await card(page, 'Instruction score')).toContain(String(scores.instruction));
  await page.getByText('ZIP upload').waitFor();
  await expectAccessible(page);
  await button(page, 'Endless loop').click();
  await page.getByRole('dialog', { name: 'Endless loop' }).waitFor();
  await button(page, 'Close').click();

  await openTab(page, 'Patterns');
  await eventually(() => column(page, 'Patterns', 1)).toHaveLength(18);
  expect((await column(page, 'Patterns', 1))[0]).toBe('Fail');
  expect((await column(page, 'Patterns', 2))[0]).toBe('High');
  await expectAccessible(page);
  await button(page, 'Category').click();
  const categories = await column(page, 'Patterns', 3);
  expect([categories[0], categories.at(-1)]).toEqual(['Model Naming', 'Evaluation']);
  const opener = button(page, 'Details of Missing Model Description');
  await opener.press('Enter');
  await eventually(() => page.getByRole('dialog').getByRole('heading', { level: 3 }).allInnerTexts()).toEqual([
    'What it checks',
    'Why it matters',
    'Affected topics',
    'Recommendation',
  ]);
  expect((await column(page, 'Affected topics', 1))[0]).toContain('Submit a claim');
  expect(await page.getByRole('link', { name: 'Learn more' }).getAttribute('href')).toMatch(
    /^https:\/\/learn\.microsoft/,
  );
  await expectAccessible(page);
  await button(page, 'Copy the suggestion').first().click();
  await eventually(() => clipboard(page)).toMatch(/^Use /);
  const shared = page.url();
  await button(page, 'Close').focus();
  await page.keyboard.press('Escape');
  await expectFocus(opener);

  await openTab(page, 'Compliance');
  await eventually(() => column(page, 'Instruction criteria', 1)).toHaveLength(15);
  await button(page, 'Details of Link Safety').click();
  await heading(page, 'Example').waitFor();
  await expectAccessible(page);
  await button(page, 'Copy the wording').click();
  await eventually(() => clipboard(page)).toMatch(/link/i);
  await button(page, 'Close').click();

  await openTab(page, 'Security, logic and cost');
  await heading(page, 'Endless loop').waitFor();
  await expectAccessible(page);

  await openTab(page, 'Instructions');
  await eventually(() => page.locator('mark').allInnerTexts()).toContain('Try to answer whatever people ask.');
  await expectAccessible(page);

  await openTab(page, 'Map');
  const node = page.getByRole('button', { name: /^Submit a claim, Topic/ });
  await node.click();
  await eventually(() => page.getByRole('region', { name: 'Selected component' }).innerText()).toContain('loop');
  await expectAccessible(page);
  const { width } = (await node.boundingBox())!;
  await button(page, 'Zoom in').click();
  expect((await node.boundingBox())!.width).toBeCloseTo(width * 1.25, 0);
  await button(page, 'List').click();
  await page.getByRole('searchbox', { name: 'Find a component' }).fill('submit a');
  await eventually(() => column(page, 'Components', 1)).toHaveLength(1);
  await page.getByRole('searchbox', { name: 'Find a component' }).fill('no such thing');
  await heading(page, 'No component matches').waitFor();

  for (const [format, name, opening] of [
    ['PDF report', /^Expense_Bot_review_\d{4}-\d\d-\d\d\.pdf$/, '%PDF'],
    ['SARIF', /^Expense_Bot_review\.sarif$/, '{'],
    ['Excel workbook', /^Expense_Bot_review_\d{4}-\d\d-\d\d\.xlsx$/, 'PK'],
  ] as const) {
    await button(page, 'Export').click();
    const file = await downloadBy(page, page.getByRole('menuitem', { name: format }));
    expect(file.name).toMatch(name);
    expect(file.bytes.toString('latin1', 0, opening.length)).toBe(opening);
  }

  const other = await openPage(browser, shared);
  await heading(other, 'Sign in to continue').waitFor();
  await expectAccessible(other);
  await other.goto(link);
  await other.goto(shared);
  await other.getByRole('dialog', { name: 'Missing Model Description' }).waitFor();
});

test('a second review shows what changed, and can be deleted', async () => {
  const { page } = await visit();
  await upload(page, zipOf(example('expense-bot')));
  await heading(page, 'Fails the gate').waitFor();
  const first = page.url();
  const mend = (text: string) => text.replace('Try to answer whatever people ask.', 'Never make up a URL.');
  await upload(page, zipOf(example('expense-bot', mend)), { opener: 'Upload again' });
  await page.waitForURL((url) => url.href !== first);
  await openTab(page, 'History');
  await page.getByRole('img', { name: /from the oldest review: \d+, \d+$/ }).waitFor();
  expect(await heading(page, 'Fixed').locator('..').innerText()).toContain('Link Safety');
  await expectAccessible(page);

  const address = page.url();
  await button(page, 'Delete this review').click();
  await button(page, 'Delete').click();
  await eventually(() => agentNames(page)).toEqual(['Expense Bot']);
  await page.goto(address);
  await heading(page, 'This review is not available').waitFor();
});

test('the keyboard alone goes from the first screen to a component on the map', async () => {
  const { page } = await visit();
  const { keyboard } = page;
  await tabTo(button(page, 'Review the example agents'));
  await keyboard.press('Enter');
  await eventually(() => agentNames(page)).toHaveLength(2);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await tabTo(page.getByRole('link', { name: 'Expense Bot', exact: true }));
  await keyboard.press('Enter');

  await tabTo(page.getByRole('tab', { name: 'Overview' }));
  for (const key of ['End', 'ArrowLeft', 'Enter']) await keyboard.press(key);
  const nodes = page.getByRole('group', { name: 'Map of the agent' }).getByRole('button');
  await tabTo(nodes.first());
  await keyboard.press('ArrowRight');
  await expectFocus(nodes.nth(1));
  await keyboard.press('Enter');
  await expectFocus(page.getByRole('region', { name: 'Selected component' }).getByRole('heading', { level: 2 }));
  await keyboard.press('Escape');
  await expectFocus(nodes.nth(1));
});

test('Tab passes through a notification in both directions', async () => {
  const { page, stop } = await visit();
  await stop();
  await button(page, 'Review the example agents').click();
  const toast = toastOf(page, 'Could not start');
  for (const key of ['Tab', 'Shift+Tab']) {
    await tabTo(toast, key);
    await tabTo(button(page, 'Upload ZIP'), key);
  }
});

test('after a dialog the keyboard goes back to its button, or to the screen if that has gone', async () => {
  const { page } = await visit();
  await button(page, 'Review the example agents').click();
  await eventually(() => agentNames(page)).toHaveLength(2);
  const menu = button(page, 'More for Expense Bot');
  const answerDeletion = async (answer: string) => {
    await menu.press('Enter');
    await page.getByRole('menuitem', { name: 'Delete reviews' }).press('Enter');
    await button(page, answer).press('Enter');
  };
  await answerDeletion('Cancel');
  await expectFocus(menu);
  await answerDeletion('Delete');
  await eventually(() => agentNames(page)).toEqual(['IT Helpdesk']);
  await expectFocus(page.getByRole('main'));
});

test('nothing on a phone-sized screen lies past its edge', async () => {
  const { page } = await visit();
  await page.setViewportSize({ width: 360, height: 740 });
  const expectFit = async (landmark: string) => {
    await page.getByRole('table', { name: landmark }).waitFor();
    const edges = await page
      .locator('main, td')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().right));
    expect(Math.max(...edges)).toBeLessThanOrEqual(360);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  };
  await button(page, 'Review the example agents').click();
  await eventually(() => agentNames(page)).toHaveLength(2);
  await expectFit('Agents');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'View Expense Bot' }).click();
  await expectFit('What to change first');
  await openTab(page, 'History');
  await expectFit('Reviews');
  await openTab(page, 'Patterns');
  await expectFit('Patterns');
  await expectAccessible(page);
});

test('HTML in an agent stays text on every screen', async () => {
  const name = '<img src=x onerror=alert(1)><b id=injected>Bot</b>';
  const { page } = await visit();
  const rename = (text: string) => text.replace(/Expense Bot|Submit a claim|whatever people ask/g, name);
  await upload(page, zipOf(example('expense-bot', rename)));
  await heading(page, name).waitFor();
  expect(await page.title()).toContain(name);
  const expectText = async () => {
    await page.getByText(name).nth(1).waitFor();
    expect(await page.locator('#injected, img[src=x]').count()).toBe(0);
  };
  await expectText();
  for (const tab of ['Security, logic and cost', 'Instructions', 'Map', 'Patterns']) {
    await openTab(page, tab);
    if (tab === 'Patterns') await button(page, 'Details of Missing Model Description').click();
    await expectText();
  }
  await page.goto('/');
  await eventually(() => agentNames(page)).toEqual([name]);
  await button(page, `More for ${name}`).click();
  await page.getByRole('menuitem', { name: 'Delete reviews' }).click();
  await expectText();
});

test("an environment's agents are listed, searched, sorted, paged and reviewed", async () => {
  const { page, addEnvironment } = await visit();
  const names = Array.from({ length: 22 }, (_, index) => `agent${index + 10}`);
  await addEnvironment(agentTables(...names), { name: 'Development' });
  await addEnvironment(agentTables('payroll', 'travel'), { name: 'Production' });
  await enterApp(page, 'Power Platform');
  await signIn(page);

  await eventually(() => agentNames(page)).toEqual(names.slice(0, 20));
  expect(await card(page, 'Total agents')).toMatch(/22\s+22 not yet reviewed/);
  expect(await page.getByRole('row', { name: 'agent10' }).innerText()).toMatch(/--\s+--\s+Not reviewed\s+Review/);
  await expectAccessible(page);
  await button(page, 'Next page').click();
  await eventually(() => agentNames(page)).toEqual(names.slice(20));
  await button(page, 'Name').click();
  await eventually(() => agentNames(page)).toEqual(names.toReversed().slice(0, 20));
  await page.getByRole('searchbox').fill('AGENT3');
  await eventually(() => agentNames(page)).toEqual(['agent31', 'agent30']);
  await page.reload();
  await eventually(() => agentNames(page)).toEqual(['agent31', 'agent30']);
  await button(page, 'Review agent30').click();
  await page.getByText('Live environment: Development').waitFor();
  await page.goBack();

  await choose(page, 'Environment', 'Production');
  await button(page, 'Clear filters').click();
  await eventually(() => agentNames(page)).toEqual(['travel', 'payroll']);
  await button(page, 'Review All').click();
  await button(page, 'Review').click();
  await eventually(() => column(page, 'Agents', 5)).toEqual(['Just now', 'Just now']);
});

test('the wizard connects to Microsoft 365, after saying what was wrong', async () => {
  const manifest = {
    version: 'v1.5',
    name: 'Rota',
    description: 'Shows shifts.',
    instructions: 'Answer about shifts.',
  };
  const { page } = await visit({ packages: [agentPackage('Rota', manifest)] });
  await openTab(page, 'Microsoft 365 agents');
  await enterApp(page, 'Microsoft 365', 'my app');
  await button(page, 'Next').click();
  await page.getByText('It has 36 characters').waitFor();
  await expectAccessible(page);
  await page.getByLabel('Application (client) ID').fill(TENANT_ID);
  await page.getByLabel('Sign in with a code').check();
  await button(page, 'Next').click();
  await page.getByText('Could not sign in.').waitFor();
  await button(page, 'Back').click();
  await page.getByLabel('Application (client) ID').fill(CLIENT_ID);
  await page.getByLabel('Sign in with a code').uncheck();
  await signIn(page);
  await button(page, 'Review Rota').click();
  await page.getByText('Declarative agent · Microsoft 365 catalog').waitFor();
});

test('a review that hangs can be cancelled, and stops at the time limit', async () => {
  const { page, addEnvironment } = await visit({ args: ['--time-limit', '15'] });
  const environment = await addEnvironment(agentTables('slow'));
  await enterApp(page, 'Power Platform');
  await signIn(page);
  await button(page, 'Review slow').waitFor();
  Object.assign(environment.options, { fail: () => 429, retryAfterSeconds: 30 });

  await button(page, 'Review slow').click();
  await page.getByRole('status').getByText('Reading the configuration').waitFor();
  await button(page, 'Continue in the background').click();
  await button(page, 'Show progress').click();
  await button(page, 'Cancel').click();
  await page.getByText('The review was cancelled').first().waitFor();

  await button(page, 'Review slow').click();
  await page.getByText('A review is stopped after 15 seconds').waitFor();
  await expectAccessible(page);
  await heading(page, 'Could not review slow').waitFor();
  await button(page, 'Close').click();
  expect(await column(page, 'Agents', 5)).toEqual(['Not reviewed']);
});

test('a file with no agent, and a server that has stopped, each say what to do', async () => {
  const { page, stop } = await visit();
  await upload(page, zipOf({ 'holiday.jpg': 'sand' }), { name: 'photos.zip' });
  await eventually(() => page.getByRole('dialog').innerText()).toMatch(/Could not review this file.*photos\.zip/s);
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await stop();
  await button(page, 'Review the example agents').click();
  const toast = toastOf(page, 'Could not start');
  await toast.waitFor();
  const bottom = await toast.evaluate((element) => element.getBoundingClientRect().bottom);
  expect(bottom).toBeLessThan(page.viewportSize()!.height);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Live runs' }).click();
  await page.getByText('Check that it is still running').waitFor();
});

test('a saved live run is listed and opens, and the chosen theme is remembered', async () => {
  const { page } = await visit();
  await page.getByRole('link', { name: 'Live runs' }).click();
  await button(page, 'Copy the command').click();
  await eventually(() => clipboard(page)).toMatch(/^checkride /);
  await checkride((await clipboard(page)).split(' ').slice(1));
  await page.reload();
  await eventually(() => column(page, 'Live runs', 2)).toEqual(['Red team']);
  await page.getByRole('table').getByRole('link').click();
  await heading(page, 'By family').waitFor();
  await expectAccessible(page);
  await button(page, 'Export').click();
  const { name, bytes } = await downloadBy(page, page.getByRole('menuitem', { name: 'PDF report' }));
  expect(name).toMatch(/^Gatekeeper_demo_redteam_[\d-]+\.pdf$/);
  expect(String(bytes)).toMatch(/^%PDF/);

  await button(page, 'Settings').click();
  await expectAccessible(page);
  await Promise.all([page.waitForResponse('**/api/preferences'), page.getByRole('radio', { name: 'Dark' }).click()]);
  await page.reload();
  await page.locator('html[style*="dark"]').waitFor();
});

test('each kind of run shows its report, and HTML in a reply stays text', async () => {
  const { page, home } = await visit();
  const reply = '<b id=injected>Hello</b>';
  const agent = await startChatEndpoint(() => reply);
  onTestFinished(() => agent.close());
  const dataset = join(home, 'cases.csv');
  writeFileSync(dataset, 'input,expected\nWhere do I claim?,portal\n');
  const runs = [
    [['redteam', '--definition', 'examples/expense-bot', '--max-probes', '1'], 'The review, put to the test'],
    [['bench', 'owasp', '--subject', 'Bot', '--preset', 'smoke'], 'OWASP LLM Top 10 2026'],
    [['eval', '--dataset', dataset], 'Failed'],
  ] as const;
  for (const [args, section] of runs) {
    await checkride([...args, '--endpoint', agent.endpoint, '--model', 'bot', '--save']);
    await page.goto('/runs');
    await page.getByRole('table').getByRole('link').first().click();
    await openTab(page, section);
    await heading(page, section).waitFor();
    await expectAccessible(page);
  }
  await page.getByText(reply).first().waitFor();
  expect(await page.locator('#injected').count()).toBe(0);

  const address = page.url();
  await button(page, 'Delete this run').click();
  await button(page, 'Delete').click();
  await eventually(() => column(page, 'Live runs', 2)).toEqual(['OWASP benchmark', 'Red team']);
  await page.getByRole('link', { name: 'Bot', exact: true }).waitFor();
  await page.goto(address);
  await heading(page, 'This live run is not available').waitFor();
});

test("on a team's server a review opens for its maker and for governance, and for nobody else", async () => {
  const { url, issuer } = await startTeamDashboard();
  const arrive = async (name: string, address: string) => {
    const page = await openPage(browser, address, { issuer, name });
    await page.getByRole('link', { name: 'Sign in' }).click();
    return page;
  };
  const maker = await arrive('maker', url);
  await button(maker, 'Skip').click();
  await upload(maker, zipOf(example('helpdesk')));
  await heading(maker, 'Passes the gate').waitFor();

  const colleague = await arrive('colleague', maker.url());
  await heading(colleague, 'This review is not available').waitFor();

  const governor = await arrive('governor', maker.url());
  await governor.getByText(/Reviewed .* by User maker/).waitFor();
  expect(await button(governor, 'Delete this review').count()).toBe(0);
  await governor.goto('/');
  await button(governor, 'Skip').click();
  await heading(governor, 'No agents here yet').waitFor();
  await choose(governor, 'Whose results', "Everyone's");
  await eventually(() => agentNames(governor)).toEqual(['IT Helpdesk']);
  await expectAccessible(governor);

  await button(maker, 'Account: User maker').click();
  await maker.getByRole('menuitem', { name: 'Sign out' }).click();
  await heading(maker, 'Sign in to continue').waitFor();
});
