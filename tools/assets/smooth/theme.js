// Every image of the default theme, as SVG text by base name.

import { background } from './background.js';
import { bonuses } from './bonuses.js';
import { bricks } from './bricks.js';
import { pieces } from './pieces.js';

export const smoothImages = { background, ...pieces, ...bricks, ...bonuses };
