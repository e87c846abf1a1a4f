// Runs the C++ arcade on the canvas: frames while anything moves, and none while nothing does.

import { canvas } from './elements.js';
import { isTouched } from './input/in_hand.js';
import * as keys from './input/key_names.js';
import { Painter } from './paint/painter.js';
import * as ruler from './paint/ruler.js';
import { paintLetter, readPicture } from './paint/small_picture.js';
import { ThemeImages } from './paint/theme_images.js';
import { startReading } from './reader/client.js';
import * as zlib from './share/zlib.js';
import { Speaker } from './sound/speaker.js';
import * as languages from './text/languages.js';
import * as unicode from './text/unicode.js';
import { measureViewport, watchViewport } from './window/viewport.js';

/** @import { Browser, Core, GestureKind, ThemePart, Vec } from 'core' */

const SEEDS = 1e9;

export class Arcade {
  speaker = new Speaker();
  /** CSS pixels to a unit of the screen's. */
  unit = 1;

  #core;
  #page;
  #painter;
  #viewport = measureViewport();
  #isFrameDue = false;
  /** @type {number | undefined} when the last frame was, if the picture is moving */
  #lastFrame;
  #isPrompted = true;
  /** @type {((isPrompted: boolean) => void)[]} */
  #watchers = [];

  /**
   * @param {Core} core
   * @param {Pick<Browser, 'files' | 'setFullscreen' | 'askForText' | 'askForFile' | 'share'
   *   | 'checkRecording' | 'askForRecordings' | 'download' | 'copyText'>} services
   */
  constructor(core, services) {
    this.#core = core;
    this.#painter = new Painter(canvas, core.fitLine);
    this.#page = new core.Page({
      ...services,
      unicode,
      zlib,
      ruler,
      keys,
      languages,
      startReading,
      paintLetter,
      readPicture: (file, longestSide) =>
        readPicture(file.bytes, longestSide).then(
          (image) => this.page.takePicture(image),
          () => this.page.takePicture(null),
        ),
      painter: this.#painter,
      speaker: this.speaker,
      canFillScreen: document.fullscreenEnabled === true,
      isTouched: isTouched(),
      prefersReducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
      useTheme: (images, sounds) => this.#useTheme(images, sounds),
      freshSeed: () => Math.floor(Math.random() * SEEDS),
    });
    this.#startAfresh();
    watchViewport(() => this.#refit());
    // A phone may take a canvas's memory back.
    canvas.addEventListener('contextrestored', () => this.#startAfresh());
  }

  /** The C++ Page, for a call that may change the picture: a frame follows. */
  get page() {
    this.#isPrompted = true;
    this.#askForFrame();
    return this.#page;
  }

  /** The same Page, for a query: no frame follows. */
  get view() {
    return this.#page;
  }

  get isMoving() {
    return this.#lastFrame !== undefined;
  }

  /**
   * @param {GestureKind} kind
   * @param {{text?: string, at?: Vec, isTouch?: boolean, seconds?: number, source?: number}} details
   */
  send(kind, { text = '', at = { x: 0, y: 0 }, isTouch = false, seconds = 0, source = 0 } = {}) {
    this.#isPrompted ||= kind !== 'point' && kind !== 'tilt';
    this.#askForFrame();
    this.#page.handle(this.#core.GestureKind[kind], text, at, isTouch, seconds, source);
  }

  /**
   * @param {(isPrompted: boolean) => void} watcher called after each frame, with whether the player
   *   has done more than steer since the last
   */
  watchFrames(watcher) {
    this.#watchers.push(watcher);
  }

  /** @param {string} text */
  holdsLink(text) {
    return this.#core.holdsLink(text);
  }

  /**
   * Stops one byte past the limit, which is enough for the C++ to refuse the file.
   * @param {File} file
   */
  read(file) {
    return file.slice(0, this.#core.maxFileBytes + 1).arrayBuffer();
  }

  /**
   * @param {ThemePart[]} images
   * @param {ThemePart[]} sounds
   */
  #useTheme(images, sounds) {
    const isFirst = this.#painter.images === undefined;
    this.#painter.images = new ThemeImages(images, () => this.#tellShape());
    this.speaker.useTheme(sounds);
    // Not at once, since the C++ is in the middle of a call.
    if (!isFirst) queueMicrotask(() => this.#startAfresh());
  }

  /** The next frame is painted whole. Returns the pixels to a unit. */
  #tellShape() {
    const { width, height, density, insets } = this.#viewport;
    return this.page.setShape(width, height, density, insets);
  }

  #startAfresh() {
    const { width, height, density } = this.#viewport;
    const scale = this.#tellShape();
    this.unit = scale / density;
    this.#painter.reset(width, height, scale);
  }

  #refit() {
    const viewport = measureViewport();
    if (JSON.stringify(viewport) === JSON.stringify(this.#viewport)) return;
    this.#viewport = viewport;
    this.#startAfresh();
    // The browser may show the cleared canvas before it runs another frame.
    this.#page.runFrame(0);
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
    const isPrompted = this.#isPrompted;
    this.#isPrompted = false;
    for (const watcher of this.#watchers) watcher(isPrompted);
  }
}
