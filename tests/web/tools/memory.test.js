// The limit that keeps a runaway browser from taking the machine down with it.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';

import { limitMemory } from '../drivers/memory.js';

test('a child is ended when its own child holds more than the limit', async () => {
  const hog = `const held = Buffer.alloc(3e8, 1); setTimeout(() => console.log(held.length), 60e3)`;
  const shell = spawn('sh', ['-c', '"$0" -e "$1"; true', process.execPath, hog]);
  const overrun = limitMemory(shell, 2e8);
  let printed = '';
  shell.stdout.on('data', (text) => (printed += text));
  // The output closes only once both have ended.
  const [, signal] = await once(shell, 'close');
  assert.deepEqual([signal, printed], ['SIGKILL', '']);
  assert.match(overrun.reason.message, /holding \d+ MB/);
});
