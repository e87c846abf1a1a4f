// Finds the project's files, whichever folder a script is run from.

import { fileURLToPath } from 'node:url';

/** @param {string} path from the project's root */
export const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
