// What the 1981 theme prints on each bonus: marks of at most 13 by 7 pixels.

import { art, sideBySide } from './bitmap.js';

/** @type {Record<string, string>} */
const GLYPHS = {
  0: 'kkk k.k k.k k.k kkk',
  1: '.k. kk. .k. .k. kkk',
  2: 'kkk ..k kkk k.. kkk',
  5: 'kkk k.. kkk ..k kkk',
  K: 'k..k k.k. kk.. k.k. k..k',
};

/** @param {string} label */
export function letter(label) {
  const glyphs = [...label].map((glyph) => art(GLYPHS[glyph]));
  return sideBySide(glyphs, '.');
}

export const pictograms = {
  gold: art(`
    ....ooo....
    ...ooWoo...
    ....ooo....
    ...........
    .ooo...ooo.
    ooWoo.ooWoo
    .ooo...ooo.`),
  expand: art(`
    ...k.....k...
    ..kk.....kk..
    .kkkkk.kkkkk.
    ..kk.....kk..
    ...k.....k...`),
  life: art(`
    .vvv.vvv.
    vvvvvvvvv
    vvvvvvvvv
    .vvvvvvv.
    ..vvvvv..
    ...vvv...
    ....v....`),
  sticky: art(`
    .....k.....
    ....kkk....
    .....k.....
    ooooooooooo
    .oo.ooo.oo.
    .o...o...o.
    .....o.....`),
  energy: art(`
    ....kkk
    ...kkk.
    ..kkk..
    .kkkkkk
    ...kkk.
    ..kk...
    .k.....`),
  ball: art(`
    ..k....kkk.
    ..k...kkkkk
    kkkkk.kkkkk
    ..k...kkkkk
    ..k....kkk.`),
  floor: art(`
    .k......kk.
    ..k.....kk.
    ...k..k....
    ....kk.....
    ...........
    bbb.bbb.bbb
    bbb.bbb.bbb`),
  gun: art(`
    .......kk....
    ..kkkkkkk.oo.
    kkkkkkkkk.oo.
    ..kbbbkkk....
    ..bbWbb......
    ...bbb.......`),
  slow: art(`
    ..ooo...k.k
    .o...o...k.
    .o.o.o..kk.
    .o.ooo..kk.
    .oo....kkk.
    kkkkkkkkk..`),
  joker: art(`
    .....k.....
    .vv..o..vv.
    v.vvooovv.v
    k..vooov..k
    ...vooov...
    ..kkkkkkk..
    ..kkkkkkk..`),
  explosive: art(`
    .....kk.o.o
    ..kkk..k.o.
    .kkkkk..o.o
    kkWkkkk....
    kkkkkkk....
    .kkkkk.....
    ..kkk......`),
  magnet: art(`
    ..bbbkk....
    .bbbbkk....
    bbb......k.
    bb......kkk
    bbb......k.
    .bbbbkk....
    ..bbbkk....`),
  shrink: art(`
    ..W.....W..
    ..WW...WW..
    WWWWW.WWWWW
    ..WW...WW..
    ..W.....W..`),
  freeze: art(`
    ...b...
    .W.W.W.
    ..WWW..
    bWWbWWb
    ..WWW..
    .W.W.W.
    ...b...`),
  fast: art(`
    W...W...W..
    WW..WW..WW.
    .WW..WW..WW
    WW..WW..WW.
    W...W...W..`),
  darkness: art(`
    ..WWW....
    .WWW...b.
    WWW...bbb
    WWW....b.
    WWWW.....
    .WWWWWW..
    ..WWWW...`),
  chaos: art(`
    .WWWWW.
    ......W
    ..WWW.W
    .W..W.W
    .W.WW.W
    .W....W
    ..WWWW.`),
  ghost: art(`
    ..WWW..
    .WWWWW.
    WWkWkWW
    WWkWkWW
    WWWWWWW
    WWWWWWW
    W.W.W.W`),
  'penalty-magnet': art(`
    ..vvvWW....
    .vvvvWW....
    vvv........
    vv......WWW
    vvv........
    .vvvvWW....
    ..vvvWW....`),
  weak: art(`
    ..WW..W..
    .WW..WWW.
    WWWW..WWW
    WWWWW..WW
    WWWW..WWW
    .WW..WWW.
    ..WW..W..`),
  random: art(`
    .WWW.
    W...W
    ...W.
    ..W..
    .....
    ..W..`),
  time: art(`
    WWWWW
    .WbW.
    ..W..
    .WbW.
    WWWWW`),
  reset: art(`
    .W......
    WWWWWWW.
    .W.....W
    .......W
    ..WWWWW.`),
};
