// A folder for one file of tests, removed when they end.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';

export const scratch = mkdtempSync(join(tmpdir(), 'broadside-'));
after(() => rmSync(scratch, { recursive: true }));
