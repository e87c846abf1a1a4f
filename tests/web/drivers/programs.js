// What starting any browser needs.

import { execFileSync } from 'node:child_process';

// For a browser to start, or to load the page, on a busy machine.
export const BROWSER_PATIENCE_MS = 120_000;

/** @param {string} name of a program */
export const onPath = (name) =>
  execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim();
