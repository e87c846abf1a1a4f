// A static host on this machine, for the folder that `./play web` writes.

import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

import { inProject } from '../../../scripts/project.js';

const SITE = inProject('build/web/site');

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** @typedef {Record<string, Buffer | string>} Files by their names */

/** @returns {Files} */
export const builtSite = () =>
  Object.fromEntries(readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]));

/**
 * Like many real hosts, it redirects index.html to its folder. It forbids the browser's own cache,
 * which could pass for the service worker's. It stops when the test ends.
 * @param {import('node:test').TestContext} t
 */
export async function startHost(t) {
  /** @type {Map<string, Buffer | string>} by path */
  const files = new Map();
  const server = createServer((request, response) => {
    const [path] = String(request.url).split('?');
    if (path.endsWith('/index.html')) return response.writeHead(308, { Location: './' }).end();
    const file = path.replace(/\/$/, '/index.html');
    if (!files.has(file)) return response.writeHead(404).end();
    const headers = { 'Content-Type': TYPES[extname(file)], 'Cache-Control': 'no-store' };
    return response.writeHead(200, headers).end(files.get(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const stop = () => void server.close().closeAllConnections();
  t.after(stop);
  return {
    stop,
    /**
     * Returns the folder's address.
     * @param {string} folder between slashes
     * @param {Files} site
     */
    upload(folder, site) {
      for (const [name, content] of Object.entries(site)) files.set(folder + name, content);
      return `http://127.0.0.1:${port}${folder}`;
    },
  };
}
