// Lint rules for all of the project's JavaScript. Types are checked apart, through tsconfig.json.

import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { ignores: ['src/web/**'], languageOptions: { globals: globals.node } },
  // Browser tests run in Node but hand functions to the page, so they need both sets of names.
  {
    files: ['src/web/**', 'examples/**', 'tests/**', 'benchmarks/**'],
    languageOptions: { globals: globals.browser },
  },
];
