// Reads a file in a worker, so that the page never freezes and the player can cancel.

import { compileCore, unpackScript } from '../core_module.js';
import { untilPageArrives } from '../elements.js';
import { catalogueInUse } from '../text/languages.js';
import { trLater } from '../text/sentence.js';

/** @typedef {import('./types.js').Request} Request */
/** @typedef {import('./types.js').Outcome} Outcome */

// As kMaxSeconds. It is counted from the last sign of progress.
const PATIENCE_MS = 60_000;

/** @type {Outcome} */
const GAVE_UP = {
  failure: trLater(
    'it is too tangled to read within the limits of time and memory; save it as plain text',
  ),
};

/** @type {Outcome} */
const NO_WORKER = {
  failure: trLater('this browser will not let the page start a worker to read it'),
};

/** @type {Map<boolean, Promise<string>>} by whether the script has pdf.js */
const scriptUrls = new Map();

/** @param {boolean} withPdf */
async function makeScriptUrl(withPdf) {
  await untilPageArrives();
  const scripts = await Promise.all(
    (withPdf ? ['pdf-reader', 'reader'] : ['reader']).map(unpackScript),
  );
  return URL.createObjectURL(new Blob(scripts, { type: 'text/javascript' }));
}

/**
 * Only the C++ decides the format. This errs towards true.
 * @param {Request} request
 */
const mayBePdf = ({ name, bytes }) =>
  /\.pdf$/i.test(name) || String.fromCharCode(...bytes.subarray(0, 5)) === '%PDF-';

/** @param {Request} request */
export function startReading(request) {
  const ended = new AbortController();
  /** @type {import('./types.js').Job} */
  const job = { progress: 0, cancel: () => ended.abort() };
  run(request, (share) => (job.progress = share), ended.signal)
    .catch(() => NO_WORKER)
    .then((outcome) => {
      job.outcome = outcome ?? undefined;
      job.cancel();
    });
  return job;
}

/**
 * @param {Request} request
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} ended
 * @returns {Promise<Outcome | null>}
 */
async function run(request, onProgress, ended) {
  const withPdf = mayBePdf(request);
  if (!scriptUrls.has(withPdf)) scriptUrls.set(withPdf, makeScriptUrl(withPdf));
  const [url = '', module] = await Promise.all([scriptUrls.get(withPdf), compileCore()]);
  if (ended.aborted) return null;

  const worker = new Worker(url);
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
    worker.postMessage({ module, request, catalogue: catalogueInUse() }, [request.bytes.buffer]);
  });
}
