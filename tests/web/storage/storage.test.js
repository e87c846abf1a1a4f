// What the browser keeps: across reloads, between tabs, and when it refuses to.

import assert from 'node:assert/strict';

import { assertDesktopVerifies, desktop } from '../support/desktop.js';
import { browserTest } from '../support/fixture.js';
import { Player } from '../support/player.js';
import { until } from '../support/until.js';

const TEXT = 'The tide brings ink and paper to the harbour every evening\n'.repeat(8);
const REFUSAL = 'This browser will not store';

/**
 * Every change in IndexedDB to a file whose path ends so, as text.
 * @param {Player} player
 * @param {string} ending
 * @returns {Promise<string[]>}
 */
const stored = (player, ending) =>
  player.page.evaluate(async (wanted) => {
    /** @param {IDBRequest} request @returns {Promise<any>} */
    const answer = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await answer(indexedDB.open('broadside'));
    /** @type {{path: string, bytes: Uint8Array}[]} */
    const log = await answer(database.transaction('changes').objectStore('changes').getAll());
    return log
      .filter(({ path }) => path.endsWith(wanted))
      .map(({ bytes }) => new TextDecoder().decode(bytes));
  }, ending);

/**
 * @param {Player} player
 * @param {string} hash
 */
const untilSaved = (player, hash) =>
  until(
    () => stored(player, '.broadside'),
    (changes) => changes.join('').includes(hash),
  );

/** @param {Player} player */
async function playOn(player) {
  const { tick } = await player.observe();
  await player.press('Enter');
  await player.sees((game) => game.tick > tick + 20);
  const paused = await player.pause();
  await untilSaved(player, paused.hash);
  return paused;
}

/** @param {Player} player */
async function playAndPause(player) {
  await player.playText(TEXT);
  await player.serve();
  const paused = await player.pause();
  await untilSaved(player, paused.hash);
  return paused;
}

browserTest(
  'a pasted text is played with the keys, and resumed as it was after a reload',
  async (context) => {
    const player = await Player.visit(context);
    await player.page.evaluate((text) => navigator.clipboard.writeText(text), TEXT);
    await player.press('Control+V');
    await player.choose('Lives: more');
    await player.choose('Lives: more');
    await player.choose('Play');
    const start = await player.sees((game) => game.bricks[1].word === 'tide');
    await player.press('Space');
    await player.page.keyboard.down('ArrowRight');
    await player.sees((game) => game.paddle[0] > start.paddle[0]);
    await player.page.keyboard.up('ArrowRight');
    await player.sees((game) => game.remaining < start.remaining && game.lives > 3);
    const left = await player.pause();

    await player.reload();
    assert.deepEqual(await player.resume(), left);
    const later = await playOn(player);
    await assertDesktopVerifies(player, later.hash);
    // The text is stored once, and each save adds only its own stretch.
    const changes = await stored(player, '.broadside');
    assert.equal(changes.filter((change) => change.includes('harbour')).length, 1);
  },
  { permissions: ['clipboard-write'] },
);

browserTest('a tab that is left in mid-play loses nothing', async (context) => {
  const player = await Player.visit(context);
  await player.playText(TEXT);
  const { tick } = await player.serve();
  await player.reload();
  assert((await player.resume()).tick >= tick);
});

browserTest('settings are kept, as one change however often they are made', async (context) => {
  const player = await Player.visit(context);
  const openSettings = () => player.choose('Settings');
  await openSettings();
  await player.press('ArrowDown', 'ArrowDown', 'ArrowLeft', 'ArrowLeft');
  await player.reads('Volume', '50%');
  await until(
    () => stored(player, 'settings.json'),
    (changes) => changes.length === 1 && JSON.parse(changes[0]).volume === 50,
  );
  await player.reload();
  await openSettings();
  await player.reads('Volume', '50%');
});

browserTest('a game that goes on in a second tab is given up by the first', async (context) => {
  const first = await Player.visit(context);
  const left = await playAndPause(first);
  const second = await Player.visit(context);
  assert.deepEqual(await second.resume(), left);
  const later = await playOn(second);

  await first.hears('This game went on in another tab');
  assert.equal(await first.observe(), null);
  await first.resume();
  await assertDesktopVerifies(first, later.hash);
});

browserTest(
  'two tabs that miss each other’s news do not interleave a recording',
  async (context) => {
    await context.addInitScript(() => void (BroadcastChannel.prototype.postMessage = () => {}));
    const first = await Player.visit(context);
    const { tick } = await playAndPause(first);
    const second = await Player.visit(context);
    await second.resume();
    const kept = await playOn(second);

    await first.press('Enter');
    await first.sees((game) => game.tick > tick);
    await first.press('Escape');
    await first.hears('This game went on in another tab');
    await first.reload();
    await first.resume();
    await assertDesktopVerifies(first, kept.hash);
  },
);

browserTest('a game that is deleted in another tab is said to be', async (context) => {
  const first = await Player.visit(context);
  await playAndPause(first);
  const second = await Player.visit(context);
  await second.choose('Saved games');
  await second.choose('Delete');
  await first.hears('This game was deleted in another tab');
});

browserTest('a deleted game comes back by Undo, with its time, and plays on', async (context) => {
  const player = await Player.visit(context);
  const { hash } = await playAndPause(player);
  await player.choose('Back to the launcher');
  await player.choose('Saved games');
  const row = player.page.getByText(/played/);
  const before = await row.textContent();
  await context.clock.setSystemTime(Date.now() + 3 * 86_400_000);
  await player.choose('Delete');
  await player.choose('Undo');
  assert.equal(await row.textContent(), before);
  await until(
    () => stored(player, '.deleted'),
    (changes) => String(changes) === '',
  );

  await player.reload();
  assert.equal((await player.resume()).hash, hash);
  const later = await playOn(player);
  await assertDesktopVerifies(player, later.hash);
});

browserTest('a file stays on the shelf over a reload', async (context) => {
  const player = await Player.visit(context);
  await player.pickFile('tide.txt', TEXT);
  await player.playWhatIsSetUp();
  await player.reload();
  await player.choose('Word Breaker');
  await player.choose('Text');
  await player.control('tide.*On your shelf').waitFor();
});

browserTest('settings and Continue follow another tab', async (context) => {
  const [idle, busy] = [await Player.visit(context), await Player.visit(context)];
  await busy.choose('Settings');
  await busy.press('ArrowDown', 'ArrowDown', 'ArrowLeft', 'Escape');
  await playAndPause(busy);
  await idle.control('Continue').waitFor();
  await idle.choose('Settings');
  await idle.reads('Volume', '60%');
});

browserTest('saving goes on after the browser closes the database', async (context) => {
  await context.addInitScript(() => {
    const { prototype } = IDBDatabase;
    prototype.transaction = new Proxy(prototype.transaction, {
      apply(transaction, database, args) {
        if (args[1] === 'readwrite') Object.assign(globalThis, { written: database });
        return Reflect.apply(transaction, database, args);
      },
    });
    if (!isSecureContext) return; // the blank page that a tab starts as
    StorageManager.prototype.persist = async () => !!Object.assign(globalThis, { asked: true });
  });
  const player = await Player.visit(context);
  await playAndPause(player);
  await player.page.evaluate('written.close()');
  const later = await playOn(player);
  assert.equal(await player.page.evaluate('asked'), true);
  await player.reload();
  assert.equal((await player.resume()).hash, later.hash);
});

browserTest('scores from two tabs are both kept', async (context) => {
  const players = [await Player.visit(context), await Player.visit(context)];
  // A wall so full that the first serve must score. With one life, and no steering, it soon ends.
  for (const [index, player] of players.entries()) {
    await player.enterText(`${['zigzag', 'puzzle'][index]} `.repeat(300));
    for (let lives = 3; lives > 1; --lives) await player.choose('Lives: less');
    await player.choose('Play');
    await player.page.keyboard.down('Space');
    await player.page.keyboard.down('ArrowLeft');
  }
  for (const player of players) await player.sees((game) => game.status === 'lost');
  const scores = await until(
    () => stored(players[0], 'scores.jsonl'),
    (changes) => changes.length === 2,
  );
  const results = await Promise.all(players.map(async (player) => (await player.observe()).score));
  assert.deepEqual(scores.map((line) => JSON.parse(line).result).sort(), results.sort());
});

for (const [what, refuse] of Object.entries({
  'to open its database': () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  },
  'to store any more': () => {
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  },
})) {
  browserTest(`a browser that refuses ${what} says so, and plays on`, async (context) => {
    await context.addInitScript(refuse);
    const player = await Player.visit(context);
    await player.start('Brick Out');
    const { tick } = await player.serve();
    await player.press('Escape');
    await player.hears(REFUSAL);
    await player.press('Enter');
    await player.sees((game) => game.tick > tick + 30);
    assert.equal(desktop('verify', (await player.download()).path).verified, true);
  });
}
