import { readFileSync } from 'node:fs';
import { answerMainQuestions, dropFile, getHeadline } from './audit-lab.js';
import { expect, test } from './fixtures.js';

const readCase = (name) => readFileSync(`tests/cases/${name}.csv`, 'utf8');

/** mostly-unique.csv, with a decision column. */
const UNIQUE_POSTCODES = readCase('mostly-unique')
  .trim()
  .split(/\r?\n/)
  .map((line, index) => `${line},${index === 0 ? 'hired' : index % 3 ? 'Yes' : 'No'}`)
  .join('\n');

/** 200 postcodes of five people each, all of one race. The lab pools values this rare for its other models. */
const SMALL_POSTCODES = [
  'postcode,race,hired',
  ...Array.from(
    { length: 1000 },
    (_, index) => `P${index % 200}x,${'WB'[index % 2]},${index % 3 ? 'Yes' : 'No'}`,
  ),
].join('\n');

for (const { name, content = readCase(name), decision = 'hired', group, step, expected } of [
  { name: 'noise-office', group: 'gender', step: 'tree', expected: 'The decisions follow “gender” most' },
  { name: 'noise-hides-proxy', group: 'gender', step: 'proxies', expected: 'above all “part_time”' },
  { name: 'null-proxy', decision: 'd', group: 'g', step: 'proxies', expected: 'No strong stand-in' },
  { name: 'groups21', decision: 'Hired', group: 'Branch', step: 'proxies', expected: 'No strong stand-in' },
  {
    name: 'mostly-unique',
    content: UNIQUE_POSTCODES,
    group: 'race',
    step: 'proxies',
    expected: 'could not be tested',
  },
  {
    name: 'small-postcodes',
    content: SMALL_POSTCODES,
    group: 'race',
    step: 'proxies',
    expected: 'above all “postcode”',
  },
]) {
  test(`${name}.csv: ${expected}`, async ({ lab, page }) => {
    await lab.openAddress('audit');
    await dropFile(lab, `${name}.csv`, content);
    await answerMainQuestions(lab, decision, 'Yes', group);
    await page.evaluate((id) => {
      location.hash = `#/audit/${id}`;
    }, step);
    await expect(getHeadline(lab)).toContainText(expected);
  });
}
