import { readFileSync } from 'node:fs';
import { expect } from './fixtures.js';

export const INVALID_VALUE_PATTERN = /NaN|undefined|\bnull\b|Infinity|\[object/;

const AXE_URL = new URL(import.meta.resolve('axe-core/axe.min.js'));

const AXE_OPTIONS = {
  runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
  // Every rule still runs. This skips the slow serialization of passing elements.
  resultTypes: ['violations'],
};

export async function expectAccessible(page, context) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(readFileSync(AXE_URL, 'utf8'));
  const violations = await page.evaluate(
    async (options) =>
      (await window.axe.run(options)).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    AXE_OPTIONS,
  );
  expect.soft(violations, context).toEqual([]);
}

export async function expectNoHorizontalScroll(page, context) {
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), context).toBe(0);
}

/** Runs in the page: returns the step's controls that are not in the tab order. */
function findUntabbableControls(step) {
  const controls = step.querySelectorAll(
    'a, button, input, select, textarea, summary, [role=button], [role=slider]',
  );
  return [...controls]
    .filter((control) => control.checkVisibility() && !control.disabled)
    .filter((control) => control.tabIndex < 0 || control.closest('[aria-hidden=true], [inert]'))
    .map((control) => control.outerHTML.slice(0, 120));
}

export async function expectControlsTabbable(page, context) {
  expect.soft(await page.locator('.step').evaluate(findUntabbableControls), context).toEqual([]);
}
