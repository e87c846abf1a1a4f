// Paints the primitives of engine/display_list.h on Canvas 2D, by the same rules as the desktop's
// painter. web/canvas.cpp decides what needs painting, and calls these methods in order.

import { Cache } from './cache.js';
import { set, useFont } from './lettering.js';

/**
 * @import { Box, Colour, Glow, Oval, Picture, Rect, Stamp, TextStyle, Vec } from 'core'
 * @typedef {object} Sheet what is being painted on
 * @property {CanvasRenderingContext2D} context
 * @property {number} scale pixels to a unit
 * @property {Vec} origin where the drawing's origin is, in pixels
 * @property {boolean} [lacksImage] one was not open yet, so it must be painted again
 */

const FIELD_WIDTH = 800;
// Text smaller than this is a smudge, which is not worth a trip to the fonts.
const SMALLEST_EM = 2;
const GLOW_STOPS = 12;
// What a canvas costs beyond its own pixels, as so many more.
const CANVAS_OVERHEAD = 4096;

/** @param {number} pixels */
const whole = (pixels) => Math.max(1, Math.round(pixels));

/** @param {Colour} colour */
const css = ({ red, green, blue, alpha }) => `rgba(${red},${green},${blue},${alpha / 255})`;

/** @param {HTMLCanvasElement} canvas */
const costOf = (canvas) => canvas.width * canvas.height + CANVAS_OVERHEAD;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function prepare(canvas, width, height) {
  canvas.width = width;
  canvas.height = height;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.lineJoin = context.lineCap = 'round';
  context.textAlign = 'left';
  // Unhinted, so that text takes the same share of its box at every size.
  context.textRendering = 'geometricPrecision';
  return context;
}

export class Painter {
  /** @type {import('./theme_images.js').ThemeImages | undefined} call `reset` after changing it */
  images;

  #canvas;
  /** @type {Sheet} */
  #sheet;
  /** @type {{sheet: Sheet, key: string}[]} set aside while a stamp's drawing is painted */
  #beneath = [];
  /** @type {Cache<import('./lettering.js').Setting>} */
  #settings = new Cache(2000);
  /** @type {Cache<CanvasGradient>} */
  #glows = new Cache(200);
  /** @type {Cache<HTMLCanvasElement>} */
  #pictures = new Cache(0);
  /** @type {Cache<Sheet>} */
  #drawings = new Cache(0);

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#sheet = this.#blankSheet(1, 1);
  }

  /**
   * Clears the canvas, and forgets every picture that was made for it.
   * @param {number} width in pixels
   * @param {number} height
   */
  reset(width, height) {
    this.#sheet = this.#blankSheet(width, height);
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
    context.rect(...this.#snapped(rect));
    context.clip();
  }

  unclip() {
    this.#sheet.context.restore();
  }

  /** @param {Box} box */
  box({ rect, fill, radius, stroke, width: strokeWidth, fadeTo }) {
    const { context, scale } = this.#sheet;
    const [left, top, width, height] = this.#snapped(rect);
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
    this.#stroke(stroke, line);
  }

  /** @param {Oval} oval */
  oval({ rect, fill, stroke, width }) {
    const { context, scale } = this.#sheet;
    const { x, y } = this.#center(rect);
    const [across, down] = [rect.width, rect.height].map((side) => Math.max(0, (side * scale) / 2));
    context.beginPath();
    context.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
    this.#fill(fill);
    this.#stroke(stroke, width * scale);
  }

  /** @param {Glow} glow */
  glow({ rect, colour }) {
    const { context, scale } = this.#sheet;
    const key = css({ ...colour, alpha: 255 });
    const { x, y } = this.#center(rect);
    context.setTransform((rect.width * scale) / 2, 0, 0, (rect.height * scale) / 2, x, y);
    context.globalAlpha = colour.alpha / 255;
    context.fillStyle = this.#glows.find(key) ?? this.#glows.keep(key, this.#unitGlow(colour));
    context.fillRect(-1, -1, 2, 2);
    this.#straighten();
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
    this.#fill(fill);
    this.#stroke(stroke, width * scale);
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
    const setting =
      this.#settings.find(key) ??
      this.#settings.keep(key, set(context, text, style, { em, width, height, align }));

    if (angle === 0) {
      context.translate(...this.#corner(rect));
    } else {
      const { x, y } = this.#center(rect);
      context.translate(x, y);
      context.rotate(angle);
      context.translate(-width / 2, -height / 2);
    }
    const { across, down } = setting;
    context.scale(across, down);
    useFont(context, setting);
    context.fillStyle = css(style.colour);
    for (const line of setting.lines) {
      context.fillText(line.text, line.left / across, line.baseline / down);
    }
    this.#straighten();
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
      const fresh = prepare(document.createElement('canvas'), width, height);
      fresh.imageSmoothingEnabled = !source.isBlocky || width < source.image.width;
      fresh.drawImage(source.image, 0, 0, width, height);
      picture = this.#pictures.keep(key, fresh.canvas);
    }
    context.globalAlpha = opacity;
    context.drawImage(picture, ...this.#corner(rect));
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
    const context = prepare(
      document.createElement('canvas'),
      whole(Math.ceil((left + width) * scale) + origin.x),
      whole(Math.ceil((top + height) * scale) + origin.y),
    );
    this.#sheet = { context, scale, origin };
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
    const { x, y } = this.#pixel(at.x, at.y);
    context.translate(glides ? x : Math.round(x), glides ? y : Math.round(y));
    context.rotate(angle);
    context.globalAlpha = opacity;
    context.imageSmoothingEnabled = glides && angle === 0;
    context.drawImage(drawing.context.canvas, -drawing.origin.x, -drawing.origin.y);
    this.#straighten();
  }

  /**
   * @param {number} width
   * @param {number} height
   * @returns {Sheet}
   */
  #blankSheet(width, height) {
    const context = prepare(this.#canvas, width, height);
    return { context, scale: width / FIELD_WIDTH, origin: { x: 0, y: 0 } };
  }

  /**
   * @param {number} serial
   * @param {number} scale
   */
  #drawingKey(serial, scale) {
    return `${serial} ${this.#sheet.scale * scale}`;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #pixel(x, y) {
    const { scale, origin } = this.#sheet;
    return { x: origin.x + x * scale, y: origin.y + y * scale };
  }

  /** @param {Rect} rect */
  #center({ left, top, width, height }) {
    return this.#pixel(left + width / 2, top + height / 2);
  }

  /**
   * @param {{left: number, top: number}} rect
   * @returns {[number, number]} a whole pixel
   */
  #corner({ left, top }) {
    const { x, y } = this.#pixel(left, top);
    return [Math.round(x), Math.round(y)];
  }

  /**
   * @param {Rect} rect
   * @returns {[number, number, number, number]} left, top, width and height in whole pixels
   */
  #snapped(rect) {
    const [left, top] = this.#corner(rect);
    const [right, bottom] = this.#corner({
      left: rect.left + rect.width,
      top: rect.top + rect.height,
    });
    return [left, top, Math.max(1, right - left), Math.max(1, bottom - top)];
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

  /** @param {Colour} colour */
  #fill(colour) {
    if (colour.alpha === 0) return;
    this.#sheet.context.fillStyle = css(colour);
    this.#sheet.context.fill();
  }

  /**
   * @param {Colour} colour
   * @param {number} width in pixels
   */
  #stroke(colour, width) {
    if (colour.alpha === 0 || width <= 0) return;
    const { context } = this.#sheet;
    context.strokeStyle = css(colour);
    context.lineWidth = width;
    context.stroke();
  }

  // Cheaper than save and restore, which would also make the next text look its font up again.
  #straighten() {
    this.#sheet.context.resetTransform();
    this.#sheet.context.globalAlpha = 1;
  }
}
