// Reads one file away from the page's thread, in a second instance of the C++.

import { instantiateCore } from '../core_module.js';
import { localeOf } from '../text/locale.js';
import * as unicode from '../text/unicode.js';
import * as parsers from './parsers.js';
import { REFUSAL } from './refusal.js';

let reported = 0;

/** @param {number} share */
function progress(share) {
  if (share < reported + 0.01) return;
  reported = share;
  postMessage({ share });
}

/** @param {MessageEvent<import('./types.js').Order>} event */
async function read({ data: { module, request, catalogue } }) {
  const core = /** @type {import('core').Core & import('./types.js').ReaderCore} */ (
    await instantiateCore(module)
  );
  const pdf =
    (await globalThis.extractPdf?.(request.bytes, (share) => progress(0.9 * share))) ??
    REFUSAL.damagedPdf;
  const [language, locale] = [catalogue.code, localeOf(catalogue)];
  const tools = { parsers: { ...parsers, pdf }, unicode, language, locale, progress };
  postMessage({ outcome: core.readFile(request, tools) });
}

// A rejected promise would not reach the page, as an error does.
addEventListener('message', (event) => read(event).catch(reportError));
