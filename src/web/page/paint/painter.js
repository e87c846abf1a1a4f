// Paints the primitives of draw/display_list.h on Canvas 2D, by the same rules as the desktop's
// painter. web/bridge/canvas.cpp decides what needs painting, and calls these methods in order.

import { Cache } from './cache.js';
import { useFont } from './font.js';
import { Sheet, css } from './sheet.js';
import { layOut } from './text_layout.js';

/** @import { Box, Colour, Glow, Oval, Picture, Rect, Stamp, TextStyle } from 'core' */

// Smaller text cannot be read, so it is not laid out.
const SMALLEST_EM = 2;
const GLOW_STOPS = 12;
// What a canvas costs beyond its own pixels, counted in pixels.
const CANVAS_OVERHEAD = 4096;

/** @param {number} pixels */
const whole = (pixels) => Math.max(1, Math.round(pixels));

/** @param {HTMLCanvasElement} canvas */
const costOf = (canvas) => canvas.width * canvas.height + CANVAS_OVERHEAD;

export class Painter {
  /** @type {import('./theme_images.js').ThemeImages | undefined} call `reset` after changing it */
  images;

  #canvas;
  #fitLine;
  /** @type {Sheet} */
  #sheet;
  /** @type {{sheet: Sheet, key: string}[]} set aside while a stamp's drawing is painted */
  #beneath = [];
  /** @type {Cache<import('./text_layout.js').Layout>} */
  #layouts = new Cache(2000);
  /** @type {Cache<CanvasGradient>} */
  #glows = new Cache(200);
  /** @type {Cache<HTMLCanvasElement>} */
  #pictures = new Cache(0);
  /** @type {Cache<Sheet>} */
  #drawings = new Cache(0);

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import('core').Core['fitLine']} fitLine
   */
  constructor(canvas, fitLine) {
    this.#fitLine = fitLine;
    this.#canvas = canvas;
    this.#sheet = new Sheet(canvas, 1, 1);
  }

  /**
   * Clears the canvas, and forgets every picture that was made for it.
   * @param {number} width in pixels
   * @param {number} height
   * @param {number} scale pixels to a unit
   */
  reset(width, height, scale) {
    this.#sheet = new Sheet(this.#canvas, width, height, scale);
    this.#pictures = new Cache(2 * width * height + 200 * CANVAS_OVERHEAD, costOf);
    this.#drawings = new Cache(3 * width * height + 400 * CANVAS_OVERHEAD, (sheet) =>
      costOf(sheet.context.canvas),
    );
  }

  /**
   * Clips to `areas` until `unclip`.
   * @param {Rect[]} areas in pixels
   */
  beginFrame(areas) {
    const { context } = this.#sheet;
    context.save();
    context.beginPath();
    for (const area of areas) context.rect(area.left, area.top, area.width, area.height);
    context.clip();
    context.fillStyle = 'black';
    context.fillRect(0, 0, this.#canvas.width, this.#canvas.height);
  }

  /** @param {Rect} rect */
  clip(rect) {
    const { context } = this.#sheet;
    context.save();
    context.beginPath();
    context.rect(...this.#sheet.snapped(rect));
    context.clip();
  }

  unclip() {
    this.#sheet.context.restore();
  }

  /** @param {Box} box */
  box({ rect, fill, radius, stroke, width: strokeWidth, fadeTo }) {
    const { context, scale } = this.#sheet;
    const [left, top, width, height] = this.#sheet.snapped(rect);
    /** @param {number} inset */
    const trace = (inset) => {
      const corner = Math.max(0, radius * scale - inset);
      context.beginPath();
      context.roundRect(left + inset, top + inset, width - 2 * inset, height - 2 * inset, corner);
    };
    if (fadeTo.alpha > 0) {
      const fade = context.createLinearGradient(0, top, 0, top + height);
      fade.addColorStop(0, css(fill));
      fade.addColorStop(1, css(fadeTo));
      context.fillStyle = fade;
    } else {
      context.fillStyle = css(fill);
    }
    if (radius > 0) {
      trace(0);
      context.fill();
    } else {
      context.fillRect(left, top, width, height);
    }
    if (stroke.alpha === 0) return;
    const line = whole(strokeWidth * scale);
    trace(line / 2);
    this.#sheet.stroke(stroke, line);
  }

  /** @param {Oval} oval */
  oval({ rect, fill, stroke, width }) {
    const { context, scale } = this.#sheet;
    const { x, y } = this.#sheet.center(rect);
    const [across, down] = [rect.width, rect.height].map((side) => Math.max(0, (side * scale) / 2));
    context.beginPath();
    context.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
    this.#sheet.fill(fill);
    this.#sheet.stroke(stroke, width * scale);
  }

  /** @param {Glow} glow */
  glow({ rect, colour }) {
    const { context, scale } = this.#sheet;
    const key = css({ ...colour, alpha: 255 });
    const { x, y } = this.#sheet.center(rect);
    context.setTransform((rect.width * scale) / 2, 0, 0, (rect.height * scale) / 2, x, y);
    context.globalAlpha = colour.alpha / 255;
    context.fillStyle = this.#glows.find(key) ?? this.#glows.keep(key, this.#unitGlow(colour));
    context.fillRect(-1, -1, 2, 2);
    this.#sheet.straighten();
  }

  /**
   * @param {Float64Array} coordinates x and y by turns
   * @param {Colour} fill
   * @param {Colour} stroke
   * @param {number} width
   * @param {boolean} isClosed
   */
  path(coordinates, fill, stroke, width, isClosed) {
    const { context, scale, origin } = this.#sheet;
    context.beginPath();
    for (let at = 0; at < coordinates.length; at += 2) {
      context.lineTo(origin.x + coordinates[at] * scale, origin.y + coordinates[at + 1] * scale);
    }
    if (isClosed) context.closePath();
    this.#sheet.fill(fill);
    this.#sheet.stroke(stroke, width * scale);
  }

  /**
   * @param {string} text
   * @param {TextStyle} style
   */
  text(text, style) {
    const { context, scale } = this.#sheet;
    const { rect, angle } = style;
    const em = style.size * scale;
    if (em < SMALLEST_EM) return;
    const [width, height] = [whole(rect.width * scale), whole(rect.height * scale)];
    const align = style.align.value;
    const key = `${em} ${width} ${height} ${align} ${style.bold} ${style.fit.value} ${text}`;
    const layout =
      this.#layouts.find(key) ??
      this.#layouts.keep(
        key,
        layOut(context, text, style, { em, width, height, align, fit: this.#fitLine }),
      );

    if (angle === 0) {
      context.translate(...this.#sheet.corner(rect));
    } else {
      const { x, y } = this.#sheet.center(rect);
      context.translate(x, y);
      context.rotate(angle);
      context.translate(-width / 2, -height / 2);
    }
    const { across, down } = layout;
    context.scale(across, down);
    useFont(context, layout);
    context.fillStyle = css(style.colour);
    for (const line of layout.lines) {
      context.fillText(line.text, line.left / across, line.baseline / down, line.widest);
    }
    this.#sheet.straighten();
  }

  /** @param {Picture} picture */
  image({ name, rect, opacity }) {
    const { context, scale } = this.#sheet;
    const source = this.images?.find(name);
    if (!source) return void (this.#sheet.lacksImage = true);
    // Its size does not depend on its place, so a moving ball keeps its shape.
    const [width, height] = [whole(rect.width * scale), whole(rect.height * scale)];
    const key = `${width} ${height} ${name}`;
    let picture = this.#pictures.find(key);
    if (!picture) {
      const fresh = new Sheet(document.createElement('canvas'), width, height).context;
      fresh.imageSmoothingEnabled = !source.isBlocky || width < source.image.width;
      fresh.drawImage(source.image, 0, 0, width, height);
      picture = this.#pictures.keep(key, fresh.canvas);
    }
    context.globalAlpha = opacity;
    context.drawImage(picture, ...this.#sheet.corner(rect));
    context.globalAlpha = 1;
  }

  /**
   * @param {number} serial
   * @param {number} scale
   */
  hasDrawing(serial, scale) {
    const drawing = this.#drawings.find(this.#drawingKey(serial, scale));
    return drawing !== undefined && !drawing.lacksImage;
  }

  /**
   * Until `endDrawing`, painting goes to a sheet that is kept for `stamp`.
   * @param {number} serial
   * @param {number} stampScale
   * @param {Rect} bounds
   */
  beginDrawing(serial, stampScale, { left, top, width, height }) {
    this.#beneath.push({ sheet: this.#sheet, key: this.#drawingKey(serial, stampScale) });
    const scale = this.#sheet.scale * stampScale;
    const origin = { x: -Math.floor(left * scale), y: -Math.floor(top * scale) };
    this.#sheet = new Sheet(
      document.createElement('canvas'),
      whole(Math.ceil((left + width) * scale) + origin.x),
      whole(Math.ceil((top + height) * scale) + origin.y),
      scale,
      origin,
    );
  }

  endDrawing() {
    const { sheet, key } = /** @type {{sheet: Sheet, key: string}} */ (this.#beneath.pop());
    this.#drawings.keep(key, this.#sheet);
    sheet.lacksImage ||= this.#sheet.lacksImage;
    this.#sheet = sheet;
  }

  /**
   * @param {number} serial of a drawing that it has
   * @param {Stamp} stamp
   */
  stamp(serial, { at, scale, angle, opacity, glides }) {
    const { context } = this.#sheet;
    const drawing = /** @type {Sheet} */ (this.#drawings.find(this.#drawingKey(serial, scale)));
    const { x, y } = this.#sheet.pixel(at.x, at.y);
    context.translate(glides ? x : Math.round(x), glides ? y : Math.round(y));
    context.rotate(angle);
    context.globalAlpha = opacity;
    context.imageSmoothingEnabled = glides && angle === 0;
    context.drawImage(drawing.context.canvas, -drawing.origin.x, -drawing.origin.y);
    this.#sheet.straighten();
  }

  /**
   * @param {number} serial
   * @param {number} scale
   */
  #drawingKey(serial, scale) {
    return `${serial} ${this.#sheet.scale * scale}`;
  }

  /** @param {Colour} colour */
  #unitGlow(colour) {
    const gradient = this.#sheet.context.createRadialGradient(0, 0, 0, 0, 0, 1);
    for (let stop = 0; stop <= GLOW_STOPS; ++stop) {
      const out = stop / GLOW_STOPS;
      gradient.addColorStop(out, css({ ...colour, alpha: 255 * (1 - out) ** 2 }));
    }
    return gradient;
  }
}
