// Bundles the scripts that the page's reading worker is made from.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

import { inProject } from '../project.js';
import { trimPdfLibrary } from './pdf-library.js';

// East Asian PDFs need these of pdf.js's character maps. The others would add 0.8 MB to the page.
const CARRIED_MAPS =
  /^(Adobe-\w+-UCS2|(90msp?-RKSJ|EUC|GBK?-EUC|ETen(ms)?-B5|KSC-EUC|KSCms-UHC)-[HV]|[HV])\.bcmap$/;

/**
 * The scripts, by the ids under which page/reader/client.js finds them.
 * @param {(...args: string[]) => string} bundle runs esbuild
 * @param {string} coreAlias
 * @param {string} scratch a folder for what is made on the way
 */
export function readerScripts(bundle, coreAlias, scratch) {
  const library = inProject('node_modules/pdfjs-dist');
  const trimmed = join(scratch, 'pdfjs-dist');
  trimPdfLibrary(library, trimmed);
  const pdfAlias = `--alias:pdfjs-dist=${trimmed}`;
  const folder = join(library, 'cmaps');
  const maps = readdirSync(folder)
    .filter((file) => CARRIED_MAPS.test(file))
    .map((file) => [basename(file, '.bcmap'), readFileSync(join(folder, file), 'base64')]);
  // A classic script, since a page opened from a file may not start a module in a worker.
  const classic = ['--format=iife', '--define:import.meta.url=""'];
  // Debian 12's esbuild loses `this` in a static block unless it is asked to rewrite the block.
  const noStaticBlocks = '--supported:class-static-blocks=false';
  return {
    reader: bundle(inProject('src/web/page/reader/worker.js'), coreAlias, ...classic),
    'pdf-reader':
      `const CHARACTER_MAPS = ${JSON.stringify(Object.fromEntries(maps))};\n` +
      bundle(inProject('src/web/page/reader/pdf.js'), pdfAlias, ...classic, noStaticBlocks),
  };
}
