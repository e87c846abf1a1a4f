// What starting any browser needs.

import { execFileSync } from 'node:child_process';

// Only a failure waits this long, so it can be generous to a busy machine.
export const PATIENCE_MS = 120_000;

/** @param {string} name of a program */
export const onPath = (name) =>
  execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim();
