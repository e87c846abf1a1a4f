// Writes the folder to host: the page, and what lets a browser install it and play it offline.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { inProject } from '../project.js';
import { allow, fill } from './page-template.js';

/** @import { Page } from './page-template.js' */

/** @param {string} path from the project's root */
const read = (path) => readFileSync(inProject(path), 'utf8');

/**
 * The manifest and the icons, by their names in the folder.
 * @param {string} rsvgConvert
 */
function makeExtras(rsvgConvert) {
  /** @type {(svg: string, side: number) => Buffer} */
  const png = (svg, side) =>
    execFileSync(rsvgConvert, [`--width=${side}`, `--height=${side}`], { input: svg });
  const icon = read('assets/icon.svg');
  const maskable = fill(read('src/web/site/maskable.svg'), { icon });
  return {
    'manifest.webmanifest': read('src/web/site/manifest.webmanifest'),
    'icon-192.png': png(icon, 192),
    'icon-512.png': png(icon, 512),
    'icon-maskable.png': png(maskable, 512),
    'apple-touch-icon.png': png(maskable, 180),
  };
}

/**
 * @param {string} folder which is emptied first
 * @param {Page} page
 * @param {string} rsvgConvert
 */
export function packSite(folder, page, rsvgConvert) {
  const extras = makeExtras(rsvgConvert);
  const register = read('src/web/site/register.js');
  const worker = read('src/web/site/service_worker.js');
  const policy = {
    'script-src': allow(register),
    'img-src': "'self'",
    'worker-src': "'self'",
    'manifest-src': "'self'",
  };
  /** @param {string} version */
  const html = (version) =>
    page(fill(read('src/web/site/head.html'), { register, version }), policy);

  const digest = createHash('sha256');
  for (const content of [html(''), worker, ...Object.values(extras)]) digest.update(content);
  const version = digest.digest('hex').slice(0, 16);

  const files = {
    ...extras,
    'index.html': html(version),
    'service-worker.js': fill(worker, { version, extras: Object.keys(extras).join(' ') }),
  };
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
}
