// One Chromium for a file of tests, and a new profile for each test.

import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';

import { launchChromium } from '../drivers/chromium.js';

/** @import { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core' */

export const PHONE = {
  viewport: { width: 390, height: 720 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** @type {Browser} */
let browser;
before(async () => void (browser = await launchChromium()));
after(() => browser.close());

/**
 * A test that also fails if the console has an error or a warning, or if a page asks for anything
 * beyond itself.
 * @param {string} name
 * @param {(context: BrowserContext) => Promise<void>} body
 * @param {BrowserContextOptions} options
 */
export function browserTest(name, body, options = {}) {
  test(name, async (t) => {
    const context = await browser.newContext({ viewport: { width: 876, height: 600 }, ...options });
    t.after(() => context.close());
    /** @type {string[]} */
    const faults = [];
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) faults.push(message.text());
    });
    context.on('request', (request) => {
      const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!isOwn) faults.push(`a request for ${request.url()}`);
    });
    try {
      await body(context);
    } finally {
      assert.deepEqual(faults, []);
    }
  });
}
