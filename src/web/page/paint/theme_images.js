// A theme's images. Opening them all takes longer than the rest of starting, so each is opened
// when it is first painted, and the rest one by one in the meantime.

import { toBase64 } from '../base64.js';

const REST_MS = 150;

export class ThemeImages {
  /** @type {Map<string, import('core').ThemePart>} */
  #parts;
  /** @type {Set<string>} */
  #started = new Set();
  /** @type {Map<string, {image: HTMLImageElement, isBlocky: boolean}>} */
  #open = new Map();
  /** @type {Set<string>} */
  #missed = new Set();
  #repaint;

  /**
   * @param {import('core').ThemePart[]} parts
   * @param {() => void} repaint called once every image that `find` missed is open
   */
  constructor(parts, repaint) {
    this.#parts = new Map(parts.map((part) => [part.name, part]));
    this.#repaint = repaint;
    this.#openTheRest();
  }

  /** @param {string} name */
  find(name) {
    const found = this.#open.get(name);
    const part = this.#parts.get(name);
    if (!found && part) {
      this.#missed.add(name);
      this.#startOpening(part);
    }
    return found;
  }

  async #openTheRest() {
    for (const part of this.#parts.values()) {
      await new Promise((wake) => setTimeout(wake, REST_MS));
      this.#startOpening(part);
    }
  }

  /** @param {import('core').ThemePart} part */
  async #startOpening({ name, type, bytes }) {
    if (this.#started.has(name)) return;
    this.#started.add(name);
    const image = new Image();
    image.src = `data:${type};base64,${toBase64(bytes)}`;
    await image.decode();
    this.#open.set(name, { image, isBlocky: type === 'image/gif' });
    if (this.#missed.delete(name) && this.#missed.size === 0) this.#repaint();
  }
}
