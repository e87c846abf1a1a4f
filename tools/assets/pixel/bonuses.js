// The 1981 theme's bonuses: a capsule is good, a spiked plate bad and a lozenge neutral.

import { bonusFamilies } from '../families.js';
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
    ooooookkkkkkkoooooo
    .oookkkkkkkkkkkooo.
    ..ookkkkkkkkkkkoo..
    .ookkkkkkkkkkkkkoo.
    oookkkkkkkkkkkkkooo
    .ookkkkkkkkkkkkkoo.
    ..ookkkkkkkkkkkoo..
    .oookkkkkkkkkkkooo.
    ooooookkkkkkkoooooo`),
  neutral: art(`
    ......vvvvvvv......
    ....vvvkkkkkvvv....
    ...vvkkkkkkkkkvv...
    .vvvkkkkkkkkkkkvvv.
    vvvkkkkkkkkkkkkkvvv
    .vvvkkkkkkkkkkkvvv.
    ...vvkkkkkkkkkvv...
    ....vvvkkkkkvvv....
    ......vvvvvvv......`),
};

export const bonuses = bonusFamilies(pictograms, letter, (kind, mark) =>
  withMargin(centred(PLATES[kind], mark)),
);
