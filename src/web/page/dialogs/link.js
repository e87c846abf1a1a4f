// A challenge in a URL's fragment, which a browser sends to no server. replay/challenge.cpp writes and
// checks what is inside.

import { deflate, fromBase64, inflate, toBase64 } from '../compression.js';

const MARK = '#challenge=';
// RFC 9110 asks all software to take addresses of this length.
const MAX_LINK_LENGTH = 8000;
const MAX_CHALLENGE_BYTES = 256 * 1024;

const LINK = new RegExp(`${MARK}([\\w-]*)`);
// A link may end in these, but so may the emphasis or the dash that someone wrote after it.
const MOST_STRAY_SIGNS = 3;

/**
 * What follows the mark of the first link in `text`; undefined if there is none.
 * @param {string} text
 */
export const findLink = (text) => text.match(LINK)?.[1];

/**
 * Null if it would be too long.
 * @param {string} challenge
 */
export async function writeLink(challenge) {
  const plain = new Blob([challenge]);
  if (plain.size > MAX_CHALLENGE_BYTES) return null;
  const packed = toBase64(await deflate(plain));
  const urlSafe = packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const link = location.href.split('#')[0] + MARK + urlSafe;
  return link.length <= MAX_LINK_LENGTH ? link : null;
}

/** @param {string} packed */
async function unpack(packed) {
  try {
    const json = new TextDecoder().decode(await inflate(fromBase64(packed), MAX_CHALLENGE_BYTES));
    JSON.parse(json);
    return json;
  } catch {
    return null;
  }
}

/**
 * The challenge, or null if it is damaged.
 * @param {string} packed from `findLink`
 */
export async function readLink(packed) {
  if (packed.length > MAX_LINK_LENGTH) return null;
  for (let stray = 0; stray <= MOST_STRAY_SIGNS; ++stray) {
    const rest = packed.slice(0, packed.length - stray);
    const challenge = await unpack(rest);
    if (challenge || !/[-_]$/.test(rest)) return challenge;
  }
  return null;
}
