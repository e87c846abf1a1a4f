// node pack-web.js ESBUILD RSVG_CONVERT FOLDER
//
// Packs FOLDER's core.js and core.wasm, and src/web/page, into FOLDER/broadside.html, and into
// FOLDER/site for hosting.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';

import { inProject } from '../project.js';
import { packLanguages } from './pack-languages.js';
import { packSite } from './pack-site.js';
import { allow, fill, writePolicy } from './page-template.js';
import { readerScripts } from './reader-scripts.js';

const [esbuild, rsvgConvert, folder] = process.argv.slice(2);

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

const coreAlias = `--alias:core=${join(folder, 'core.js')}`;
const script = bundle(inProject('src/web/page/main.js'), coreAlias);
const style = bundle(inProject('src/web/page/style.css'));

const scripts = readerScripts(bundle, coreAlias, folder);
const readers = Object.fromEntries(
  Object.entries(scripts).map(([id, code]) => [id, pack(code)]),
);

/** @param {Record<string, string>} texts of the script elements, by their ids */
const partsWith = (texts) => ({
  script: texts.script,
  core: texts.core,
  languages: texts.languages,
  frame: texts.frame,
  readers: Object.keys(readers)
    .map((id) => `<script id="${id}" type="text/plain">${texts[id]}</script>`)
    .join('\n'),
  style,
  icon: readFileSync(inProject('assets/icon.svg'), 'base64'),
});
const policy = {
  'default-src': "'none'",
  'script-src': `${allow(script)} 'wasm-unsafe-eval'`,
  'style-src': allow(style),
  'img-src': 'data:',
  'worker-src': 'blob:',
  'base-uri': "'none'",
};
const template = readFileSync(inProject('src/web/page/index.html'), 'utf8');

// The single file with "{{#id}}" for the text of each script. From it and its own scripts, any
// copy of the page can write that file again: see src/web/page/share/own_page.js.
const ids = ['script', 'core', 'languages', 'frame', ...Object.keys(readers)];
const marks = Object.fromEntries(ids.map((id) => [id, `{{#${id}}}`]));
const frame = fill(template, { ...partsWith(marks), site: '', policy: writePolicy(policy) });

const core = pack(readFileSync(join(folder, 'core.wasm')));
const languages = packLanguages(pack);
const parts = partsWith({ ...readers, script, core, languages, frame: pack(frame) });

/** @type {import('./page-template.js').Page} */
const page = (site, more) => fill(template, { ...parts, site, policy: writePolicy(policy, more) });

writeFileSync(join(folder, 'broadside.html'), page('', {}));
packSite(join(folder, 'site'), page, rsvgConvert);
