import { accessSync, constants, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

const PATIENCE_MS = 60_000;
const MOST_TAB_STOPS = 40;

function isProgram(path: string) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function launchChromium() {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find(isProgram);
  if (!executablePath) throw new Error('Install chromium, or set CHROMIUM to the path of a Chrome or Edge.');
  return chromium.launch({ executablePath });
}

/** A new user's tab. The test fails if the page throws, breaks its content policy or calls another site. */
export async function openPage(browser: Browser, link: string, signIn?: { issuer: string; name: string }) {
  const context = await browser.newContext({
    baseURL: new URL(link).origin,
    viewport: { width: 1366, height: 860 },
    extraHTTPHeaders: signIn && { 'x-sign-in-as': signIn.name },
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const origins = [new URL(link).origin, signIn?.issuer];
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => !origins.includes(new URL(request.url()).origin) && faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(link);
  return page;
}

/** Runs axe on what is on the screen, in the light theme and in the dark. */
export async function expectAccessible(page: Page) {
  // Fluent UI gives the page back to screen readers a moment after a dialog has gone.
  await page.locator('[role=dialog], #root:not([aria-hidden])').first().waitFor();
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[style*="${colorScheme}"]`).waitFor();
    await page.evaluate(() => {
      const finite = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
      return Promise.allSettled(finite.map(({ finished }) => finished));
    });
    // Fluent UI's focus sentinels are hidden and focusable on purpose.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().exclude('[data-tabster-dummy]').analyze();
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(faults, colorScheme).toEqual([]);
  }
}

/** `expect` for something on the page that may still be on its way. */
export function eventually<Value>(read: () => Promise<Value>) {
  return expect.poll(read, { timeout: PATIENCE_MS });
}

const hasFocus = (control: Locator) => control.evaluate((element) => element === document.activeElement);

export function expectFocus(control: Locator) {
  return eventually(() => hasFocus(control)).toBe(true);
}

export async function tabTo(control: Locator, key = 'Tab') {
  for (let presses = 0; !(await hasFocus(control)); presses++) {
    if (presses === MOST_TAB_STOPS) throw new Error(`${key} does not reach ${String(control)}`);
    await control.page().keyboard.press(key);
  }
}

export async function downloadBy(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
