// The page and the desktop must cut a text into the same words, in any script.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { desktop } from '../support/desktop.js';
import { browserTest } from '../support/fixture.js';
import { headerOf } from '../support/page.js';
import { Player } from '../support/player.js';
import { scratch } from '../support/scratch.js';

const TEXTS = {
  Latin: 'The naïve cafe\u0301 owner, Søren, didn’t sell 24 crêpes in İzmir\nStraße, Đà Nẵng',
  Cyrillic: 'Старый маяк светит всю ночь, а ёжик спит.\nЇжак п’є чай біля моря',
  Arabic: 'تُبْحِرُ السفينةُ في الليل نحو الميناء ٢٤\nوالقمر يضيء البحر الهادئ',
  Devanagari: 'समुद्र के किनारे छापाख़ाना रात भर चलता है।\nक्षितिज पर स्त्री की नाव',
  Thai: 'เรือใบแล่นออกจากท่าเรือตอนกลางคืน\nโรงพิมพ์ริมทะเลยังเปิดไฟอยู่',
  Chinese: '海边的印刷厂整夜亮着灯，工人们正在排字。\n月光下有三艘帆船慢慢驶过港口',
};

browserTest(
  'texts in six scripts give the desktop’s words, lengths and scores',
  async (context) => {
    const player = await Player.visit(context);
    for (const [script, text] of Object.entries(TEXTS)) {
      const [file, recording] = [join(scratch, script), join(scratch, `${script}.broadside`)];
      writeFileSync(file, text);
      const play = ['--rules', 'arcade', '--headless', '--ticks', '0', '--record', recording];
      desktop('words', file, ...play);

      const { bricks } = await player.playText(text);
      assert.equal(bricks.length, desktop('inspect', 'words', file, '--words', 'all').words, script);
      const { text: here } = await player.download();
      assert.equal(headerOf(here).content, headerOf(readFileSync(recording, 'utf8')).content);
    }
  },
);
