// The compiled C++, of which the page and its reading worker each make an instance.

import loadCore from 'core';

import { fromBase64 } from './base64.js';

/** @param {Uint8Array<ArrayBuffer>} packed */
async function inflate(packed) {
  // Not from a Blob, whose bytes would travel to the browser's own process and back.
  const stream = /** @type {ReadableStream} */ (new Response(packed).body);
  const plain = stream.pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(plain).arrayBuffer());
}

/**
 * The bytes that scripts/web/pack-web.js stored in the page.
 * @param {string} id
 */
export const unpackScript = (id) =>
  inflate(fromBase64(document.getElementById(id)?.textContent ?? ''));

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

export const compileCore = () =>
  (compiled ??= unpackScript('core').then((bytes) => WebAssembly.compile(bytes)));

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<import('core').Core>}
 */
export const instantiateCore = (module) =>
  new Promise((resolve, reject) => {
    loadCore({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then(receive, reject);
        return {};
      },
    }).then(resolve, reject);
  });
