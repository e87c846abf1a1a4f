// Reads a file in a worker, so that the page never freezes and the player can cancel.

import { compileCore, unpackScript } from '../core_module.js';

/** @typedef {import('./types.js').Request} Request */
/** @typedef {import('./types.js').Outcome} Outcome */

// As kMaxSeconds. It is counted from the last sign of progress.
const PATIENCE_MS = 60_000;

/** @type {Outcome} */
const GAVE_UP = {
  failure: 'it is too tangled to read within the limits of time and memory; save it as plain text',
  isUndecodable: false,
};

/** @type {Map<boolean, Promise<string>>} by whether the script has pdf.js */
const addresses = new Map();

/** @param {boolean} withPdf */
async function makeAddress(withPdf) {
  // The readers come last in the page, and may still be on their way.
  if (document.readyState === 'loading') {
    await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  }
  const scripts = await Promise.all(
    (withPdf ? ['pdf-reader', 'reader'] : ['reader']).map(unpackScript),
  );
  return URL.createObjectURL(new Blob(scripts, { type: 'text/javascript' }));
}

/**
 * Only the C++ decides the format. This errs towards true.
 * @param {Request} request
 */
const mayBePdf = ({ name, bytes, format }) =>
  format === 'pdf' ||
  /\.pdf$/i.test(name) ||
  String.fromCharCode(...bytes.subarray(0, 5)) === '%PDF-';

/**
 * The result is null if it was cancelled. The request's bytes are copied, so they can be tried
 * again in another encoding.
 * @param {Request} request
 * @param {(share: number) => void} onProgress
 * @returns {{ result: Promise<Outcome | null>, cancel(): void }}
 */
export function readInWorker(request, onProgress) {
  const ended = new AbortController();
  /** @type {Promise<Outcome | null>} */
  const result = new Promise((resolve, reject) => {
    ended.signal.addEventListener('abort', () => resolve(null));
    run(request, onProgress, ended.signal).then(resolve, reject);
  });
  const cancel = () => ended.abort();
  return { result: result.finally(cancel), cancel };
}

/**
 * @param {Request} request
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} ended
 * @returns {Promise<Outcome | null>}
 */
async function run(request, onProgress, ended) {
  const withPdf = mayBePdf(request);
  if (!addresses.has(withPdf)) addresses.set(withPdf, makeAddress(withPdf));
  const [address = '', module] = await Promise.all([addresses.get(withPdf), compileCore()]);
  if (ended.aborted) return null;

  const worker = new Worker(address);
  return new Promise((resolve) => {
    const wait = () => setTimeout(resolve, PATIENCE_MS, GAVE_UP);
    let timer = wait();
    ended.addEventListener('abort', () => {
      clearTimeout(timer);
      worker.terminate();
    });
    // Running out of memory is the one error that a file can cause.
    worker.addEventListener('error', () => resolve(GAVE_UP));
    worker.addEventListener('message', ({ data }) => {
      if (data.outcome) resolve(data.outcome);
      // pdf.js sends a greeting of its own.
      if (data.share === undefined) return;
      clearTimeout(timer);
      timer = wait();
      onProgress(data.share);
    });
    worker.postMessage({ module, request });
  });
}
