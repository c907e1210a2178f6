import { execFileSync } from 'node:child_process';
import { captureDownload, expect, test } from './fixtures.js';

const CLI_PATH = new URL('../../dist/package/cli.js', import.meta.url).pathname;
const DAY_COLUMNS = ['day', 'crimes', 'reported', 'found', 'records', 'exposureA', 'exposureB'];

const parseCsv = (text) =>
  String(text)
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
const formatFlag = (name) => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

for (const [query, expectedSettings] of [
  ['v=1', { seed: '3', crimeLevel: '10', bShareInside: '0.9', bShareOutside: '0.05', changeDay: '' }],
  [
    'seed=8&pace=quiet&segregation=0.6&reportChanceB=0.1&changes=true&changeDay=60&laterPolicy=survey',
    // 0.305 + 0.6 × (0.9 − 0.305) = 0.662, and 0.305 + 0.6 × (0.05 − 0.305) = 0.152.
    { seed: '8', bShareInside: '0.662', bShareOutside: '0.152', changeDay: '60', changePolicy: 'survey' },
  ],
]) {
  test(`the command reproduces the page’s CSV from the settings in it: ${query}`, async ({ lab, page }) => {
    await lab.openAddress(`policing/play?${query}`);
    const [header, ...rows] = parseCsv(
      await captureDownload(page, () => lab.pressButton('Download every day as CSV')),
    );
    expect(header.slice(0, 7)).toEqual(DAY_COLUMNS);
    expect(rows).toHaveLength(180 + 365);
    expect(new Set(rows.map((row) => row.length))).toEqual(new Set([header.length]));

    const settings = header.map((name, index) => [name, rows[0][index]]).slice(7);
    expect(Object.fromEntries(settings)).toMatchObject(expectedSettings);
    const flags = settings.flatMap(([name, value]) => (value === '' ? [] : [formatFlag(name), value]));
    const output = execFileSync(process.execPath, [CLI_PATH, 'police', '--csv', '--days', '365', ...flags]);
    expect(parseCsv(output)).toEqual([header, ...rows].map((row) => row.slice(0, 7)));
  });
}

test('One block shows the slider’s day in the history, with the same patrols as the city view', async ({
  lab,
  page,
}) => {
  await lab.openAddress('policing/play?day=-40&pace=quiet');
  const cityExplanation = await lab.explanation.innerText();
  await lab.chooseOption('One block');
  await expect(page.locator('.stage')).toContainText('40 days before the history ends');
  await expect(lab.picture).toContainText('the forecast starts on day 1');
  await expect(lab.picture).not.toContainText('Steady rate');
  expect(await lab.explanation.innerText()).toBe(cityExplanation);

  await page.getByRole('slider', { name: /The open block/ }).click({ position: { x: 2, y: 2 } });
  await lab.setSlider('Day', 0);
  await expect(page.locator('.stage')).toContainText(/last day of the history[\s\S]*Block 1, Highgate/);
  await lab.setSlider('Day', 1);
  await expect(page.locator('.stage')).toContainText(/on day 1[\s\S]*Block 1, Highgate[\s\S]*Steady rate/);
});

test('a stopped run reopens with the same cities, after a reload and from its link', async ({
  lab,
  page,
  browser,
}) => {
  const getCityCount = (tab) =>
    tab.getByRole('progressbar', { name: 'Cities finished' }).evaluate((bar) => bar.value);
  await lab.openAddress('policing/luck?pace=quiet&reveal');
  await expect.poll(() => getCityCount(page), { intervals: [20], timeout: 60_000 }).toBeGreaterThan(12);
  await lab.pressButton('Stop');
  await lab.getButton('Go on').waitFor();
  await lab.waitUntilSettled();
  const [cityCount, explanation] = [await getCityCount(page), await lab.explanation.innerText()];
  // This click makes the site write any pending state to the address.
  await lab.pressButton('Show as a table');
  const link = page.url();

  const otherTab = await browser.newPage();
  await otherTab.goto(`${link}&reveal`);
  await page.reload();
  for (const tab of [page, otherTab]) {
    await expect(tab.locator('.explanation')).toHaveText(explanation, {
      timeout: 60_000,
      useInnerText: true,
    });
    expect(explanation).toContain(`of ${cityCount} cities`);
  }
  expect(await getCityCount(otherTab)).toBe(cityCount);
  await otherTab.close();
});

test('a stopped run that is longer than one batch is restored in full', async ({ lab }) => {
  await lab.openAddress('policing/luck?isRunning=false&cityCount=23&pace=quiet&reveal');
  await expect(lab.picture).toContainText('23 of 100', { timeout: 60_000 });
  await expect(lab.getButton('Go on')).toBeVisible();
});
