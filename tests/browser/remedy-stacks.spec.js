import { captureDownload, expect, test } from './fixtures.js';

const PENALTY = 'During: penalty for the gap';

const getChartLabels = (page) => page.locator('.option-label, .ladder li:not(.heads) > span:first-child');
const expectChartLabels = (page, labels) =>
  expect.poll(async () => (await getChartLabels(page).allTextContents()).sort()).toEqual(labels.toSorted());
const saveRecord = async (lab) =>
  String(await captureDownload(lab.page, () => lab.pressButton('Save a record of this')));
const openStacks = (lab, currentStack, triedStacks = [], query = '') =>
  lab.openAddress(
    `fixes/play?${new URLSearchParams({ remedyStack: JSON.stringify(currentStack), remediesTried: JSON.stringify(triedStacks) })}${query}`,
  );

test('each penalty and each nudge that was set stays on the chart', async ({ lab, page }) => {
  await lab.openAddress('fixes/play');
  await lab.setSlider(PENALTY, 0.1);
  await lab.setSlider(PENALTY, 0.3);
  await expectChartLabels(page, ['No remedy', 'Penalty 0.10', 'Penalty 0.30']);
  await lab.setSlider(PENALTY, 0);
  await lab.chooseOption('Nudge');
  await lab.setSlider('Each group’s share must be at least', 0.95);
  await expectChartLabels(page, [
    'No remedy',
    'Penalty 0.10',
    'Penalty 0.30',
    'Nudge to 80%',
    'Nudge to 95%',
  ]);
});

/** Queues the page's requests to its workers, as a slow engine does. The returned function sends them. */
async function pauseEngine(page) {
  const queue = await page.evaluateHandle(() => {
    const { postMessage } = Worker.prototype;
    const requests = [];
    Worker.prototype.postMessage = function (...parameters) {
      requests.push(() => postMessage.apply(this, parameters));
    };
    return {
      flush() {
        Worker.prototype.postMessage = postMessage;
        for (const sendRequest of requests) sendRequest();
      },
    };
  });
  return () => queue.evaluate(({ flush }) => flush());
}

/** Presses the penalty slider's thumb, which must be at 0.1, and moves it to 1 without a release. */
async function dragPenaltyToMax(page) {
  const { x, y, width, height } = await page.getByRole('slider', { name: PENALTY }).boundingBox();
  await page.mouse.move(x + 0.12 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 8 });
}

test('a drag adds its final value to the chart, and no intermediate value', async ({ lab, page }) => {
  await lab.openAddress('fixes/play');
  await lab.setSlider(PENALTY, 0.1);
  await dragPenaltyToMax(page);
  await page.mouse.up();
  await lab.setSlider(PENALTY, 0.5);
  await expectChartLabels(page, ['No remedy', 'Penalty 0.10', 'Penalty 1.00', 'Penalty 0.50']);
});

test('a drag that ends before any result arrives keeps its final value', async ({ lab, page }) => {
  await lab.openAddress('fixes/play');
  await lab.setSlider(PENALTY, 0.1);
  const resumeEngine = await pauseEngine(page);
  await dragPenaltyToMax(page);
  await expect.soft(page.getByRole('slider', { name: PENALTY })).toHaveValue('1');
  await page.mouse.up();
  await resumeEngine();
  await lab.setSlider(PENALTY, 0.5);
  await expectChartLabels(page, ['No remedy', 'Penalty 0.10', 'Penalty 1.00', 'Penalty 0.50']);
});

test('stacks of three have distinct names, and the record says who gained and lost under each', async ({
  lab,
  page,
}) => {
  const before = ['drop', 'reweigh'];
  await openStacks(lab, { before, cut: 'parity' }, [{ before, recalibrate: true }]);
  const names = ['Drop the column + Reweigh + Same share', 'Drop the column + Reweigh + Match records'];
  await expectChartLabels(page, ['No remedy', ...names]);

  const getDecisionChanges = async () => (await page.locator('.shifts small').allInnerTexts()).sort();
  const expectedChanges = [await getDecisionChanges()];
  const record = await saveRecord(lab);
  await openStacks(lab, { before, recalibrate: true });
  await expect(page.locator('.in-use')).toContainText('Match records');
  expectedChanges.push(await getDecisionChanges());

  for (const [index, name] of names.entries()) {
    const section = record.slice(record.indexOf(`\n${name}:\n`) + 1).split(/\n(?! )/)[0];
    const matches = [...section.matchAll(/(?:Women|Men): [\d.]+% \([\d,]+ of [\d,]+\); (.+)/g)];
    expect(matches.map(([, changes]) => changes).sort(), name).toEqual(expectedChanges[index]);
  }
});

test('a remedy that cannot apply is named with its reason, and the rest of the stack applies', async ({
  lab,
  page,
}) => {
  // A leaf correction is refused by logistic regression, and the census has no ground truth for relabelling.
  const stack = { before: ['relabel'], leaves: [{ leaf: 1, decision: true }], cut: 'parity' };
  await openStacks(lab, stack, [], '&dataset=adult');
  await expectChartLabels(page, ['No remedy', 'Same share']);
  const record = await saveRecord(lab);
  for (const omission of [
    '“Correct labels” is left out. It works only where the truth is known',
    '“By hand” is left out. Only a single tree has leaves to correct.',
  ]) {
    await expect(lab.picture).toContainText(omission);
    expect(record).toContain(omission);
  }
});

test('Duplicate with Collect more is applied', async ({ lab, page }) => {
  await lab.openAddress('fixes/play');
  for (const remedy of ['Same share', 'Duplicate', 'Collect more']) await lab.chooseOption(remedy);
  await expect(page.locator('.in-use b')).toHaveText(['Duplicate.', 'Collect more.', 'Same share.']);
  await expect(lab.picture).not.toContainText('left out');
});
