// The built page, and what its links and recordings hold.

import { pathToFileURL } from 'node:url';
import { inflateSync } from 'node:zlib';

import { inProject } from '../../../scripts/project.js';

export const PAGE = pathToFileURL(inProject('build/web/broadside.html'));

/**
 * A link that is made from a file has no address, so this gives it the page's.
 * @param {string} link
 */
export const addressOf = (link) => PAGE.href + link.slice(link.indexOf('#'));

/** @param {string} link */
export const challengeIn = (link) =>
  JSON.parse(inflateSync(Buffer.from(link.split('=')[1], 'base64url')).toString());

/**
 * Its first line, which holds all that the game starts from.
 * @param {string} recording
 */
export const headerOf = (recording) => JSON.parse(recording.split('\n')[0]);
