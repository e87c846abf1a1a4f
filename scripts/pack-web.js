// node pack-web.js ESBUILD FOLDER
//
// Packs FOLDER's core.js and core.wasm, and src/web/page, into FOLDER/broadside.html.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';

import { readerScripts } from './reader-scripts.js';

const [esbuild, folder] = process.argv.slice(2);

/** @param {string} path from the project's root */
const source = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** @param {string[]} args */
const bundle = (...args) =>
  execFileSync(esbuild, ['--bundle', '--minify', '--format=esm', ...args], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });

/**
 * Compressed, so that the page is small even from a host that compresses nothing.
 * @param {string | Buffer} content
 */
const pack = (content) => deflateSync(content, { level: 9 }).toString('base64');

/** @param {string} text */
const allow = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const coreAlias = `--alias:core=${join(folder, 'core.js')}`;
const script = bundle(source('src/web/page/main.js'), coreAlias);
const style = bundle(source('src/web/page/style.css'));

/** @type {Record<string, string>} */
const parts = {
  script,
  style,
  core: pack(readFileSync(join(folder, 'core.wasm'))),
  readers: Object.entries(readerScripts(bundle, source, coreAlias))
    .map(([id, code]) => `<script id="${id}" type="text/plain">${pack(code)}</script>`)
    .join('\n'),
  icon: readFileSync(source('assets/icon.svg'), 'base64'),
  policy:
    `default-src 'none'; script-src ${allow(script)} 'wasm-unsafe-eval'; ` +
    `style-src ${allow(style)}; img-src data:; worker-src blob:; base-uri 'none'`,
};
const template = readFileSync(source('src/web/page/index.html'), 'utf8');
writeFileSync(
  join(folder, 'broadside.html'),
  template.replace(/{{(\w+)}}/g, (_, name) => parts[name]),
);
