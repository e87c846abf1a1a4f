// Reads the sizes of a WebAssembly module's functions, and what each calls.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** @param {number} count */
  take(count) {
    if (count > this.rest.length) throw new Error('The module ends too soon');
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }

  /** Unsigned LEB128: seven bits to a byte, lowest first. */
  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const [byte] = this.take(1);
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  /** As many bytes as the next number says. */
  part() {
    return new Reader(this.take(this.number()));
  }
}

/** @param {Uint8Array} module */
function functionSizes(module) {
  const sections = new Reader(module.subarray(HEADER_BYTES));
  while (sections.number() !== CODE_SECTION) sections.part();
  const code = sections.part();
  return Array.from({ length: code.number() }, () => code.part().rest.length);
}

/**
 * Each function that the module defines, with the index in this list of each that it calls directly.
 * @param {string} path of a module without names, whose functions Binaryen's wasm-dis then numbers
 */
export function readFunctions(path) {
  const text = execFileSync('wasm-dis', [path], { encoding: 'utf8', maxBuffer: Infinity });
  const bodies = text.split(/^ \(func \$\d+/m).slice(1);
  return functionSizes(readFileSync(path)).map((bytes, index) => ({
    bytes,
    calls: Array.from(bodies[index].matchAll(/\(call \$(\d+)/g), ([, callee]) => Number(callee)),
  }));
}
