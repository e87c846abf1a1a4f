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
    ....kkk....
    ...koook...
    .kkkoookkk.
    koookkkoook
    koook.koook
    koook.koook
    .kkk...kkk.`),
  expand: art(`
    ...k.....k...
    ..kk.....kk..
    .kkkkkkkkkkk.
    kkkkkkkkkkkkk
    .kkkkkkkkkkk.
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
    ....kkk....
    ....kkk....
    ....kkk....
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
    ........k....
    .kkkkkkkk..oo
    kkkkkkkkk..oo
    kkoookkkk....
    .ooWoo..k....
    .ooooo.......
    ..ooo........`),
  slow: art(`
    ..kkkk..k.k
    .k....k..k.
    .k.kk.k..k.
    .k.k..k.kk.
    .k.kkkk.kk.
    kkkkkkkkkk.
    .kkkkkkkk..`),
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
    ..k.....k..
    ..kk...kk..
    kkkkk.kkkkk
    kkkkkWkkkkk
    kkkkk.kkkkk
    ..kk...kk..
    ..k.....k..`),
  freeze: art(`
    k..k..k
    .k.k.k.
    ..kkk..
    kkkWkkk
    ..kkk..
    .k.k.k.
    k..k..k`),
  fast: art(`
    k...k...k..
    kk..kk..kk.
    .kk..kk..kk
    ..k...k...k
    .kk..kk..kk
    kk..kk..kk.
    k...k...k..`),
  darkness: art(`
    ..kkk....
    .kkk...W.
    kkk...WWW
    kkk....W.
    kkkk.....
    .kkkkkk..
    ..kkkk...`),
  chaos: art(`
    kkkkkkkkk
    ........k
    .kkkkkk.k
    .k....k.k
    .k.kkkk.k
    .k......k
    .kkkkkkkk`),
  ghost: art(`
    ..kkkkk..
    .kkkkkkk.
    .kWWkWWk.
    .kWkkWkk.
    .kkkkkkk.
    .kkkkkkk.
    .k.k.k.k.`),
  'penalty-magnet': art(`
    ..kkkWW....
    .kkkkWW....
    kkk........
    kk......kkk
    kkk........
    .kkkkWW....
    ..kkkWW....`),
  weak: art(`
    ..kk..k..
    .kk..kkk.
    kkkk..kkk
    kkkkk..kk
    kkkk..kkk
    .kk..kkk.
    ..kk..k..`),
  random: art(`
    .WWWWW.
    WW...WW
    .....WW
    ...WWW.
    ...WW..
    .......
    ...WW..`),
  time: art(`
    WWWWWWW
    .WkkkW.
    ..WkW..
    ...W...
    ..W.W..
    .WkkkW.
    WWWWWWW`),
  reset: art(`
    W.WWW..
    WW...W.
    WWW...W
    ......W
    W.....W
    .W...W.
    ..WWW..`),
};
