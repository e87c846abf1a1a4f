// The form in which the page carries its sounds.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';

import { packSound, unpackSound } from '../../../src/web/page/sound/packed_sound.js';

const JINGLE = readFileSync(new URL('../../../assets/themes/default/won.wav', import.meta.url));

test('a packed sound comes back to the byte, and deflates far better', () => {
  const packed = packSound(JINGLE);
  assert(JINGLE.equals(unpackSound(packed)));
  assert(deflateSync(packed).length < 0.7 * deflateSync(JINGLE).length);
});

test('silence and the widest swings survive packing', () => {
  for (const samples of [[], [0, 0, 0], [32767, -32768, 32767, -32768, 1], [-32768, 0]]) {
    const data = Buffer.from(Int16Array.from(samples).buffer);
    const wav = Buffer.concat([JINGLE.subarray(0, 44), data]);
    assert(wav.equals(unpackSound(packSound(wav))));
  }
});
