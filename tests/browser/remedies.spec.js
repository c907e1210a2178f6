import { captureDownload, expect, test } from './fixtures.js';

const getReadoutValue = (page, label) => page.locator('.readout div', { hasText: label }).locator('b');
const readNumber = async (locator) => Number.parseFloat(await locator.innerText());

test('all four models are scored, and a second evaluation on the test set shows a warning', async ({
  lab,
  page,
}) => {
  await lab.openAddress('loans/race');
  await expect(lab.explanation).toContainText('The winner is');
  await expect(page.locator('.bars li b')).toHaveText(Array(4).fill(/^\d\d\.\d%$/));

  await lab.openAddress('loans/test');
  await expect(lab.picture.getByText('Sealed', { exact: true })).toHaveCount(4);
  await lab.pressButton('Forest');
  await expect(lab.explanation).toContainText('On the test pile, the forest scores');
  await lab.pressButton('Tree');
  await expect(lab.explanation).toContainText('Now you have peeked');
});

test('the couple’s decisions differ until their job and career gap are equal', async ({ lab, page }) => {
  await lab.revealStep('loans/couple');
  await expect(page.locator('.couple .decision td')).toHaveText([/Refused/, /Approved/]);
  await page.getByLabel('Her job').selectOption('technician');
  await lab.setSlider('Her career gap', 0);
  await expect(lab.explanation).toContainText('she gets exactly his score');
});

test('the joint proxy is shown in the attacker’s rule, and the attack fails when one of its columns is dropped', async ({
  lab,
  page,
}) => {
  await lab.revealStep('loans/attack-pair');
  await expect(page.locator('.attacker-rule')).toContainText(
    /Region[\s\S]*Phone brand|Phone brand[\s\S]*Region/,
  );
  const dropColumn = (column) => page.getByRole('radiogroup', { name: column }).getByLabel('Drop').click();
  await dropColumn('Postcode');
  await lab.waitUntilSettled();
  await expect(page.locator('.attack')).toContainText('The attacker succeeds');
  await dropColumn('Region');
  await expect(lab.explanation).toContainText('You win');
});

test('in each of six mysteries exactly one check fails, and it identifies the fault', async ({
  lab,
  page,
}) => {
  const FAULTS = [
    'Past inequality',
    'Poor measurement',
    'Missing people',
    'Faulty labels',
    'One formula for all',
    'Pure chance',
  ];
  await lab.openAddress('sources/mystery');
  const seenFaultIndices = new Set();
  for (let roundIndex = 0; roundIndex < FAULTS.length; roundIndex++) {
    await expect(lab.picture).not.toContainText('really happens');
    for (const _ of FAULTS) await lab.pressButton(/^Run this check/);
    const alarmFlags = await page
      .locator('.pipeline .check')
      .evaluateAll((checks) => checks.map((check) => !!check.querySelector('strong')));
    expect(alarmFlags.filter(Boolean), `mystery ${roundIndex + 1}`).toHaveLength(1);
    seenFaultIndices.add(alarmFlags.indexOf(true));
    await lab.pressButton(FAULTS[alarmFlags.indexOf(true)]);
    await expect(lab.explanation).toContainText('Right, with 6 checks');
    await lab.pressButton('Another mystery');
  }
  expect(seenFaultIndices.size).toBe(FAULTS.length);
});

test('a bias parameter of 0 produces no gap, and the explanation reports none', async ({ lab }) => {
  await lab.revealStep('sources/sampling');
  await expect(lab.explanation).toContainText(
    /finds no clear gap. The truth is group B behind by \d+ points/,
  );
  await lab.setSlider('Group B’s records go missing', 0);
  await expect(lab.explanation).toContainText('no clear gap. The truth is the same. The dial is off');
});

test('remedies stack, stay on the chart, and are included in the record', async ({ lab, page }) => {
  await lab.openAddress('fixes/play');
  const gap = getReadoutValue(page, 'Gap in who gets a yes');
  const initialGap = await readNumber(gap);
  await lab.chooseOption('Drop proxies');
  expect(await readNumber(gap)).toBeLessThan(initialGap / 4);
  await expect(getReadoutValue(page, 'Remedy needs')).toHaveText('Only to train');
  await lab.chooseOption('Match records');
  expect(await readNumber(gap)).toBeGreaterThan(initialGap * 0.75);
  await expect(getReadoutValue(page, 'Remedy needs')).toHaveText('At each decision');
  await expect(page.locator('.option-label')).toHaveText([
    'Drop proxies + Match records',
    'No remedy',
    'Drop proxies',
  ]);

  const record = String(await captureDownload(page, () => lab.pressButton('Save a record of this')));
  expect(record).toMatch(
    /Dropped: gender, salary, job title and career gap[\s\S]*ALSO TRIED[\s\S]*"recalibrate": true/,
  );
  expect(record).toContain(await gap.innerText());
});

test('a remedy that requires ground truth explains why it cannot apply to the census', async ({
  lab,
  page,
}) => {
  await lab.openAddress('fixes/play');
  await page.getByText('More settings').click();
  await lab.chooseOption('Real census');
  await lab.chooseOption('Correct labels');
  await expect(lab.picture).toContainText('only where the truth is known');
});

test('overruling the leaf that refuses women narrows the gap', async ({ lab, page }) => {
  await lab.openAddress('fixes/leaf');
  const gap = getReadoutValue(page, 'Gap in who gets a yes');
  const initialGap = await readNumber(gap);
  await lab.pressButton(/woman.*Refuse/);
  expect(await readNumber(gap)).toBeLessThan(initialGap - 10);
});

test('a decision that a remedy changed is explained, by feature contributions or by its decision path', async ({
  lab,
  page,
}) => {
  await lab.openAddress('fixes/why');
  for (const selector of ['.pushes', '.path']) {
    await expect(page.locator(selector)).toContainText('Credit score');
    for (let applicantIndex = 0; applicantIndex < 3; applicantIndex++) {
      const [score, threshold] = [
        await readNumber(getReadoutValue(page, 'Score now')),
        await readNumber(getReadoutValue(page, 'The line for')),
      ];
      const decision = await getReadoutValue(page, 'Decision').innerText();
      await expect(getReadoutValue(page, 'With no remedy')).not.toHaveText(decision);
      if (!(await lab.picture.innerText()).includes('lottery'))
        expect(decision).toBe(score >= threshold ? 'Approved' : 'Refused');
      await lab.pressButton('Another applicant');
    }
    await lab.chooseOption('Tree');
  }
});

test('a formula rewritten to favour women is reported as using gender', async ({ lab }) => {
  await lab.openAddress('fixes/coefficient');
  await lab.setSlider('The mark-down for being a woman', -100);
  await expect(lab.explanation).toContainText('uses gender on purpose');
  await expect(lab.picture).not.toContainText('Never');
});

test('with groups of equal size, the harm that leaves no gap is still named', async ({ lab }) => {
  await lab.openAddress('sources/minority');
  await lab.setSlider('Group B’s share of the applicants', 50);
  await expect(lab.explanation).toContainText(/no clear gap[\s\S]*a formula of its own/);
});
