// Checks a page's accessibility with axe-core.

import axe from 'axe-core';

/**
 * Each rule that the page seriously breaks, with the first element that does.
 * @param {import('playwright-core').Page} page
 */
export async function seriousViolations(page) {
  if (!(await page.evaluate("'axe' in globalThis"))) await page.evaluate(axe.source);
  /** @type {import('axe-core').AxeResults} */
  const { violations } = await page.evaluate('axe.run()');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
