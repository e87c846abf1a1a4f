// Bundles the scripts that the page's reading worker is made from.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

// East Asian PDFs need these of pdf.js's character maps. The others would add 0.8 MB to the page.
const CARRIED_MAPS =
  /^(Adobe-\w+-UCS2|(90msp?-RKSJ|EUC|GBK?-EUC|ETen(ms)?-B5|KSC-EUC|KSCms-UHC)-[HV]|[HV])\.bcmap$/;

/**
 * pdf.js has a decoder of JPEG 2000 pictures inside it, as WebAssembly in a data URL. It is 120 kB
 * of the page, and reading text never starts it.
 * @param {string} script
 */
function withoutPictureDecoder(script) {
  const pieces = script.split(/(?<=data:application\/octet-stream;base64,)AGFzbQ[\w+/=]+/);
  if (pieces.length !== 2) throw new Error('pdf.js no longer has exactly one WebAssembly module');
  return pieces.join('');
}

/**
 * The scripts, by the ids under which page/reader/client.js finds them.
 * @param {(...args: string[]) => string} bundle runs esbuild
 * @param {(path: string) => string} source from the project's root
 * @param {string} coreAlias
 */
export function readerScripts(bundle, source, coreAlias) {
  const folder = source('node_modules/pdfjs-dist/cmaps');
  const maps = readdirSync(folder)
    .filter((file) => CARRIED_MAPS.test(file))
    .map((file) => [basename(file, '.bcmap'), readFileSync(join(folder, file), 'base64')]);
  // A classic script, since a page opened from a file may not start a module in a worker.
  const classic = ['--format=iife', '--define:import.meta.url=""'];
  // Debian 12's esbuild loses `this` in a static block unless it is asked to rewrite the block.
  const noStaticBlocks = '--supported:class-static-blocks=false';
  return {
    reader: bundle(source('src/web/page/reader/worker.js'), coreAlias, ...classic),
    'pdf-reader':
      `const CHARACTER_MAPS = ${JSON.stringify(Object.fromEntries(maps))};\n` +
      withoutPictureDecoder(
        bundle(source('src/web/page/reader/pdf.js'), ...classic, noStaticBlocks),
      ),
  };
}
