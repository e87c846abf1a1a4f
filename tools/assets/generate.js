// Writes every image and sound that Broadside ships. Each run gives the same bytes.
//
// Usage: node tools/assets/generate.js [OUT_DIR]     (default: the repository's assets folder)

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { encodeGif } from './pixel/gif.js';
import { pixelColours, pixelImages } from './pixel/theme.js';
import { smoothImages } from './smooth/theme.js';
import { beeperSounds } from './sound/beeper.js';
import { brickOutSounds } from './sound/brickout.js';
import { menuSounds } from './sound/menu.js';
import { pirateSounds } from './sound/pirates.js';
import { encodeWav } from './sound/wav.js';
import { wordSounds } from './sound/words.js';

const outDir = process.argv[2] ?? fileURLToPath(new URL('../../assets', import.meta.url));

/**
 * @template Asset
 * @param {string} folder under the output folder
 * @param {string} extension
 * @param {Record<string, Asset>} assets by base name
 * @param {(asset: Asset) => string | Uint8Array} encode
 */
function writeAll(folder, extension, assets, encode) {
  mkdirSync(join(outDir, folder), { recursive: true });
  for (const [name, asset] of Object.entries(assets)) {
    writeFileSync(join(outDir, folder, `${name}.${extension}`), encode(asset));
  }
}

writeAll('themes/default', 'svg', smoothImages, (text) => text);
writeAll('themes/default', 'wav', brickOutSounds, encodeWav);
writeAll('themes/1981', 'gif', pixelImages, encodeGif);
writeAll('themes/1981', 'json', { theme: pixelColours }, (file) => `${JSON.stringify(file, null, 2)}\n`);
writeAll('themes/1981', 'wav', beeperSounds, encodeWav);
writeAll('sounds/words', 'wav', wordSounds, encodeWav);
writeAll('sounds/pirates', 'wav', pirateSounds, encodeWav);
writeAll('sounds/menu', 'wav', menuSounds, encodeWav);
