// Fills in the double braces of the page's templates, and writes its Content Security Policy.

import { createHash } from 'node:crypto';

/** @typedef {Record<string, string>} Policy the sources that each directive allows */

/**
 * The whole page, with more in its head and more allowed by its policy.
 * @typedef {(head: string, more: Policy) => string} Page
 */

/**
 * @param {string} template
 * @param {Record<string, string>} parts
 */
export const fill = (template, parts) =>
  template.replace(/{{(\w+)}}/g, (_, name) => {
    if (!(name in parts)) throw new Error(`There is nothing to put in place of {{${name}}}`);
    return parts[name];
  });

/** @param {string} text of an inline script or style */
export const allow = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/**
 * One policy that allows what any of these does.
 * @param {Policy[]} policies
 */
export const writePolicy = (...policies) =>
  [...new Set(policies.flatMap(Object.keys))]
    .map((name) => [name, ...policies.flatMap((policy) => policy[name] ?? [])].join(' '))
    .join('; ');
