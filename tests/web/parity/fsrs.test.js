// The schedule's numbers must be those of the reference implementation, ts-fsrs.

import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { Rating, fsrs } from 'ts-fsrs';

import { desktop } from '../support/desktop.js';
import { scratch } from '../support/scratch.js';

const DAY_MS = 86_400_000;

/**
 * Park and Miller's generator, from 0 to 1.
 * @param {number} seed
 */
function seeded(seed) {
  return () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
}

test('300 seeded histories give the stability, difficulty and due date of ts-fsrs', () => {
  const reference = fsrs({ enable_fuzz: false });
  const random = seeded(20_261_225);
  const lines = [];
  const expected = [];
  for (let card = 0; card < 300; card++) {
    const skill = random();
    /** @type {import('ts-fsrs').FSRSState | null} */
    let memory = null;
    let [day, interval] = [20_000, 0];
    for (let review = 0; review < 25; review++) {
      // On the same day, or from early to three times late.
      const gap = random() < 0.2 ? 0 : Math.min(Math.round(interval * 3 * random()), 5000);
      const right = random() < skill;
      day += gap;
      memory = reference.next_state(memory, gap, right ? Rating.Good : Rating.Again);
      interval = reference.next_interval(memory.stability, gap);
      expected.push({ ...memory, due: new Date((day + (right ? interval : 0)) * DAY_MS) });
      lines.push({ format: 1, prompt: `${card}`, answer: 'x', right, time: day * 86_400, day });
    }
  }
  mkdirSync(join(scratch, 'broadside'));
  writeFileSync(
    join(scratch, 'broadside/reviews.jsonl'),
    lines.map((line) => JSON.stringify(line)).join('\n'),
  );
  process.env.XDG_DATA_HOME = scratch;

  const { reviews } = desktop('reviews', '--json');
  assert.equal(reviews.length, expected.length);
  for (const [at, { stability, difficulty, due }] of expected.entries()) {
    // The reference rounds to eight places at every step.
    assert.ok(Math.abs(reviews[at].stability / stability - 1) < 1e-4, `stability ${at}`);
    assert.ok(Math.abs(reviews[at].difficulty - difficulty) < 1e-6, `difficulty ${at}`);
    assert.equal(reviews[at].due, due.toISOString().slice(0, 10));
  }
});
