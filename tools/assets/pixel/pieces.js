// The 1981 theme's balls, paddles and paddle fittings.

import { art, flipped, sideBySide, tiled } from './bitmap.js';

/** Three sections, whose strokes lie along the rebound: shallow at the end, steep in the middle. */
const leftOfPaddle = art(`
  .bbbbbbbggggggggWWWWWWWk
  bbbbbbbbggggggggWWkkWWWk
  bbbbbbbbgkkgggggWWkkWWWk
  bkkbbbbbgkkkggggWWkkWWWk
  bkkkkbbbggkkkgggWWWkkWWk
  bbbkkkkbgggkkkggWWWkkWWk
  bbbbbbbbggggkkggWWWkkWWk
  bbbbbbbbggggggggWWWWWWWk
  .bbbbbbbggggggggWWWWWWWk`);

const leftCap = art(`
  ..WWWWkWW
  .WooookWW
  Woooookbb
  ooWoookbb
  ooooookbb
  ooooookbb
  ooooookbb
  .oooookkk
  ..ooookbb`);

const barrel = leftCap.map((row) => row.slice(-1).repeat(9));

export const pieces = {
  ball: art('.WWWW. WWWWWW WWWWWW WWWWWW WWWWWW .WWWW.'),
  'ball-energy': art('.WWWW. WWWbWW WWbbWW WbbbbW WWbbWW .WbWW.'),
  'ball-explosive': art('.oWWo. ooWWoo WWWWWW WWWWWW ooWWoo .oWWo.'),
  'ball-weak': art('.WWWW. WvWvWW WWvWvW WvWvWW WWvWvW .WWWW.'),
  paddle: sideBySide([leftOfPaddle, flipped(leftOfPaddle)]),
  'bat-left': leftCap,
  'bat-middle': barrel,
  'bat-right': flipped(leftCap),
  gun: art('.WWWW. ..WW.. ..WW.. .oWWo. oooooo oooooo'),
  shot: art('WW WW WW oo oo o.'),
  floor: tiled(20, 10, 'WWWW gggg g... .g.g ..g. .g.g g... .g.g ..g. .g.g'),
};
