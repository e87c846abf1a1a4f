// Every image of the 1981 theme, as a bitmap by base name.

import { background } from './background.js';
import { bonuses } from './bonuses.js';
import { bricks } from './bricks.js';
import { pieces } from './pieces.js';

export const pixelImages = { background, ...pieces, ...bricks, ...bonuses };
