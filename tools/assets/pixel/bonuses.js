// The 1981 theme's bonuses: a capsule is good, a spiked plate bad and a lozenge neutral.

import { bonusFamilies } from '../catalogue.js';
import { art, centred, withMargin } from './bitmap.js';
import { letter, pictograms } from './pictograms.js';

const PLATES = {
  good: art(`
    ...ggWWWWWWWWWgg...
    .gggWWWWWWWWWWWggg.
    .ggWWWWWWWWWWWWWgg.
    ggWWWWWWWWWWWWWWWgg
    ggWWWWWWWWWWWWWWWgg
    ggWWWWWWWWWWWWWWWgg
    .ggWWWWWWWWWWWWWgg.
    .gggWWWWWWWWWWWggg.
    ...ggWWWWWWWWWgg...`),
  bad: art(`
    WWoooooooooooooooWW
    .kWoooooooooooooWk.
    ..koooooooooooook..
    .kWoooooooooooooWk.
    WWoooooooooooooooWW
    .kWoooooooooooooWk.
    ..koooooooooooook..
    .kWoooooooooooooWk.
    WWoooooooooooooooWW`),
  neutral: art(`
    .....kvvvvvvvk.....
    ....kvvvvvvvvvk....
    ..kkvvvvvvvvvvvkk..
    kkvvvvvvvvvvvvvvvkk
    WWvvvvvvvvvvvvvvvWW
    kkvvvvvvvvvvvvvvvkk
    ..kkvvvvvvvvvvvkk..
    ....kvvvvvvvvvk....
    .....kvvvvvvvk.....`),
};

export const bonuses = bonusFamilies(pictograms, letter, (kind, mark) =>
  withMargin(centred(PLATES[kind], mark)),
);
