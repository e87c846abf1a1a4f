// A canvas that is being painted on, and where the field's units fall on its pixels.

/** @import { Colour, Rect, Vec } from 'core' */

/** @param {Colour} colour */
export const css = ({ red, green, blue, alpha }) => `rgba(${red},${green},${blue},${alpha / 255})`;

export class Sheet {
  /** An image was not open yet, so the sheet must be painted again. */
  lacksImage = false;

  /**
   * It clears `canvas`.
   * @param {HTMLCanvasElement} canvas
   * @param {number} width in pixels
   * @param {number} height
   * @param {number} scale pixels to a unit
   * @param {Vec} origin where the drawing's origin is, in pixels
   */
  constructor(canvas, width, height, scale = 1, origin = { x: 0, y: 0 }) {
    canvas.width = width;
    canvas.height = height;
    this.scale = scale;
    this.origin = origin;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.context.lineJoin = this.context.lineCap = 'round';
    this.context.textAlign = 'left';
    // Unhinted, so that text takes the same share of its box at every size.
    this.context.textRendering = 'geometricPrecision';
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pixel(x, y) {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  /** @param {Rect} rect */
  center({ left, top, width, height }) {
    return this.pixel(left + width / 2, top + height / 2);
  }

  /**
   * @param {{left: number, top: number}} rect
   * @returns {[number, number]} a whole pixel
   */
  corner({ left, top }) {
    const { x, y } = this.pixel(left, top);
    return [Math.round(x), Math.round(y)];
  }

  /**
   * @param {Rect} rect
   * @returns {[number, number, number, number]} left, top, width and height in whole pixels
   */
  snapped(rect) {
    const [left, top] = this.corner(rect);
    const [right, bottom] = this.corner({
      left: rect.left + rect.width,
      top: rect.top + rect.height,
    });
    return [left, top, Math.max(1, right - left), Math.max(1, bottom - top)];
  }

  /** @param {Colour} colour */
  fill(colour) {
    if (colour.alpha === 0) return;
    this.context.fillStyle = css(colour);
    this.context.fill();
  }

  /**
   * @param {Colour} colour
   * @param {number} width in pixels
   */
  stroke(colour, width) {
    if (colour.alpha === 0 || width <= 0) return;
    this.context.strokeStyle = css(colour);
    this.context.lineWidth = width;
    this.context.stroke();
  }

  /** Cheaper than save and restore, which would also make the next text look its font up again. */
  straighten() {
    this.context.resetTransform();
    this.context.globalAlpha = 1;
  }
}
