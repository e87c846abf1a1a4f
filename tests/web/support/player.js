// Opens the built page in a tab of Chromium, and does there what a player would.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

import { PAGE } from './page.js';
import { PATIENCE_MS, until } from './until.js';

export const GAMES = ['Word Breaker', 'Brick Out', 'Ghost Pirates'];

// A second press this soon and this near is dropped as half of a double click.
const DOUBLE_CLICK = { ms: 450, pixels: 40 };

export class Player {
  #lastPress = { x: 0, y: 0, time: 0 };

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
    await player.hears(/\S/);
    return player;
  }

  async reload() {
    await this.page.reload();
    await this.reaches('Broadside');
  }

  /**
   * Waits until a screen reader is told this unasked.
   * @param {RegExp | string} words
   */
  hears(words) {
    return until(
      async () => (await this.page.locator('#notice, #narration').allTextContents()).join('\n'),
      (heard) => (typeof words === 'string' ? heard.includes(words) : words.test(heard)),
    );
  }

  /**
   * Waits for the screen with this title.
   * @param {string} title
   */
  reaches(title) {
    return until(
      () => this.page.title(),
      (shown) => shown === title && this.page.url() !== 'about:blank',
    ).then(() => this.page.locator('#outline [tabindex]').first().waitFor({ state: 'attached' }));
  }

  /**
   * Waits until the control with the focus has this name and value.
   * @param {RegExp} words
   */
  isOn(words) {
    const read = () =>
      `${document.activeElement?.ariaLabel} ${document.activeElement?.ariaValueText ?? ''}`.trim();
    return until(
      () => this.page.evaluate(read),
      (name) => words.test(name),
    );
  }

  /**
   * Waits until a stepper shows this value.
   * @param {string} name
   * @param {string} value
   */
  reads(name, value) {
    return until(
      () => this.control(name, 'slider').getAttribute('aria-valuetext'),
      (shown) => shown === value,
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

  /**
   * By its name, which may go on after a comma. A dialog hides those behind it.
   * @param {string} name
   * @param {'button' | 'switch' | 'slider' | 'textbox'} role
   */
  control(name, role = 'button') {
    const holder = this.page.locator('dialog[open], body:not(:has(dialog[open])) > main');
    return holder.getByRole(role, { name: new RegExp(`^${name}(,|$)`) }).first();
  }

  /**
   * @param {string} name
   * @param {'button' | 'switch' | 'textbox'} role
   * @param {'click' | 'tap'} how
   */
  async click(name, role = 'button', how = 'click') {
    const control = this.control(name, role);
    await control.scrollIntoViewIfNeeded();
    const box = await control.boundingBox();
    assert(box);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const last = this.#lastPress;
    if (Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK.pixels) {
      await sleep(Math.max(0, last.time + DOUBLE_CLICK.ms - Date.now()));
    }
    await control[how]();
    this.#lastPress = { x, y, time: Date.now() };
  }

  /**
   * @param {string} name
   * @param {'button' | 'switch' | 'textbox'} role
   */
  tap(name, role = 'button') {
    return this.click(name, role, 'tap');
  }

  /**
   * As a screen reader does it, with no pointer.
   * @param {string} name
   * @param {'button' | 'switch'} role
   */
  async choose(name, role = 'button') {
    await this.control(name, role).evaluate((/** @type {HTMLElement} */ it) => it.click());
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /**
   * Where a point of the field is on the page.
   * @param {number} x
   * @param {number} y
   * @returns {Promise<{x: number, y: number}>}
   */
  place(x, y) {
    return this.page.evaluate(`broadside.place({ x: ${x}, y: ${y} })`);
  }

  /**
   * @param {number} x on the field
   * @param {number} y
   */
  async tapField(x, y) {
    const at = await this.place(x, y);
    await this.page.touchscreen.tap(at.x, at.y);
  }

  /**
   * From the launcher of a player who has not played it, who is offered arcade rules.
   * @param {string} game
   */
  async start(game, rules = 'arcade') {
    await this.choose(game);
    if (rules === 'classic') await this.choose('Classic', 'switch');
    await this.choose('Play');
    return this.sees((seen) => seen.rules === rules);
  }

  /**
   * Pastes it onto whatever is on screen.
   * @param {string} text
   */
  enterText(text) {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  }

  /** Starts the game whose set-up is showing, or about to. */
  async playWhatIsSetUp(title = 'Word Breaker') {
    await this.reaches(title);
    await this.isOn(/^Play$/);
    await this.press('Enter');
    await until(
      () => this.page.title(),
      (shown) => shown !== title,
    );
    return this.observe();
  }

  /** @param {string} text */
  async playText(text) {
    await this.enterText(text);
    return this.playWhatIsSetUp();
  }

  /**
   * Answers the file picker that a button opens.
   * @param {string} name
   * @param {string | Buffer} content
   */
  async pickFile(name, content, button = 'Open a file') {
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.click(button),
    ]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  /**
   * Drops it onto whatever is on screen.
   * @param {string} name
   * @param {string | Buffer} content
   */
  dropFile(name, content) {
    return this.page.evaluate(
      ([called, base64]) => {
        const dataTransfer = new DataTransfer();
        const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], called));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [name, Buffer.from(content).toString('base64')],
    );
  }

  /** Returns the game once its ball is in flight. */
  async serve() {
    await this.press('Space');
    return this.sees((game) => game.status === 'playing');
  }

  async pause() {
    await this.press('Escape');
    await this.reaches('Paused');
    return this.observe();
  }

  /** From the launcher, the one unfinished game of Word Breaker. */
  async resume() {
    await this.choose('Continue');
    await this.reaches('Paused');
    return this.observe();
  }

  /** A game in play is paused first, and stays so. */
  async openShare() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    if ((await this.control('Share').count()) === 0) await this.pause();
    await this.choose('Share');
  }

  /** The link, which is empty if there is none, the note on it, and all that the dialog says. */
  async share() {
    await this.openShare();
    const note = await this.page.locator('#link-note:not(:empty)').innerText();
    const link = await this.page.getByLabel('Challenge link', { exact: true }).inputValue();
    const dialog = await this.page.locator('#share').innerText();
    await this.choose('Close');
    return { link, note, dialog };
  }

  /**
   * The file that a button on screen downloads.
   * @param {string} button
   */
  async downloadBy(button) {
    const arriving = this.page.waitForEvent('download');
    await this.choose(button);
    return arriving;
  }

  /** The recording of the game on screen. */
  async download() {
    await this.openShare();
    const path = await (await this.downloadBy('Save the recording')).path();
    await this.choose('Close');
    return { path, text: readFileSync(path, 'utf8') };
  }
}
