import { writeFile } from 'node:fs/promises';
import { captureDownload, expect, test } from './fixtures.js';
import { testEachInputMethod } from './input-methods.js';

async function pasteTable(lab, text, positive) {
  await lab.openAddress('golf/own-table');
  await lab.page.getByLabel('Type or paste a table').fill(text);
  await expect(lab.picture).toContainText('means yes');
  await lab.page.getByLabel('Value that means yes').selectOption({ label: positive });
  await lab.page.locator('svg.tree').waitFor();
}

async function exportTree(page, format, pressButton = (name) => page.getByText(name).click()) {
  await pressButton('Save the tree');
  return captureDownload(page, () => pressButton(format));
}

/** The concatenated text nodes of an SVG file. Throws if it is not well-formed XML. */
const readSvgText = (page, file) =>
  page.evaluate((source) => {
    const svgDocument = new DOMParser().parseFromString(source, 'image/svg+xml');
    if (svgDocument.querySelector('parsererror')) throw new Error(svgDocument.documentElement.textContent);
    return [...svgDocument.querySelectorAll('text')].map((text) => text.textContent).join('');
  }, String(file));

testEachInputMethod('save a tree as SVG, PNG and rules', async ({ lab, page, inputMethod }) => {
  await lab.openAddress('golf/flip');
  const svg = await exportTree(page, 'Drawing (SVG)', inputMethod.pressControl);
  expect(await readSvgText(page, svg)).toMatch(
    /predicts “Played”.*14 days.*PlayedStayed in.*Outlook\?.*Invented data/,
  );
  expect(String(svg)).toContain('fill="rgb(8, 118, 106)"');

  const png = await exportTree(page, 'Picture (PNG)', inputMethod.pressControl);
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBe(2 * Number(/width="(\d+)"/.exec(svg)[1]));

  expect(String(await exportTree(page, 'If-then rules', inputMethod.pressControl)).match(/^IF .*/gm)).toEqual(
    [
      'IF Outlook is Overcast THEN Play  (4 of 4 in training)',
      'IF Outlook is Rainy AND Humidity is High THEN Stay in  (3 of 3 in training)',
      'IF Outlook is Rainy AND Humidity is Normal THEN Play  (2 of 2 in training)',
      'IF Outlook is Sunny AND Windy is No THEN Play  (3 of 3 in training)',
      'IF Outlook is Sunny AND Windy is Yes THEN Stay in  (2 of 2 in training)',
    ],
  );
});

testEachInputMethod(
  'an identifier is excluded with a notice, until it is selected',
  async ({ lab, page, inputMethod }) => {
    await lab.openAddress('golf/own-table');
    await expect(page.locator('.notes')).toContainText('"name" looks like an identifier');
    await inputMethod.pressControl('name');
    await expect(lab.description).toContainText('first question is about name');
  },
);

const LONG_PREFIX = 'household_income_before_tax_in_the_year_';

for (const width of [1280, 360]) {
  for (const [kind, text, positive, expected] of [
    [
      'markup-like',
      '"R&D ""score""",band\n1,<low\n2,<low\n8,<b>high</b>\n9,<b>high</b>\n',
      '<low',
      ['R&D "score"?', '≤ 5', '<low', '<b>high</b>', '2 of 2'],
    ],
    [
      'non-Latin',
      '勤続年数,النتيجة\n1,不採用\n2,不採用\n6,مقبول\n7,مقبول\n',
      'مقبول',
      ['勤続年数?', '≤ 4', '不採用', 'مقبول', '2 of 2'],
    ],
    [
      'long',
      `${LONG_PREFIX}2019,${LONG_PREFIX}2024,y\n1,1,0\n2,2,0\n1,7,1\n2,8,1\n`,
      '1',
      [`${LONG_PREFIX}2024?`, '≤ 4.5'],
    ],
  ]) {
    test(`${kind} names are neither truncated nor parsed as markup at ${width} px, on screen and in the export`, async ({
      lab,
      page,
    }) => {
      await page.setViewportSize({ width, height: 800 });
      await pasteTable(lab, text, positive);
      const screenText = (await page.locator('svg.tree text').allTextContents()).join('');
      const exportedText = await readSvgText(page, await exportTree(page, 'Drawing (SVG)'));
      for (const expectedText of expected) {
        expect(screenText).toContain(expectedText);
        expect(exportedText).toContain(expectedText);
      }
      expect(await lab.findTreeOverlaps()).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
  }
}

test('a constant column gives one leaf, which still draws', async ({ lab, page }) => {
  await pasteTable(lab, 'c,y\n0.1,0\n0.1,1\n0.1,1\n', '1');
  await expect(page.locator('.node')).toHaveText([/1\s*2 of 3/]);
});

test('a malformed table shows an error and stays in the text area, and a file can replace it', async ({
  lab,
  page,
}) => {
  await lab.openAddress('golf/own-table');
  const textArea = page.getByLabel('Type or paste a table');
  await textArea.fill('a,y\n1,yes\n2,no\n3,"yes\n');
  await expect(lab.picture).toContainText(/line 4/i);
  await expect(textArea).toHaveValue(/"yes/);

  await page.getByLabel('Or open a CSV or Excel file').setInputFiles('datasets/hiring.csv');
  await expect(lab.description).toContainText('first question is about field');
});

const getCredit = (page) => page.locator('.credits > span');

async function selectOption(lab, label, option) {
  await lab.page.getByLabel(label).selectOption({ label: option });
  await lab.waitUntilSettled();
}

test('an identifier with one duplicate stays excluded, and the explanation follows the selection', async ({
  lab,
  page,
}) => {
  await lab.openAddress('golf/own-table');
  await expect(getCredit(page)).toHaveText('Invented data.');
  const textArea = page.getByLabel('Type or paste a table');
  await textArea.fill((await textArea.inputValue()).replace('Bo,', 'Cai,'));
  await expect(getCredit(page)).toHaveText('Data typed or pasted in.');
  await expect(lab.description).not.toContainText('about name');
  await expect(lab.explanation).toContainText('“name” is switched off');
  await lab.chooseOption('name');
  await expect(lab.explanation).toContainText('It asks about “name”');

  await textArea.fill('hours,passed\n1,yes\n2,yes\n3,no\n');
  await expect(lab.description).toContainText('first question is about hours');
  await expect(lab.explanation).not.toContainText('switched off');
});

test('an export holds the whole tree, its outcome, its legend and its source', async ({ lab, page }) => {
  // The outcome is the parity of four bits, so every one of the 16 rows needs a leaf of its own.
  const rows = Array.from({ length: 16 }, (_, index) => {
    const bits = [...index.toString(2).padStart(4, '0')];
    return [...bits, bits.filter((bit) => bit === '1').length % 2 ? 'odd' : 'even'];
  });
  await page.setViewportSize({ width: 390, height: 800 });
  await pasteTable(lab, ['a,b,c,d,parity', ...rows].join('\n'), 'odd');
  await lab.pressButton('Close all');
  const drawing = await readSvgText(page, await exportTree(page, 'Drawing (SVG)'));
  const rules = String(await exportTree(page, 'If-then rules'));
  for (const text of [drawing, rules]) {
    expect(text.match(/1 of 1/g)).toHaveLength(16);
    expect(text).toMatch(/predicts “parity”.*16 rows.*Data typed or pasted in/s);
    expect(text).not.toMatch(/invented/i);
  }
  expect(drawing).toContain('parity: oddparity: even');
  await expect(page.locator('svg.tree')).toHaveCount(1);
});

test('no tree is drawn until each spelling and the blank of the outcome has a class', async ({
  lab,
  page,
}) => {
  await lab.openAddress('golf/own-table');
  await page
    .getByLabel('Type or paste a table')
    .fill('x,funded\n1,\n2,\n3,\n4,withdrew\n5,granted\n6,Granted\n7,grant\n');
  await expect(lab.picture).toContainText('means yes');
  await page.getByLabel('Value that means yes').selectOption({ label: 'grant' });
  await expect(lab.picture).toContainText('“withdrew” and blanks');
  await selectOption(lab, /“granted” means/i, 'Yes');
  await selectOption(lab, '“withdrew” means', 'Leave out');
  await expect(page.locator('svg.tree')).toHaveCount(0);
  await selectOption(lab, 'A blank means', 'No');
  await expect(lab.description).toContainText(/x is 4 or less: \(blank\) \(3 of 3\).*granted \(3 of 3\)/i);
  await expect(getCredit(page)).toContainText('1 row left out');
});

test('a loaded file is unaffected by a change on disk, and only the active table is displayed', async ({
  lab,
  page,
}, testInfo) => {
  const path = testInfo.outputPath('marks.csv');
  const originalCsv = 'hours,passed\n1,no\n2,no\n6,yes\n7,yes\n';
  const textArea = page.getByLabel('Type or paste a table');
  await writeFile(path, originalCsv);
  await pasteTable(lab, 'typed,y\n1,0\n2,1\n', '1');
  await page.locator('input[type=file]').setInputFiles(path);
  await expect(getCredit(page)).toHaveText('Data from the file “marks.csv”.');
  await expect(textArea).toHaveCount(0);

  await writeFile(path, 'minutes,passed\n10,no\n90,yes\n');
  await page.getByText('Correct how it was read').click();
  await page.getByLabel('Table ends on line').fill('4');
  await page.keyboard.press('Enter');
  await expect(lab.description).toContainText('hours is over 4: yes (1 of 1)');

  await lab.chooseOption('The box');
  await expect(textArea).toHaveValue(/^typed/);
  await expect(lab.description).toContainText('about typed');
  await expect(page.locator('.step')).not.toContainText('marks.csv');
  await lab.chooseOption('The file');
  await expect(lab.description).toContainText('hours is over 4: yes (1 of 1)');

  await page.locator('input[type=file]').setInputFiles(path);
  await expect(lab.description).toContainText('about minutes');
});

test('common spellings of yes and no are merged, and shown', async ({ lab, page }) => {
  await lab.openAddress('golf/own-table');
  await page.locator('input[type=file]').setInputFiles('tests/cases/yes-and-y.csv');
  await expect(lab.description).toContainText(
    /is man: yes or Y \(15 of 20\).*is woman: N or no \(15 of 20\)/,
  );
  await expect(page.getByLabel('“Y” means').locator(':checked')).toHaveText('Yes');
});

test('a long file name wraps on a phone', async ({ lab, page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await lab.openAddress('golf/own-table');
  const file = {
    name: `${LONG_PREFIX}2024_final_final.csv`,
    mimeType: 'text/csv',
    buffer: Buffer.from('x,y\n1,yes\n2,no\n'),
  };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(getCredit(page)).toContainText(file.name);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
