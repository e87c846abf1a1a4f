// The page as one file: it is small, unpacks itself, and needs no other.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { fromBase64 } from '../../../src/web/page/base64.js';
import { browserTest } from '../support/fixture.js';
import { PAGE } from '../support/page.js';
import { Player } from '../support/player.js';

test('the page is under 2 MB gzipped', () => {
  assert(gzipSync(readFileSync(PAGE)).length < 2_000_000);
});

test('base 64 is read where the engine has no reader of its own', () => {
  Reflect.deleteProperty(Uint8Array, 'fromBase64');
  assert.deepEqual(fromBase64('AH+A/w=='), Uint8Array.of(0, 127, 128, 255));
});

browserTest('a static host is asked for the page and nothing more', async (context) => {
  /** @type {unknown[]} */
  const asked = [];
  const host = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(readFileSync(PAGE));
  }).unref();
  await new Promise((listening) => host.listen(0, '127.0.0.1', () => listening(host)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (host.address());
  const player = await Player.visit(context, `http://127.0.0.1:${port}/arcade/`);
  await player.start('Brick Out');
  host.close();
  assert.deepEqual(asked, ['/arcade/']);
});
