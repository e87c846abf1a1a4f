#!/usr/bin/env node
// translations.js update: writes the template from the source, and brings each catalogue up to it.
// translations.js check:  fails if the template is out of date, or a translation's places are wrong.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import {
  CODES,
  entriesOf,
  FOLDER,
  keyOf,
  pathOf,
  translatedEntries,
} from './translations/catalogues.js';
import { makeTemplate } from './translations/extract-sentences.js';
import { faultsIn } from './translations/faults.js';

const TEMPLATE = join(FOLDER, 'broadside.pot');

function update() {
  writeFileSync(TEMPLATE, makeTemplate());
  for (const path of CODES.map(pathOf)) {
    const tidy = ['--no-wrap', '--no-location', '-o', path, path];
    execFileSync('msgmerge', ['--quiet', ...tidy, TEMPLATE]);
    execFileSync('msgattrib', ['--no-obsolete', ...tidy]);
  }
}

function check() {
  const template = readFileSync(TEMPLATE, 'utf8');
  /** @param {string} text */
  const keysOf = (text) => entriesOf(text).map(keyOf).sort();
  const keys = new Set(keysOf(template));
  const isStale = [...keys].join() !== keysOf(makeTemplate()).join();
  const faults = isStale ? [`${TEMPLATE} is out of date; run scripts/translations.js update`] : [];
  for (const code of CODES) {
    const entries = translatedEntries(code).filter((entry) => keys.has(keyOf(entry)));
    faults.push(
      ...entries.flatMap((entry) =>
        faultsIn(entry, code).map((fault) => `${code}.po: "${entry.msgid}": ${fault}`),
      ),
    );
    const missing = keys.size - entries.length;
    if (missing > 0) console.log(`${code}.po: ${missing} left in English`);
  }
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length === 0 ? 0 : 1;
}

const command = { update, check }[process.argv[2]];
if (command) {
  command();
} else {
  console.error('Usage: scripts/translations.js update|check');
  process.exitCode = 2;
}
