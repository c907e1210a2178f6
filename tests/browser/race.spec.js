import { deflateSync } from 'node:zlib';
import { expect, test } from './fixtures.js';

const getCredit = (page) => page.locator('.credits > span');

test('the choice of data holds for the whole chapter, and each test set is opened separately', async ({
  lab,
  page,
}) => {
  const sealedCells = lab.picture.getByText('Sealed', { exact: true });
  await lab.openAddress('loans/test');
  await lab.pressButton('Forest');
  await expect(sealedCells).toHaveCount(3);
  await lab.chooseOption('Real census');
  await expect(getCredit(page)).toContainText('census');
  await expect(sealedCells).toHaveCount(4);

  for (const step of ['race-risk', 'race-gaps', 'race', 'split']) {
    await lab.openAddress(`loans/${step}`);
    await expect(getCredit(page), step).toContainText('census');
  }
  await lab.openAddress('loans/play');
  await expect(getCredit(page)).toContainText('Invented');

  await lab.openAddress('loans/test');
  await lab.chooseOption('Invented loans');
  await expect(lab.explanation).toContainText('the forest scores');
});

test('version 1 links keep their data and their opened test set', async ({ lab, page }) => {
  const changes = { test: { dataset: 'adult', opened: ['tree'] } };
  const encodedState = deflateSync(JSON.stringify([{}, changes, {}])).toString('base64url');
  await lab.openAddress(`loans/race-risk?z=${encodedState}&v=1`);
  await expect(getCredit(page)).toContainText('Invented');
  await lab.openAddress('loans/test');
  await expect(getCredit(page)).toContainText('census');
  await expect(page.getByLabel('Real census')).toBeChecked();
  await expect(lab.explanation).toContainText('the tree scores');

  await lab.openAddress('loans/race?dataset=adult&v=1');
  await lab.openAddress('loans/race-risk');
  await expect(getCredit(page)).toContainText('census');
});

test('the big tree’s gap is attributed to its decisions', async ({ lab }) => {
  await lab.openAddress('loans/big-tree');
  await expect(lab.explanation).toContainText(
    /about sex\.\s+In its decisions, women are \d+ points behind men/,
  );
});
