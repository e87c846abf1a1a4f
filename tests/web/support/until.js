// Waiting for something to become true.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

// Only a failure waits this long, so it can be generous to a busy machine.
export const PATIENCE_MS = 60_000;

/**
 * Asks until the answer satisfies `holds`, and returns that answer.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(answer: T) => unknown} holds
 */
export async function until(ask, holds) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(15)) {
    const answer = await ask();
    if (holds(answer)) return answer;
    if (Date.now() > deadline) assert.fail(`${holds} is not true of ${JSON.stringify(answer)}`);
  }
}
