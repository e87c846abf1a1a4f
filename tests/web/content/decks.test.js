// Decks in the page: its parsers give the desktop's cards.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { strToU8, zipSync } from 'fflate';

import { desktop } from '../support/desktop.js';
import { browserTest } from '../support/fixture.js';
import { headerOf } from '../support/page.js';
import { Player } from '../support/player.js';
import { scratch } from '../support/scratch.js';

const ROWS = [
  ['English', 'German'],
  ['oh, well', 'na ja'],
  ['5" nail', 'der Nagel'],
  ['door', 'die "Tür"'],
  ['ship', 'das\nSchiff'],
];
const CSV =
  '\ufeffEnglish,German\r\n"oh, well",na ja\r\n\r\n5" nail,der Nagel\r\n' +
  'door, "die ""Tür""" \r\nship,"das\nSchiff"';

function workbook() {
  const cell = (/** @type {string} */ text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const rows = ROWS.map((row) => `<row>${row.map(cell).join('')}</row>`).join('');
  const parts = {
    '[Content_Types].xml': '<Types><Override ContentType="spreadsheetml.worksheet"/></Types>',
    '_rels/.rels': '<r><Relationship Type="r/officeDocument" Target="xl/workbook.xml"/></r>',
    'xl/workbook.xml': '<workbook><sheets><sheet r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': '<r><Relationship Id="a" Type="r/worksheet" Target="a.xml"/></r>',
    'xl/a.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  };
  const entries = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

browserTest('a CSV and an XLSX give the same deck, as on the desktop', async (context) => {
  const cards = ROWS.slice(1).map(([prompt, answer]) => ({
    prompt,
    answer: answer.replace('\n', ' '),
  }));
  const player = await Player.visit(context);
  const files = { 'list.csv': Buffer.from(CSV), 'list.xlsx': workbook() };
  for (const [name, bytes] of Object.entries(files)) {
    writeFileSync(join(scratch, name), bytes);
    assert.deepEqual(desktop('inspect', 'deck', join(scratch, name)).cards, cards, name);

    await player.dropFile(name, bytes);
    await player.playWhatIsSetUp();
    const { text } = await player.download();
    const { title, content } = headerOf(text);
    assert.equal(title, name);
    for (const { prompt, answer } of cards) assert(content.includes(`${prompt}\t${answer}`), content);
    assert(!content.includes('English'), content);
  }
});
