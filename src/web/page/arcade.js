// Runs the C++ arcade on the canvas: frames while anything moves, and none while nothing does.

import { element, field } from './elements.js';
import { Painter } from './paint/painter.js';
import { startReading } from './reader/client.js';
import { Speaker } from './speaker.js';
import { ThemeImages } from './paint/theme_images.js';
import * as unicode from './unicode.js';

// Describing a game lists all its bricks, and a listener cannot keep up with more anyway.
const DESCRIBE_EVERY_MS = 250;
const SEEDS = 1e9;

const room = element('room', HTMLElement);
const narration = element('narration', HTMLElement);

export class Arcade {
  speaker = new Speaker();

  #core;
  #page;
  #painter;
  #isFrameDue = false;
  /** @type {number | undefined} when the last frame was, if the picture is moving */
  #lastFrame;
  #lastDescribed = -Infinity;

  /**
   * @param {import('core').Core} core
   * @param {Pick<import('core').Browser, 'files' | 'setFullscreen' | 'askForText' | 'askForFile'>}
   *   services
   */
  constructor(core, services) {
    this.#core = core;
    this.#painter = new Painter(field, core.fitLine);
    this.#page = new core.Page({
      ...services,
      unicode,
      startReading,
      painter: this.#painter,
      speaker: this.speaker,
      prefersReducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
      useTheme: (images, sounds) => this.#useTheme(images, sounds),
      freshSeed: () => Math.floor(Math.random() * SEEDS),
    });
    addEventListener('resize', () => this.#fit());
    this.#watchDensity();
    // A phone may take a canvas's memory back.
    field.addEventListener('contextrestored', () => this.#fit());
  }

  /** For anything that may change the picture: a frame follows. */
  get page() {
    this.#askForFrame();
    return this.#page;
  }

  /**
   * @param {import('core').GestureKind} kind
   * @param {{text?: string, at?: import('core').Vec, isTouch?: boolean, seconds?: number}} details
   */
  send(kind, { text = '', at = { x: 0, y: 0 }, isTouch = false, seconds = 0 } = {}) {
    this.page.handle(this.#core.GestureKind[kind], text, at, isTouch, seconds);
  }

  /**
   * No more of it than tells the C++ that it is too long.
   * @param {File} file
   */
  read(file) {
    return file.slice(0, this.#core.maxFileBytes + 1).arrayBuffer();
  }

  /**
   * @param {import('core').ThemePart[]} images
   * @param {import('core').ThemePart[]} sounds
   */
  #useTheme(images, sounds) {
    this.#painter.images = new ThemeImages(images, () =>
      this.page.setSize(field.width, field.height),
    );
    this.speaker.useTheme(sounds);
    // Not at once, since the C++ is in the middle of a call.
    queueMicrotask(() => this.#fit());
  }

  // Moving to another screen changes the density but not the size.
  #watchDensity() {
    const refit = () => {
      this.#fit();
      this.#watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', refit, {
      once: true,
    });
  }

  // The largest field of whole device pixels that fits, so that the browser need not resample it.
  #fit() {
    const space = room.getBoundingClientRect();
    const fourth = Math.min(space.width / 4, space.height / 3) * devicePixelRatio;
    const [width, height] = [4, 3].map((side) => side * Math.max(1, Math.floor(fourth)));
    field.style.width = `${width / devicePixelRatio}px`;
    this.#painter.reset(width, height);
    this.page.setSize(width, height);
  }

  #askForFrame() {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame((now) => this.#runFrame(now));
  }

  /** @param {number} now in milliseconds */
  #runFrame(now) {
    this.#isFrameDue = false;
    // No time passes for the arcade while a still screen sleeps.
    const isMoving = this.#page.runFrame((now - (this.#lastFrame ?? now)) / 1000);
    this.#lastFrame = isMoving ? now : undefined;
    if (isMoving) this.#askForFrame();
    document.body.style.cursor = this.#page.cursor();
    if (isMoving && now - this.#lastDescribed < DESCRIBE_EVERY_MS) return;

    this.#lastDescribed = now;
    const [title, description] = [this.#page.title(), this.#page.describe()];
    if (document.title !== title) document.title = title;
    if (narration.textContent !== description) narration.textContent = description;
  }
}
