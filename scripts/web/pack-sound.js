// node pack-sound.js WAV OUTPUT
//
// Writes a sound in the form that the page carries.

import { readFileSync, writeFileSync } from 'node:fs';

import { packSound, unpackSound } from '../../src/web/page/sound/packed_sound.js';

const [path, output] = process.argv.slice(2);
const wav = readFileSync(path);
const packed = packSound(wav);
if (!wav.equals(unpackSound(packed))) throw new Error(`${path} is not a plain 16-bit WAV file`);
writeFileSync(output, packed);
