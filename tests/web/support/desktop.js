// The desktop program that ./check built, which the page must agree with.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';

import { inProject } from '../../../scripts/project.js';

/** @param {string[]} args */
export const desktopText = (...args) =>
  execFileSync(inProject('build/check/broadside'), args, { encoding: 'utf8', maxBuffer: 1e8 });

/**
 * What it prints, parsed.
 * @param {string[]} args
 */
export const desktop = (...args) => JSON.parse(desktopText(...args));

/**
 * Fails unless the recording of the player's game verifies here, and ends at this hash.
 * @param {import('./player.js').Player} player
 * @param {string} hash
 */
export async function assertDesktopVerifies(player, hash) {
  const verdict = desktop('verify', (await player.download()).path);
  assert.deepEqual([verdict.verified, verdict.hash], [true, hash]);
}
