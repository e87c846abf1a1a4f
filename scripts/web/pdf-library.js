// Cuts pdf.js down to what reading a PDF's text runs. It comes as two bundles that export all they
// have, so esbuild can drop none of it.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// The modules to leave out, by how their paths begin. What remains names them only to paint, to
// edit or save, or under `enableXfa`. Check that again for another version.
const CHECKED_VERSION = '4.10.38';
const UNUSED = {
  'pdf.mjs': [
    'src/pdf.js',
    'src/display/annotation_layer',
    'src/display/canvas.js',
    'src/display/draw_layer',
    'src/display/editor/',
    'src/display/pattern_helper',
    'src/display/svg_factory',
    'src/display/touch_manager',
    'src/display/xfa_layer',
    'src/shared/scripting_utils',
  ],
  'pdf.worker.mjs': [
    'external/openjpeg/',
    'src/core/annotation.js',
    'src/core/calibri_factors',
    'src/core/helvetica_factors',
    'src/core/jbig2.js',
    'src/core/jpg.js',
    'src/core/liberationsans_widths',
    'src/core/myriadpro_factors',
    'src/core/segoeui_factors',
    'src/core/writer.js',
    'src/core/xfa/',
    'src/core/xfa_fonts',
  ],
};

/**
 * @param {string} bundle in which a comment with its path opens each module
 * @param {string[]} unused
 */
function without(bundle, unused) {
  const [head, ...modules] = bundle.split(/^;\/\/ \.\//m);
  const kept = modules.filter((module) => !unused.some((path) => module.startsWith(path)));
  return [head, ...kept].join(';// ./');
}

/**
 * Writes what remains into `folder`, which can then stand in for the package.
 * @param {string} library the package's folder
 * @param {string} folder
 */
export function trimPdfLibrary(library, folder) {
  const { version } = JSON.parse(readFileSync(join(library, 'package.json'), 'utf8'));
  if (version !== CHECKED_VERSION) {
    throw new Error(`Check what scripts/web/pdf-library.js leaves out against pdf.js ${version}`);
  }
  /** @param {keyof UNUSED} name */
  const trim = (name) => without(readFileSync(join(library, 'build', name), 'utf8'), UNUSED[name]);
  mkdirSync(join(folder, 'build'), { recursive: true });
  writeFileSync(join(folder, 'build/pdf.worker.mjs'), trim('pdf.worker.mjs'));
  writeFileSync(
    join(folder, 'index.js'),
    `${trim('pdf.mjs')}\nexport { getDocument, Util, VerbosityLevel };`,
  );
}
