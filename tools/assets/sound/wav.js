// Encodes samples as a mono 16-bit WAV file.

import { SAMPLE_RATE } from './synth.js';

const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;

/**
 * Samples are rounded to multiples of this, which lets the files compress far better. The noise
 * it adds is 77 dB below full scale.
 */
const STEP = 16;

/** @param {import('./synth.js').Samples} samples */
export function encodeWav(samples) {
  const file = Buffer.alloc(HEADER_BYTES + samples.length * SAMPLE_BYTES);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16); // length of the format chunk
  file.writeUInt16LE(1, 20); // uncompressed
  file.writeUInt16LE(1, 22); // channels
  file.writeUInt32LE(SAMPLE_RATE, 24);
  file.writeUInt32LE(SAMPLE_RATE * SAMPLE_BYTES, 28);
  file.writeUInt16LE(SAMPLE_BYTES, 32);
  file.writeUInt16LE(8 * SAMPLE_BYTES, 34);
  file.write('data', 36);
  file.writeUInt32LE(file.length - HEADER_BYTES, 40);
  samples.forEach((sample, index) => {
    const value = Math.round((sample * 2 ** 15) / STEP) * STEP;
    file.writeInt16LE(value, HEADER_BYTES + index * SAMPLE_BYTES);
  });
  return file;
}
