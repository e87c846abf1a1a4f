// Opens the built page in the Chromium on PATH, and does there what a player would.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

import { chromium } from 'playwright-core';

export const PAGE = new URL('../../build/web/broadside.html', import.meta.url);
export const GAMES = ['Word Breaker', 'Brick Out', 'Ghost Pirates'];

// Only a failure waits this long, so it can be generous to a busy machine.
const PATIENCE_MS = 60_000;

/** @param {string} path from the project's root */
export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const launch = () =>
  chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic'],
  });

/**
 * Asks until the answer satisfies `holds`, and returns that answer.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(answer: T) => unknown} holds
 */
export async function until(ask, holds) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(15)) {
    const answer = await ask();
    if (holds(answer)) return answer;
    if (Date.now() > deadline) assert.fail(`${holds} is not true of ${JSON.stringify(answer)}`);
  }
}

export class Player {
  /** @param {import('playwright-core').Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
  }

  /**
   * In a new tab.
   * @param {import('playwright-core').BrowserContext} context
   */
  static async visit(context, address = PAGE.href) {
    const player = new Player(await context.newPage());
    await player.page.goto(address);
    await player.hears(/./);
    return player;
  }

  async reload() {
    await this.page.reload();
    await this.hears(/^Broadside/);
  }

  /**
   * Waits until a screen reader is told this.
   * @param {RegExp | string} words
   */
  hears(words) {
    return until(
      async () => (await this.page.locator('#narration').textContent()) ?? '',
      (heard) => (typeof words === 'string' ? heard.includes(words) : words.test(heard)),
    );
  }

  /** @returns {Promise<any>} the game in play, as a bot sees it */
  observe() {
    return this.page.evaluate('broadside.observe()');
  }

  /** @param {(game: any) => unknown} holds */
  sees(holds) {
    return until(
      () => this.observe(),
      (game) => game && holds(game),
    );
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** @param {string} name */
  click(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  /**
   * Where a point of the field is on the page.
   * @param {number} x
   * @param {number} y
   */
  async place(x, y) {
    const box = await this.page.locator('canvas').boundingBox();
    assert(box);
    return { x: box.x + (x * box.width) / 800, y: box.y + (y * box.height) / 600 };
  }

  /**
   * @param {number} x on the field
   * @param {number} y
   */
  async tap(x, y) {
    const at = await this.place(x, y);
    await this.page.touchscreen.tap(at.x, at.y);
  }

  /**
   * @param {number} x on the field
   * @param {number} y
   */
  async clickAt(x, y) {
    const at = await this.place(x, y);
    await this.page.mouse.click(at.x, at.y);
  }

  /**
   * From the launcher of a player who has not played it, who is offered arcade rules.
   * @param {string} game
   */
  async start(game, rules = 'arcade') {
    await this.press(...Array(GAMES.indexOf(game)).fill('ArrowRight'), 'Enter');
    if (rules === 'classic') {
      await this.clickAt(700, 116);
      await this.hears('Rules Classic');
    }
    await this.clickAt(570, 560);
    return this.sees((seen) => seen.rules === rules);
  }

  /** @param {string} text */
  async enterText(text) {
    await this.click('Your text');
    await this.page.getByLabel('Any text').fill(text);
    await this.click('Play this text');
  }

  /** @param {string} text */
  async playText(text) {
    await this.enterText(text);
    await this.hears('Word Breaker: Play');
    await this.press('Enter');
    return this.sees((game) => game.game === 'words');
  }

  /**
   * @param {string} name
   * @param {string | Buffer} content
   */
  async pickFile(name, content) {
    await this.click('Your text');
    const file = { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
    await this.page.getByLabel('Open a file').setInputFiles(file);
  }

  async pause() {
    await this.press('Escape');
    await this.hears('Paused');
    return this.observe();
  }

  /** From the launcher, the one unfinished game of Word Breaker. */
  async resume() {
    await this.press('ArrowDown');
    await this.hears('Continue');
    await this.press('Enter');
    await this.hears('Paused');
    return this.observe();
  }

  /** The link, which is empty if there is none, the note on it, and all that the dialog says. */
  async share() {
    await this.click('Share');
    const note = await this.page.locator('#link-note:not(:empty)').innerText();
    const link = await this.page.getByLabel('Challenge link', { exact: true }).inputValue();
    const dialog = await this.page.locator('#share').innerText();
    await this.click('Close');
    return { link, note, dialog };
  }

  async download() {
    await this.click('Share');
    const arriving = this.page.waitForEvent('download');
    await this.click('Download the recording');
    const path = await (await arriving).path();
    await this.click('Close');
    return { path, text: readFileSync(path, 'utf8') };
  }
}
