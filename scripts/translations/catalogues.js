// Reads the gettext files in translations/.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

import { po } from 'gettext-parser';

import { inProject } from '../project.js';

/** @typedef {import('gettext-parser').GetTextTranslation} Entry */

export const FOLDER = inProject('translations');

export const CODES = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.po'))
  .map((file) => basename(file, '.po'));

/** @param {string} code */
export const pathOf = (code) => join(FOLDER, `${code}.po`);

/**
 * All but the header.
 * @param {string | Buffer} text of a catalogue or a template
 */
export const entriesOf = (text) =>
  Object.values(po.parse(text).translations)
    .flatMap((inContext) => Object.values(inContext))
    .filter((entry) => entry.msgid !== '');

/**
 * As gettext joins a context to its sentence.
 * @param {Entry} entry
 */
export const keyOf = ({ msgctxt, msgid }) => (msgctxt ? `${msgctxt}\x04${msgid}` : msgid);

/**
 * Those that msgfmt would keep.
 * @param {string} code
 */
export const translatedEntries = (code) =>
  entriesOf(readFileSync(pathOf(code))).filter(
    (entry) => entry.msgstr[0] !== '' && !entry.comments?.flag?.includes('fuzzy'),
  );
