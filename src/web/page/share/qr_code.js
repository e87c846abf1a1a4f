// A link's QR code.

import { correction, generate } from 'lean-qr';

// The quiet zone that a reader needs on each side, in modules.
const MARGIN = 4;
// Large enough to stay sharp when it is saved as a picture or fills a projector.
const MODULE_PIXELS = 8;

/**
 * As the address of a PNG, which can also be copied into slides.
 * @param {string} link which must fit a code
 */
export function qrCodeOf(link) {
  // A screen has no scratches to correct, and less correction gives larger modules.
  const code = generate(link, { minCorrectionLevel: correction.L });
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = (code.size + 2 * MARGIN) * MODULE_PIXELS;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = 'black';
  context.scale(MODULE_PIXELS, MODULE_PIXELS);
  for (let y = 0; y < code.size; ++y) {
    for (let x = 0; x < code.size; ++x) {
      if (code.get(x, y)) context.fillRect(MARGIN + x, MARGIN + y, 1, 1);
    }
  }
  return canvas.toDataURL();
}
