// Bytes to and from the compact text that a link or the page itself can carry.

/** @param {string} text in either alphabet of Base64; any other throws */
export function fromBase64(text) {
  const characters = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; ++at) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** @param {Blob} plain */
export async function deflate(plain) {
  const packed = plain.stream().pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/**
 * Throws if the checksum is wrong, and as soon as more than `most` bytes come out.
 * @param {Uint8Array<ArrayBuffer>} packed
 */
export async function inflate(packed, most = Infinity) {
  let size = 0;
  const meter = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > most) throw new RangeError(`over ${most} bytes`);
      output.enqueue(chunk);
    },
  });
  // Not from a Blob, whose bytes would travel to the browser's own process and back.
  const stream = /** @type {ReadableStream} */ (new Response(packed).body);
  const plain = stream.pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(plain.pipeThrough(meter)).arrayBuffer());
}
