// WebKit's optimising compiler inlines small functions, recursive ones too, until a budget is spent.
// If most hot functions spend all of it, compiling takes many seconds, and a reload waits for that.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inProject } from '../../../scripts/project.js';
import { readFunctions } from '../support/wasm.js';

// JavaScriptCore's maximumWasm…ForInlining options, in WebKitGTK 2.50.
const CALLEE_BYTES = 200;
const CALLER_BYTES = 10_000;
const DEPTH = 8;

test('under a fifth of the functions spend WebKit’s whole budget for inlining', () => {
  const functions = readFunctions(inProject('build/web/core.wasm'));
  const smallCalls = functions.map(({ calls }) =>
    calls.filter((callee) => functions[callee].bytes < CALLEE_BYTES),
  );
  assert(smallCalls.flat().length > functions.length, 'the calls were not read');

  let grown = functions.map(({ bytes }) => bytes);
  for (let depth = 0; depth < DEPTH; depth++) {
    grown = functions.map(({ bytes }, index) =>
      smallCalls[index].reduce((sum, callee) => sum + grown[callee], bytes),
    );
  }
  const spent = grown.filter((bytes) => bytes >= CALLER_BYTES).length;
  assert(
    spent < functions.length / 5,
    `${spent} of ${functions.length} do. Look for a small recursive function that many call, ` +
      'as src/web/terminate.cpp describes.',
  );
});
