// A challenge in a URL's fragment, which a browser sends to no server. replay/challenge.cpp writes and
// checks what is inside.

import { deflate, fromBase64, inflate, toBase64 } from '../compression.js';

const MARK = '#challenge=';
// RFC 9110 asks all software to take addresses of this length.
const MAX_LINK_LENGTH = 8000;
const MAX_CHALLENGE_BYTES = 256 * 1024;

/** @param {string} text */
export const isLink = (text) => /^\S*$/.test(text) && text.includes(MARK);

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

/**
 * Null if it is damaged.
 * @param {string} link
 */
export async function readLink(link) {
  const packed = link.slice(link.indexOf(MARK) + MARK.length);
  if (packed.length > MAX_LINK_LENGTH) return null;
  try {
    return await inflate(fromBase64(packed), MAX_CHALLENGE_BYTES);
  } catch {
    return null;
  }
}
