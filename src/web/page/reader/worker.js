// Reads one file away from the page's thread, in a second instance of the C++.

import { instantiateCore } from '../core_module.js';
import * as unicode from '../unicode.js';
import * as parsers from './parsers.js';
import { REFUSAL } from './refusal.js';

let reported = 0;

/** @param {number} share */
function progress(share) {
  if (share < reported + 0.01) return;
  reported = share;
  postMessage({ share });
}

/** @param {MessageEvent<{ module: WebAssembly.Module, request: import('./types.js').Request }>} event */
async function read({ data: { module, request } }) {
  const core = /** @type {import('core').Core & import('./types.js').ReaderCore} */ (
    await instantiateCore(module)
  );
  const pdf =
    (await globalThis.extractPdf?.(request.bytes, (share) => progress(0.9 * share))) ??
    REFUSAL.damagedPdf;
  const tools = { parsers: { ...parsers, pdf }, unicode, progress };
  postMessage({ outcome: core.readFile(request, tools) });
}

// A rejected promise would not reach the page, as an error does.
addEventListener('message', (event) => read(event).catch(reportError));
