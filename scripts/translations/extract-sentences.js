// Gathers every sentence that is shown into gettext's template.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { po } from 'gettext-parser';
import { parse } from 'parse5';

import { inProject } from '../project.js';
import { entriesOf, FOLDER } from './catalogues.js';

/** @typedef {import('./catalogues.js').Entry} Entry */

const PAGE = 'src/web/page/index.html';
// What these say goes to a terminal or a program.
const NEVER_SHOWN = /^src\/(desktop\/cli\/|desktop\/os\/output_checks|python\/|replay\/bot)/;
const KEYWORDS = [
  ...['tr', 'tr_later', 'trLater', 'tr_in:1c,2', 'tr_count:1,2', 'tr_format', 'require:2'],
  ...[
    'CountedSentence:1,2,2t',
    'CountedSentence:1,1,1t',
    'Error',
    'NewerFormat',
    'UndecodableText',
  ],
];

/**
 * @param {string} program
 * @param {string[]} args
 */
const run = (program, ...args) =>
  execFileSync(program, args, { cwd: inProject('.'), encoding: 'utf8' });

/** @param {string[]} args */
const xgettext = (...args) =>
  entriesOf(
    run(
      'xgettext',
      '--from-code=UTF-8',
      '--add-location=file',
      '--add-comments=Translators:',
      '-o',
      '-',
      ...args,
    ),
  );

function fromCode() {
  const files = (/** @type {string[]} */ ...patterns) =>
    run('git', 'ls-files', '--', ...patterns)
      .trim()
      .split('\n')
      .filter((path) => !NEVER_SHOWN.test(path));
  return [
    ...xgettext(
      '--c++',
      '--keyword',
      ...KEYWORDS.map((word) => `--keyword=${word}`),
      ...files('src/*.cpp', 'src/*.h'),
    ),
    ...xgettext('--keyword', '--keyword=tr', '--keyword=trLater', ...files('src/web/page/*.js')),
    ...xgettext(
      '--keyword',
      '--keyword=Name',
      '--keyword=GenericName',
      '--keyword=Comment',
      '--keyword=Keywords',
      'packaging/broadside.desktop',
    ),
  ];
}

/**
 * As fixedWords in src/web/page/text/languages.js finds them.
 * @param {import('parse5').DefaultTreeAdapterMap['node']} node
 * @returns {string[]}
 */
function wordsIn(node, isInDialog = false) {
  if ('value' in node) return isInDialog ? [node.value.trim()] : [];
  const label = 'attrs' in node ? node.attrs.find(({ name }) => name === 'aria-label') : undefined;
  const children = 'childNodes' in node ? node.childNodes : [];
  return [
    label?.value ?? '',
    ...children.flatMap((child) => wordsIn(child, isInDialog || node.nodeName === 'dialog')),
  ];
}

/** @returns {Entry[]} */
const fromPage = () =>
  wordsIn(parse(readFileSync(inProject(PAGE), 'utf8'))).map((msgid) => ({
    msgid,
    msgstr: [''],
    comments: { reference: PAGE },
  }));

/** The first lines of stored-names.txt describe its format. */
function fromStoredNames() {
  /** @type {Entry[]} */
  const entries = [];
  let [msgctxt, note] = ['', ''];
  for (const line of readFileSync(join(FOLDER, 'stored-names.txt'), 'utf8').split('\n')) {
    const heading = line.match(/^\[(\w+)\] (.*)/);
    if (heading) {
      [, msgctxt, note] = heading;
    } else if (!line.startsWith('#')) {
      entries.push({ msgctxt, msgid: line, msgstr: [''], comments: { extracted: note } });
    }
  }
  return entries;
}

const HEADERS = {
  'Project-Id-Version': 'Broadside',
  'MIME-Version': '1.0',
  'Content-Type': 'text/plain; charset=UTF-8',
  'Content-Transfer-Encoding': '8bit',
};

/** The text of translations/broadside.pot. */
export function makeTemplate() {
  /** @type {Record<string, Record<string, Entry>>} */
  const translations = {};
  for (const entry of [...fromCode(), ...fromPage(), ...fromStoredNames()]) {
    const hasWords = /[A-Za-z]/.test(entry.msgid) && entry.msgid !== 'Broadside';
    // xgettext takes "% m" for a printf format.
    delete entry.comments?.flag;
    if (hasWords) (translations[entry.msgctxt ?? ''] ??= {})[entry.msgid] ??= entry;
  }
  const text = po.compile({ charset: 'UTF-8', headers: HEADERS, translations }, { foldLength: 0 });
  return `${String(text).trimEnd()}\n`;
}
