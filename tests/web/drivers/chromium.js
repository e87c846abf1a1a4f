// Drives the Chromium on PATH with a profile on disk, since a private window installs nothing.

import { chromium } from 'playwright-core';

import { PATIENCE_MS, onPath } from './programs.js';

/** A driver that also has Playwright's page, and the errors and warnings of its console. */
export async function startChromium() {
  // Given no folder, Playwright makes one and removes it.
  const context = await chromium.launchPersistentContext('', {
    executablePath: onPath('chromium'),
    args: ['--disable-gpu', '--disable-quic'],
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const [page] = context.pages();
  /** @type {string[]} */
  const faults = [];
  page.on('pageerror', (error) => faults.push(String(error.stack)));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) faults.push(message.text());
  });
  /** @type {import('./driver.js').Driver} */
  const driver = {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    press: (key) => page.keyboard.press(key),
    evaluate: (expression) => page.evaluate(expression),
    close: () => context.close(),
  };
  return { ...driver, page, faults };
}
