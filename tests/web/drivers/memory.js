// Ends a browser that is running away with the machine's memory, so that only its test fails.

import { readFileSync, readdirSync } from 'node:fs';

const POLL_MS = 200;

/** @typedef {{id: number, parent: number, bytes: number}} Process with its resident memory */

/**
 * @param {string} id
 * @returns {Process[]} none if it has just ended
 */
function readProcess(id) {
  try {
    const status = readFileSync(`/proc/${id}/status`, 'utf8');
    /** @param {string} name */
    const field = (name) => Number(status.match(`\n${name}:\\s*(\\d+)`)?.[1] ?? 0);
    return [{ id: Number(id), parent: field('PPid'), bytes: field('VmRSS') * 1024 }];
  } catch {
    return [];
  }
}

/** @param {number} root the id of the process whose descendants are returned with it */
function family(root) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(readProcess);
  const found = all.filter(({ id }) => id === root);
  for (const { id } of found) found.push(...all.filter(({ parent }) => parent === id));
  return found;
}

/** @param {Process} member */
function kill({ id }) {
  try {
    process.kill(id, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

/**
 * Kills a child and its descendants once they hold more than the limit between them.
 * @param {import('node:child_process').ChildProcess} child
 * @param {number} limit in bytes
 * @returns {AbortSignal} which is then aborted, with the reason
 */
export function limitMemory(child, limit) {
  const overrun = new AbortController();
  const timer = setInterval(() => {
    const members = family(Number(child.pid));
    const held = members.reduce((sum, { bytes }) => sum + bytes, 0);
    if (held <= limit) return;
    overrun.abort(new Error(`The browser was ended for holding ${Math.round(held / 1e6)} MB`));
    members.forEach(kill);
  }, POLL_MS);
  child.once('exit', () => clearInterval(timer));
  return overrun.signal;
}
