// Records what the links in version-1.json, and any given as arguments, show in the built site, and what each step
// starts from. Once version 1 is released, use it only to add links, and check that nothing else has changed.
import { readFileSync, writeFileSync } from 'node:fs';
import { runInBrowser } from '../bench/browser.js';
import { LABS } from '../browser/fixtures.js';
import { getInitialStepStates, openLink } from './in-page.js';
import { extractNumbers } from './numbers.js';

const MAX_NUMBER_COUNT = 20;
const getRecordingUrl = (name) => new URL(`${name}.json`, import.meta.url);
const getChangedValues = (values, initialValues) =>
  Object.fromEntries(
    Object.entries(values).filter(
      ([name, value]) =>
        name in initialValues && JSON.stringify(value) !== JSON.stringify(initialValues[name]),
    ),
  );

function getInitialValues() {
  const fields = Object.entries(document.querySelector('bias-lab').player.lesson.lab.schema);
  return Object.fromEntries(
    fields.filter(([, { validator }]) => validator).map(([name, { initial }]) => [name, initial]),
  );
}

await runInBrowser(async (openPage) => {
  const defaults = {};
  for (const lab of LABS) {
    const page = await openPage(lab);
    const initialValues = await page.evaluate(getInitialValues);
    const steps = Object.entries(await page.evaluate(getInitialStepStates)).map(([id, values]) => [
      id,
      getChangedValues(values, initialValues),
    ]);
    defaults[lab] = { first: initialValues, steps: Object.fromEntries(steps) };
    await page.close();
  }

  const page = await openPage('golf');
  const records = [];
  for (const link of [
    ...JSON.parse(readFileSync(getRecordingUrl('version-1'))).map((record) => record.link),
    ...process.argv.slice(2),
  ]) {
    const { values, description, cells } = JSON.parse(await page.evaluate(openLink, link));
    const lastCells = extractNumbers(cells.join(' '))
      .filter(({ length }) => length > 1)
      .slice(-12);
    const numbers = [...new Set([...extractNumbers(description), ...lastCells])].slice(0, MAX_NUMBER_COUNT);
    records.push({ link, values: getChangedValues(values, defaults[link.split('/')[1]].first), numbers });
  }
  writeFileSync(getRecordingUrl('version-1'), JSON.stringify(records));
  writeFileSync(getRecordingUrl('version-1-defaults'), JSON.stringify(defaults));
});
