// node benchmarks/documents.js
//
// Times a novel from its file to its first page, on the desktop and in the page, beside pandoc.
// It needs ./check, ./play web, and Debian's pandoc and time.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { inProject } from '../scripts/project.js';
import { launchChromium } from '../tests/web/drivers/chromium.js';
import { Player } from '../tests/web/support/player.js';

const WORDS = 150_000;
const WORDS_IN_A_CHAPTER = 5000;
const RUNS = 5;

const folder = mkdtempSync(join(tmpdir(), 'broadside-'));

/** The sentences of the bundled texts in a seeded order, so that it packs no better than prose. */
function novel(/** @type {number} */ words) {
  const sentences = ['a-letter-from-the-light', 'the-night-shift'].flatMap((name) =>
    readFileSync(inProject(`src/games/words/assets/texts/${name}.txt`), 'utf8').trim().split('\n'),
  );
  let state = 1;
  const below = (/** @type {number} */ count) => (state = (state * 48271) % 2147483647) % count;
  const parts = ['% A Long Night\n'];
  for (let count = 0, chapters = 0; count < words; ) {
    if (count >= chapters * WORDS_IN_A_CHAPTER) parts.push(`# Chapter ${++chapters}`);
    const paragraph = Array.from({ length: 1 + below(8) }, () => sentences[below(sentences.length)]);
    parts.push(paragraph.join(' '));
    count += paragraph.join(' ').split(' ').length;
  }
  return parts.join('\n\n');
}

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** @param {string[]} command */
function measure(command, runs = RUNS) {
  const all = Array.from({ length: runs }, () => {
    const start = performance.now();
    const run = spawnSync('/usr/bin/time', ['-f', '%M', ...command], { encoding: 'utf8' });
    if (run.status !== 0) throw new Error(run.stderr);
    return { ms: performance.now() - start, mib: Number(run.stderr) / 1024 };
  });
  return { ms: median(all.map((run) => run.ms)), mib: median(all.map((run) => run.mib)) };
}

/**
 * From the file being picked to the set-up screen, which shows the first page. It runs in the page.
 * @returns {Promise<number>}
 */
const timeToFirstPage = () =>
  new Promise((resolve) => {
    const onPick = () => {
      const start = performance.now();
      const look = () =>
        document.title === 'Word Breaker' ? resolve(performance.now() - start) : setTimeout(look);
      look();
    };
    addEventListener('change', onPick, { capture: true, once: true });
  });

const browser = await launchChromium();

/** @param {string} path */
async function timeInPage(path) {
  const times = [];
  while (times.length < RUNS) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
    const player = await Player.visit(context);
    await player.page.waitForTimeout(1000);
    const time = player.page.evaluate(timeToFirstPage);
    await player.pickFile(path.split('/').at(-1) ?? '', readFileSync(path));
    times.push(await time);
    await context.close();
  }
  return median(times);
}

console.log('| Format | Desktop, ms | Page, ms | pandoc, ms | Ten times the text: time | memory |');
for (const format of ['epub', 'docx']) {
  const [small, large] = [1, 10].map((times) => {
    const path = join(folder, `${times}.${format}`);
    execFileSync('pandoc', ['--from', 'markdown', '--output', path], { input: novel(times * WORDS) });
    return path;
  });
  const play = ['--rules', 'arcade', '--headless', '--ticks', '0', '--screenshot', join(folder, 'p')];
  const [one, ten] = [small, large].map((path) =>
    measure([inProject('build/check/broadside'), 'words', path, ...play]),
  );
  const pandoc = measure(['pandoc', '-t', 'plain', '--output', '/dev/null', small], 3);
  const times = [one.ms, await timeInPage(small), pandoc.ms].map(Math.round);
  const ratios = [ten.ms / one.ms, ten.mib / one.mib].map((ratio) => ratio.toFixed(1));
  console.log(`| ${[format, ...times, ...ratios].join(' | ')} |`);
}
await browser.close();
rmSync(folder, { recursive: true });
