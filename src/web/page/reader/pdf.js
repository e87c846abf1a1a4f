// A PDF's lines and where they lie, by pdf.js. This is bundled apart, and runs before worker.js.

/* global CHARACTER_MAPS */

// With its worker's code loaded here, pdf.js starts no worker of its own.
import 'pdfjs-dist/build/pdf.worker.mjs';
import { getDocument, Util, VerbosityLevel } from 'pdfjs-dist';

import { fromBase64 } from '../base64.js';
import { trLater } from '../text/sentence.js';
import { REFUSAL } from './refusal.js';

// As kMaxTextBytes, which the C++ checks exactly.
const MOST_TEXT_UNITS = 2 ** 24;

/** @typedef {import('pdfjs-dist/types/src/display/api.js').TextItem} TextItem */
/**
 * @typedef {object} Line or a piece of one, in the page's units
 * @property {string} text
 * @property {number} turn of the page, in quarters, after which the text runs to the right
 * @property {number} left
 * @property {number} right
 * @property {number} base of the letters, from the top
 * @property {number} size of the type
 * @property {number} longest the length of its longest piece, which gives it its base and size
 */

let lacksCharacterMap = false;

/** Serves the maps that the page carries, where pdf.js would fetch them. */
class CarriedMaps {
  /** @param {{ name: string }} map */
  async fetch({ name }) {
    lacksCharacterMap ||= !(name in CHARACTER_MAPS);
    return { cMapData: fromBase64(CHARACTER_MAPS[name]), isCompressed: true };
  }
}

/**
 * Where an item lies, with the page turned by quarters until the item runs to the right.
 * @param {TextItem} item
 * @param {import('pdfjs-dist').PageViewport} view
 * @returns {Line}
 */
function placeOf(item, { transform, width, height }) {
  const [a, b, c, d, x, y] = Util.transform(transform, item.transform);
  const isVertical = item.dir === 'ttb';
  const turn = (Math.round(Math.atan2(b, a) / (Math.PI / 2)) + (isVertical ? 5 : 4)) % 4;
  const left = [x, y, width - x, height - y][turn];
  const base = [y, width - x, height - y, x][turn];
  const right = left + Math.abs(isVertical ? item.height : item.width);
  return {
    text: item.str,
    turn,
    left,
    right,
    base,
    size: Math.hypot(c, d),
    longest: item.str.length,
  };
}

/**
 * @param {Line[]} pieces of one line, in the order in which they were drawn
 * @param {boolean} isRightToLeft
 */
function joined(pieces, isRightToLeft) {
  if (isRightToLeft) pieces.sort((a, b) => b.left + b.right - a.left - a.right);
  const line = { ...pieces[0], text: '' };
  let last = pieces[0];
  for (const piece of pieces) {
    const gap = Math.max(piece.left - last.right, last.left - piece.right);
    line.text += gap > piece.size / 5 && !line.text.endsWith(' ') ? ` ${piece.text}` : piece.text;
    line.left = Math.min(line.left, piece.left);
    line.right = Math.max(line.right, piece.right);
    if (piece.longest > line.longest) {
      Object.assign(line, { base: piece.base, size: piece.size, longest: piece.longest });
    }
    last = piece;
  }
  return line;
}

/** @param {import('pdfjs-dist').PDFPageProxy} page */
async function linesOf(page) {
  const view = page.getViewport({ scale: 1 });
  // A row's leaning is its right-to-left characters less the others.
  /** @type {{ pieces: Line[], leaning: number }[]} */
  const rows = [];
  for (const item of (await page.getTextContent()).items) {
    if (!('str' in item) || item.str === '') continue;
    const piece = placeOf(item, view);
    const last = rows.at(-1)?.pieces.at(-1);
    const reach = 0.6 * Math.max(piece.size, last?.size ?? 0);
    if (!last || last.turn !== piece.turn || Math.abs(piece.base - last.base) > reach) {
      rows.push({ pieces: [], leaning: 0 });
    }
    const row = rows[rows.length - 1];
    row.pieces.push(piece);
    if (/\p{L}/u.test(item.str)) row.leaning += item.dir === 'rtl' ? piece.longest : -piece.longest;
  }
  const lines = rows.map(({ pieces, leaning }) => joined(pieces, leaning > 0));
  const turn = lines.map((line) => line.turn).sort()[lines.length >> 1];
  return {
    height: turn % 2 === 1 ? view.width : view.height,
    text: lines.map((line) => line.text.replaceAll('\n', ' ')).join('\n'),
    boxes: lines.flatMap(({ left, right, base, size, ...line }) =>
      // A stamp in the margin is no heading.
      [left, base - size, right - left, line.turn === turn ? size : 1],
    ),
  };
}

/** @type {import('./types.js').ExtractPdf} */
async function extract(bytes, progress) {
  const file = await getDocument({
    data: bytes.slice(),
    CMapReaderFactory: CarriedMaps,
    useWorkerFetch: false,
    isEvalSupported: false,
    disableFontFace: true,
    verbosity: VerbosityLevel.ERRORS,
  }).promise;
  const pages = [];
  let units = 0;
  for (let number = 1; number <= file.numPages; ++number) {
    const page = await file.getPage(number);
    pages.push(await linesOf(page));
    page.cleanup();
    units += pages[number - 1].text.length;
    if (units > MOST_TEXT_UNITS) return REFUSAL.tooMuchText;
    if (lacksCharacterMap) {
      return trLater(
        'it is a PDF in an East Asian encoding that this page lacks; open it in the desktop program, or paste its text',
      );
    }
    progress(number / file.numPages);
  }
  const { Title } = /** @type {{ Title?: unknown }} */ ((await file.getMetadata()).info);
  return { title: typeof Title === 'string' ? Title : '', pages };
}

/** @type {import('./types.js').ExtractPdf} */
const extractPdf = (bytes, progress) =>
  extract(bytes, progress).catch((error) =>
    error.name === 'PasswordException' ? REFUSAL.password : REFUSAL.damagedPdf,
  );

Object.assign(globalThis, { extractPdf });
