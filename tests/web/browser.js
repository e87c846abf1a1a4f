// What the benchmarks use of the tests' support.

export { inProject } from '../../scripts/project.js';
export { launchChromium as launch } from './drivers/chromium.js';
export { PAGE } from './support/page.js';
export { GAMES, Player } from './support/player.js';
export { until } from './support/until.js';
