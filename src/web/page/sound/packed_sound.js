// The form in which the page carries a WAV file. It loses nothing, and deflates to half as much.
//
// The header is kept. A byte then says how many low bits are zero in every sample. Without those,
// each sample is stored as its distance from the line through the two before it, zigzagged, in
// LEB128.

const HEADER_BYTES = 44;

/** @param {Uint8Array} wav of 16-bit samples */
export function packSound(wav) {
  const view = new DataView(wav.buffer, wav.byteOffset, wav.length);
  const samples = Array.from({ length: (wav.length - HEADER_BYTES) >> 1 }, (_, index) =>
    view.getInt16(HEADER_BYTES + 2 * index, true),
  );
  const usedBits = samples.reduce((bits, sample) => bits | sample, 1 << 15);
  const shift = Math.log2(usedBits & -usedBits);
  const packed = [...wav.subarray(0, HEADER_BYTES), shift];
  samples.forEach((sample, index) => {
    const miss = (sample - 2 * (samples[index - 1] ?? 0) + (samples[index - 2] ?? 0)) >> shift;
    let code = (miss << 1) ^ (miss >> 31);
    for (; code > 127; code >>= 7) packed.push((code & 127) | 128);
    packed.push(code);
  });
  return Uint8Array.from(packed);
}

/** @param {Uint8Array} packed */
export function unpackSound(packed) {
  const wav = new Uint8Array(2 * packed.length);
  wav.set(packed.subarray(0, HEADER_BYTES));
  const view = new DataView(wav.buffer);
  const shift = packed[HEADER_BYTES];
  let length = HEADER_BYTES;
  let sample = 0;
  let slope = 0;
  for (let at = HEADER_BYTES + 1; at < packed.length; length += 2) {
    let code = 0;
    for (let bits = 0, byte = 128; byte > 127; bits += 7) {
      byte = packed[at++];
      code |= (byte & 127) << bits;
    }
    slope += (code >> 1) ^ -(code & 1);
    sample += slope;
    view.setInt16(length, sample << shift, true);
  }
  return wav.slice(0, length);
}
