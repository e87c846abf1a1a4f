// Drives WebKitGTK's MiniBrowser by WebDriver, on a display and a message bus of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { until } from '../support/until.js';
import { limitMemory } from './memory.js';
import { onPath } from './programs.js';

// WebDriver's codes for them.
const KEYS = { Enter: '\ue006', Escape: '\ue00c', Space: '\ue00d', ArrowDown: '\ue015' };

// Bytes. WebKit's optimising compiler can take gigabytes over one function.
const MEMORY_LIMIT = 3e9;

const LOG_LENGTH = 2000;

/** WebKit's driver failed without saying why, so the page was not judged. */
export class DriverFailure extends Error {}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/** `stop` ends the server, with the display, the bus and the browser. */
async function startServer() {
  const port = await freePort();
  const command = ['dbus-run-session', onPath('WebKitWebDriver'), `--port=${port}`];
  const home = mkdtempSync(join(tmpdir(), 'broadside-'));
  const server = spawn('xvfb-run', ['--auto-servernum', ...command], {
    detached: true, // in a process group of its own
    stdio: ['ignore', 'pipe', 'pipe'],
    // With no GPU, Skia's shaders run on an emulated one, and now and then fail to compile.
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' },
  });
  let log = '';
  const pipes = /** @type {import('node:net').Socket[]} */ ([server.stdout, server.stderr]);
  for (const stream of pipes) {
    stream.on('data', (text) => (log = (log + text).slice(-LOG_LENGTH))).unref();
  }
  await once(server, 'spawn');
  const overrun = limitMemory(server, MEMORY_LIMIT);

  // Ctrl-C does not reach another group, and would skip the handler for exit.
  const interrupt = () => process.exit(1);
  function stop() {
    process.off('exit', stop).off('SIGINT', interrupt).off('SIGTERM', interrupt);
    if (server.exitCode === null && !overrun.aborted) process.kill(-Number(server.pid));
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  process.on('exit', stop).on('SIGINT', interrupt).on('SIGTERM', interrupt);

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async function ask(method, path, body) {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request).finally(() =>
      overrun.throwIfAborted(),
    );
    const { value } = await response.json();
    if (value?.error === 'unknown error' && !value.message) {
      throw new DriverFailure(`${method} ${path} failed. The browser printed:\n${log}`);
    }
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  return { ask, stop };
}

/** @returns {Promise<import('./driver.js').Driver>} */
export async function startWebKit() {
  const { ask, stop } = await startServer();
  const { sessionId } = await until(() => ask('GET', '/status').catch(() => null), Boolean)
    .then(() => ask('POST', '/session', { capabilities: {} }))
    .catch((error) => {
      stop();
      throw error;
    });
  /** @type {(command: string, body: object) => Promise<any>} */
  const send = (command, body) => ask('POST', `/session/${sessionId}/${command}`, body);
  return {
    open: (url) => send('url', { url }),
    reload: () => send('refresh', {}),
    press(key) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] }));
      return send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    evaluate: (expression) => send('execute/sync', { script: `return (${expression});`, args: [] }),
    close: () => ask('DELETE', `/session/${sessionId}`).finally(stop),
  };
}
