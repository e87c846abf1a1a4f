// The page's parsers, in the terms of documents/parsers.h. A worker has no DOMParser.

import { unzipSync } from 'fflate';
import MarkdownIt from 'markdown-it';
import Papa from 'papaparse';
import { defaultTreeAdapter, parse } from 'parse5';
import { SaxesParser } from 'saxes';

import { attempt, REFUSAL, Refused } from './refusal.js';

// Faults that the desktop's XML parser overlooks too.
const HARMLESS =
  /^(disallowed character\.|duplicate attribute|malformed (comment|character entity)|an XML decl|the string "]]>"|text data outside|documents may contain only one root)/;
// HTML's error recovery copies elements, so a tree can outgrow its file.
const MOST_STEP_UNITS = 2 ** 28;

const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** A tree in one piece, as Markup::add_steps takes it. */
class Steps {
  #text = '';
  #depth = 0;

  /** @param {number} maxDepth */
  constructor(maxDepth) {
    this.maxDepth = maxDepth;
  }

  /** @param {string} name */
  open(name) {
    if (++this.#depth > this.maxDepth) throw new Refused(REFUSAL.tooDeep);
    if (this.#text.length > MOST_STEP_UNITS) throw new Refused(REFUSAL.tooIntricate);
    this.#text += `<${name}\0`;
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  addAttribute(name, value) {
    this.#text += `=${name}\0'${value}\0`;
  }

  /** @param {string} text */
  addText(text) {
    this.#text += `'${text}\0`;
  }

  close() {
    --this.#depth;
    this.#text += '>\0';
  }

  toBytes() {
    return encoder.encode(this.#text);
  }
}

/**
 * fflate reads a name as Latin-1 unless a flag says UTF-8, and many programs forget that flag.
 * @param {string} name
 */
const asLatin1 = (name) =>
  Array.from(encoder.encode(name), (byte) => String.fromCharCode(byte)).join('');

/**
 * For each of `names`, its bytes or undefined.
 * @param {Uint8Array} archive
 * @param {string[]} names
 * @param {number} most
 */
export function unzip(archive, names, most) {
  const wanted = new Set([...names, ...names.map(asLatin1)]);
  /** @param {import('fflate').UnzipFileInfo} entry */
  const filter = ({ name, size, originalSize }) => {
    if (!wanted.delete(name)) return false;
    // fflate keeps no more than an entry says it has, unless it is stored as it is.
    most -= Math.max(size, originalSize);
    if (most < 0) throw new Refused(REFUSAL.unpacksTooLarge);
    return true;
  };
  return attempt(() => {
    const parts = new Map(Object.entries(unzipSync(archive, { filter })));
    return names.map((name) => parts.get(name) ?? parts.get(asLatin1(name)));
  }, REFUSAL.damagedZip);
}

/**
 * Null if it is not well formed.
 * @param {Uint8Array} xml
 * @param {number} maxDepth
 */
export function parseXml(xml, maxDepth) {
  const steps = new Steps(maxDepth);
  const parser = new SaxesParser({ position: false });
  parser.on('error', (error) => {
    if (!HARMLESS.test(error.message)) throw error;
  });
  parser.on('opentag', ({ name, attributes }) => {
    steps.open(name);
    for (const key in attributes) steps.addAttribute(key, String(attributes[key]));
  });
  parser.on('text', (text) => steps.addText(text));
  parser.on('cdata', (text) => steps.addText(text));
  parser.on('closetag', () => steps.close());
  return attempt(() => {
    parser.write(decoder.decode(xml)).close();
    return steps.toBytes();
  }, null);
}

/**
 * @param {import('parse5').DefaultTreeAdapterMap['parentNode']} parent
 * @param {Steps} steps
 */
function copyChildren(parent, steps) {
  for (const node of parent.childNodes) {
    if (defaultTreeAdapter.isTextNode(node)) steps.addText(node.value);
    if (!defaultTreeAdapter.isElementNode(node)) continue;
    steps.open(node.tagName);
    for (const { name, value } of node.attrs) steps.addAttribute(name, value);
    copyChildren(node, steps);
    steps.close();
  }
}

/**
 * @param {Uint8Array} html
 * @param {number} maxDepth
 * @param {number} maxElements
 */
export function parseHtml(html, maxDepth, maxElements) {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush() {
      if (++depth > 2 * maxDepth) throw new Refused(REFUSAL.tooDeep);
      if (--maxElements < 0) throw new Refused(REFUSAL.tooIntricate);
    },
    onItemPop: () => void --depth,
  };
  return attempt(() => {
    const steps = new Steps(maxDepth);
    copyChildren(parse(decoder.decode(html), { treeAdapter, scriptingEnabled: false }), steps);
    return steps.toBytes();
  }, REFUSAL.tooIntricate);
}

/**
 * @param {Uint8Array} markdown
 * @param {number} maxDepth
 * @param {number} most bytes of HTML
 */
export function markdownToHtml(markdown, maxDepth, most) {
  // It drops whatever is nested deeper, so that must be deep enough to be refused as HTML.
  const options = { html: true, maxNesting: maxDepth + 1 };
  const renderer = new MarkdownIt('commonmark', options).enable('table');
  // Addresses are never followed, and one that it distrusted would be left in the text.
  renderer.validateLink = () => true;
  renderer.normalizeLinkText = (text) => text;
  return attempt(() => {
    const html = renderer.render(decoder.decode(markdown));
    return html.length > most ? REFUSAL.tooIntricate : encoder.encode(html);
  }, REFUSAL.tooIntricate);
}

/**
 * As CsvCells.
 * @param {Uint8Array} csv
 * @param {string} delimiter
 */
export function parseCsv(csv, delimiter) {
  let cells = '';
  let isWellQuoted = true;
  Papa.parse(decoder.decode(csv), {
    delimiter,
    newline: '\n',
    /** @param {Papa.ParseStepResult<string[]>} row */
    step(row, parser) {
      isWellQuoted = row.errors.length === 0;
      if (isWellQuoted) cells += `${row.data.join('\x1f')}\x1e`;
      else parser.abort();
    },
  });
  return { cells: encoder.encode(cells), isWellQuoted };
}
