// Challenge links, and that nothing a player brings is ever taken for HTML.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';

import { inProject } from '../../../scripts/project.js';
import { browserTest } from '../support/fixture.js';
import { PAGE, addressOf, challengeIn, headerOf } from '../support/page.js';
import { GAMES, Player } from '../support/player.js';
import { until } from '../support/until.js';

const MARKUP = '<img src=x onerror=alert(1)>&amp;';

/** @param {unknown} challenge */
const linkTo = (challenge) =>
  `${PAGE}#challenge=${deflateSync(JSON.stringify(challenge)).toString('base64url')}`;

/**
 * What the player's game started from, whether or not it was a challenge.
 * @param {Player} player
 */
const setupOf = async (player) => ({
  ...headerOf((await player.download()).text),
  challenge: undefined,
});

browserTest('a link gives a friend the same wall and the same serve', async (context) => {
  const player = await Player.visit(context);
  const mine = await player.playText('Привет from the lighthouse\nwhere the lamps are lit');
  const friend = await Player.visit(context, addressOf((await player.share()).link));
  const theirs = await friend.sees((game) => game.seed === mine.seed);
  assert.deepEqual([theirs.bricks, theirs.balls], [mine.bricks, mine.balls]);
  assert.deepEqual(await setupOf(friend), await setupOf(player));
  assert.equal(friend.page.url(), PAGE.href);
});

for (const game of GAMES) {
  browserTest(`a link to ${game} names its content, and works when pasted`, async (context) => {
    const player = await Player.visit(context);
    const { seed } = await player.start(game);
    const { link } = await player.share();
    assert.equal(challengeIn(link).content, '');

    const friend = await Player.visit(context);
    await friend.click('Paste a text or link');
    await friend.page.getByLabel('Any text at all').fill(`Beat this (_${link}_), if you can!`);
    await friend.click('Play it');
    await friend.sees((seen) => seen.seed === seed);
    assert.deepEqual(await setupOf(friend), await setupOf(player));
  });
}

browserTest(
  'there is a message instead of a link to a long text',
  async (context) => {
    const player = await Player.visit(context);
    assert.equal(await player.control('Share').count(), 0);
    const noise = (/** @type {number} */ index) =>
      createHash('sha256').update(`${index}`).digest('hex').slice(0, 7);
    await player.playText(Array.from({ length: 4000 }, (_, index) => noise(index)).join(' '));
    const { link, note } = await player.share();
    assert.equal(link, '');
    assert.match(note, /too long for a link/);
  },
);

browserTest('Share names the game on screen, and says when it holds your words', async (context) => {
  const player = await Player.visit(context);
  await player.playText('my secret diary');
  await player.press('Space');
  assert.match((await player.share()).dialog, /Word Breaker.*\s+The link and the recording hold your text/);

  const recording = inProject('tests/releases/1.0/recordings/pirates-classic.broadside');
  await player.dropFile('theirs.broadside', readFileSync(recording));
  await player.reaches('Replay');
  const watched = await player.share();
  assert.equal(challengeIn(watched.link).game, 'pirates');
  assert.match(watched.dialog, /Ghost Pirates · Three Ships/);
  assert.doesNotMatch(watched.dialog, /hold your/);
  assert.equal((await player.download()).text, readFileSync(recording, 'utf8'));

  await player.enterText('an open letter');
  await player.reaches('Word Breaker');
  assert.match(challengeIn((await player.share()).link).content, /letter/);
});

browserTest('a challenge outlives a reload before the serve, and after it', async (context) => {
  const player = await Player.visit(context);
  await player.playText('salt and paper');
  const good = challengeIn((await player.share()).link);
  const friend = await Player.visit(context, linkTo({ ...good, to_beat: 1234 }));
  const { seed } = await friend.sees(() => true);
  await friend.page.reload();
  await friend.hears('Challenge: beat 1,234 points');
  assert.equal((await friend.observe()).seed, seed);

  await friend.serve();
  await friend.reload();
  assert.equal((await friend.resume()).seed, seed);
  assert.equal(challengeIn((await friend.share()).link).to_beat, 1234);
});

browserTest('the daily fleet has a link, which names its content', async (context) => {
  const player = await Player.visit(context);
  await player.choose('Ghost Pirates');
  await player.choose('Fleet');
  await player.choose('Daily.*');
  await player.reaches('Ghost Pirates');
  const { link } = await player.share();
  const friend = await Player.visit(context, addressOf(link));
  const { seed, levels } = await friend.sees(() => true);
  assert.deepEqual([String(seed), levels], [challengeIn(link).title.replace(/\D/g, ''), 1]);
});

browserTest('a link that is damaged, or not for this Broadside, says so', async (context) => {
  const player = await Player.visit(context);
  await player.playText('salt and paper');
  const { link } = await player.share();
  const good = challengeIn(link);
  const { hash } = await player.observe();
  // Neighbours differ in their message, so that each is known to be new.
  for (const [bad, message] of [
    [link.slice(0, -9), 'damaged or cut short'],
    [linkTo({ ...good, format: 2 }), 'it is in format 2'],
    [`${link.slice(0, -40)}%${link.slice(-39)}`, 'damaged or cut short'],
    [linkTo({ ...good, rules_version: 99 }), 'version 99 of the rules'],
    [linkTo({ ...good, content: 'ink '.repeat(1e6) }), 'damaged or cut short'],
    [linkTo({ ...good, content: 'other words\n' }), 'its text is not the one'],
    [linkTo({ ...good, level: 7 }), 'The challenge link: there is no'],
    [linkTo({}), '"format" is missing'],
    [`${PAGE}#challenge=${deflateSync('{no').toString('base64url')}`, 'damaged or cut short'],
  ]) {
    await player.page.goto(addressOf(bad));
    await player.hears(message);
  }
  assert.equal((await player.observe()).hash, hash);
});

browserTest('HTML in a text, file name, level title or link stays text', async (context) => {
  await context.addInitScript(() => {
    const painted = new Set();
    const { prototype } = CanvasRenderingContext2D;
    prototype.fillText = new Proxy(prototype.fillText, {
      apply(fillText, canvas, args) {
        painted.add(args[0]);
        return Reflect.apply(fillText, canvas, args);
      },
    });
    Object.assign(globalThis, { painted });
  });
  const player = await Player.visit(context);
  const { page } = player;
  const countElements = () => page.locator(':not(#outline :is(div, h1, p, input))').count();
  const elements = await countElements();

  const { bricks } = await player.playText(`<b>bold</b> ${MARKUP}`);
  assert(bricks.some((/** @type {any} */ brick) => brick.word === 'onerror=alert(1)>&amp;'));
  const challenge = challengeIn((await player.share()).link);

  await player.dropFile(MARKUP, 'salt and paper');
  await player.playWhatIsSetUp();
  await player.hears(`Word Breaker: ${MARKUP}`);
  assert.equal(await page.title(), `Word Breaker: ${MARKUP}`);
  assert.equal(await countElements(), elements);

  const levels = readFileSync(inProject('src/games/brickout/assets/levels/Broadside'), 'utf8').split('\n');
  levels[levels.indexOf('Bricks:') - 1] = '<b>Set &amp; sail</b>';
  await player.dropFile('levels', levels.join('\n'));
  await player.playWhatIsSetUp('Brick Out');
  await until(
    async () => String(await page.evaluate('[...painted]')),
    (painted) => painted.includes('<b>Set &amp; sail</b>'),
  );

  await page.goto(linkTo({ ...challenge, title: `link ${MARKUP}` }));
  await player.hears(`Word Breaker: link ${MARKUP}`);
  await player.pause();
  for (const name of ['Back to the launcher', 'Saved games', 'Check a recording']) {
    await player.choose(name);
  }
  await player.pickFile(MARKUP, MARKUP, 'Choose a recording');
  await page.getByText(`${MARKUP}: it is not a recording`).waitFor();
  assert.doesNotMatch(await page.locator('#verdict').innerText(), /--/);
  assert.equal(await countElements(), elements);
});

browserTest('a link never opens behind a dialog', async (context) => {
  const player = await Player.visit(context);
  const { seed } = await player.start('Brick Out');
  const { link } = await player.share();
  await player.choose('Back to the launcher');
  await player.choose('Paste a text or link');
  await player.page.goto(addressOf(link));
  await player.sees((game) => game.seed === seed);
  assert.equal(await player.page.locator('dialog[open]').count(), 0);
});
