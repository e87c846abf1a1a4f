// The zlib format for links. The C++ needs an answer at once, which the browser's streams cannot give.

import { unzlibSync, zlibSync } from 'fflate';

const CHECKSUM_BYTES = 4;

/** @param {Uint8Array} packed */
const checksumOf = (packed) => packed.subarray(-CHECKSUM_BYTES).join();

/** @param {Uint8Array} plain */
export const pack = (plain) => zlibSync(plain, { level: 9 });

/**
 * Null if it is damaged, or holds more than `most` bytes.
 * @param {Uint8Array} packed no longer than a link, so it cannot unpack to more than a few MiB
 * @param {number} most
 */
export function unpack(packed, most) {
  try {
    const plain = unzlibSync(packed);
    // fflate writes a checksum, but does not check one.
    const isWhole = checksumOf(zlibSync(plain, { level: 0 })) === checksumOf(packed);
    return isWhole && plain.length <= most ? plain : null;
  } catch {
    return null;
  }
}
