import { expectAccessible } from './assertions.js';
import { test, waitUntilSettled } from './blog.js';
import { captureDownload, expect } from './fixtures.js';

const OWN_TABLE = 'wombats,verdict\n1,no\n2,no\n8,yes';
const getStepText = (page) => page.locator('.step').innerText();

/** Clicks outside the lab so that the debounced address update has run. */
const flushAddress = (page) => page.locator('h1').click();

async function buildTreeManually(lab) {
  await lab.openAddress('golf/build');
  await lab.pressButton(/^Windy/);
  await lab.pressButton(/^Humidity/);
}

async function openShareDialog(page, destination) {
  await page.getByRole('button', { name: 'Share' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Where is it going?').selectOption({ label: destination });
  return dialog;
}

const getShareCode = (dialog) => dialog.locator('textarea').first().inputValue();

test('a reload keeps guesses, edits and a hand-built tree, in a short link', async ({ lab, page }) => {
  await buildTreeManually(lab);
  const manualTreeText = await getStepText(page);
  await lab.openAddress('golf/edit');
  await page
    .getByRole('combobox', { name: /^Outlook/ })
    .first()
    .selectOption('Overcast');
  await lab.waitUntilSettled();
  const editStepText = await getStepText(page);
  await lab.openAddress('golf/new-day');
  await page.locator('.guess .option').first().click();
  await lab.chooseOption('Rainy');
  const guessStepText = await getStepText(page);
  await flushAddress(page);
  expect(new URL(page.url()).hash.length).toBeLessThan(300);

  await page.reload();
  await lab.waitUntilSettled();
  expect(await getStepText(page)).toBe(guessStepText);
  await page.goBack();
  await expect.poll(() => getStepText(page)).toBe(editStepText);
  await page.goBack();
  await expect.poll(() => getStepText(page)).toBe(manualTreeText);
  await page.goForward();
  await page.goForward();
  await expect.poll(() => getStepText(page)).toBe(guessStepText);
});

test('a typed link replaces earlier work, and Back brings that work back', async ({ lab, page }) => {
  await lab.openAddress('golf/play');
  await lab.chooseOption('Rainy');
  await flushAddress(page);
  await page.goto(`${lab.url}#/golf/play?Humidity=High`);
  await expect(page.getByLabel('High', { exact: true })).toBeChecked();
  await expect(page.getByLabel('Sunny', { exact: true })).toBeChecked();
  await page.goBack();
  await expect(page.getByLabel('Rainy', { exact: true })).toBeChecked();
  await expect(page.getByLabel('Normal', { exact: true })).toBeChecked();
});

for (const [problem, query] of [
  ['damaged', 'Outlook=Rainy&depth=99'],
  ['longer', `Outlook=Rainy&z=${'A'.repeat(9000)}`],
  ['newer', 'Outlook=Rainy&v=2'],
]) {
  test(`a link that is ${problem} gets a message and the defaults`, async ({ lab, page }) => {
    await page.goto(`${lab.url}#/golf/play?${query}`);
    await expect(page.getByRole('alert')).toContainText(problem);
    await expect(page.getByLabel('Sunny', { exact: true })).toBeChecked();
  });
}

test('an own table stays out of the address and storage, is offered as a file, and is not left unsaved', async ({
  lab,
  page,
}) => {
  const hasUnloadPrompt = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await lab.openAddress('golf/own-table');
  expect(await hasUnloadPrompt()).toBe(false);
  await page.locator('textarea').fill(OWN_TABLE);
  await expect(lab.picture).toContainText('wombats');
  await flushAddress(page);
  expect(page.url()).toBe(`${lab.url}#/golf/own-table`);
  expect(
    await page.evaluate(() => JSON.stringify([history.state, localStorage, sessionStorage])),
  ).not.toContain('wombats');
  expect(await hasUnloadPrompt()).toBe(true);

  const dialogDismissal = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.goto(`${lab.url}#/golf/own-table?ownDepth=1`);
  await dialogDismissal;
  await expect(lab.picture).toContainText('wombats');

  await lab.pressButton('Share');
  await expect(page.getByRole('dialog').locator('textarea')).toHaveCount(0);
  expect(String(await captureDownload(page, () => lab.getButton('Save the file').click()))).toBe(OWN_TABLE);
  expect(await hasUnloadPrompt()).toBe(false);
});

test('the tag and the iframe from Share show on a blog the state of the author', async ({
  lab,
  blog,
  page,
}) => {
  await buildTreeManually(lab);
  const expectedDescription = 'Yours 64% (9 of 14)';
  await expect(lab.description).toContainText(expectedDescription);
  const dialog = await openShareDialog(page, 'Ghost');
  await expect(dialog.locator('.stage > .unseen')).toContainText(expectedDescription);
  await expectAccessible(page, 'Share');
  const tag = await getShareCode(dialog);
  await dialog.getByLabel('Where is it going?').selectOption('Canvas');
  await waitUntilSettled(dialog);
  const height = await dialog.locator('bias-lab').evaluate((preview) => preview.offsetHeight);
  await expect.poll(() => getShareCode(dialog)).toContain(`height="${height}"`);
  const iframe = await getShareCode(dialog);

  // The blog's policy refuses the iframe's style attribute, which only removes a border.
  page.removeAllListeners('console');
  page.removeAllListeners('request');
  await blog.openPost(tag + iframe);
  await expect(page.locator('bias-lab').getByRole('link', { name: 'Try it in Bias Lab' })).toBeVisible();
  await expect(page.locator('.stage > .unseen')).toContainText(expectedDescription);
  await page.locator('iframe').scrollIntoViewIfNeeded();
  await expect(page.frameLocator('iframe').locator('.stage > .unseen')).toContainText(expectedDescription);
});

for (const destination of ['WordPress', 'Moodle']) {
  test(`stripped of scripts, iframes and attributes, the code for ${destination} leaves a link with the settings`, async ({
    lab,
    page,
    context,
  }) => {
    await lab.revealStep('golf/new-day');
    await lab.chooseOption('Rainy');
    const code = await getShareCode(await openShareDialog(page, destination));
    expect(code).not.toContain('data-');
    const sanitizedPage = await context.newPage();
    await sanitizedPage.setContent(code.replace(/<\/?(script|iframe|bias-lab)[^>]*>/g, ''));
    await sanitizedPage.getByRole('link').click();
    await waitUntilSettled(sanitizedPage);
    await expect(sanitizedPage.getByLabel('Rainy', { exact: true })).toBeChecked();
    await expect(sanitizedPage.locator('.verdict')).toHaveCount(0);
  });
}

test('a Medium author gets a picture and a link, and no promise of a live lab', async ({ lab, page }) => {
  await lab.openAddress('golf/copy');
  const dialog = await openShareDialog(page, 'Medium, a newsletter or social media');
  await expect(dialog).toContainText('cannot show a live lab');
  expect(await getShareCode(dialog)).toBe(`${lab.url}#/golf/copy?v=1`);
  const tealPixelCount = await dialog.locator('img').evaluate(async (image) => {
    await image.decode();
    const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.naturalWidth, image.naturalHeight);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff6a7608).length;
  });
  // The nine days with golf are teal discs.
  expect(tealPixelCount).toBeGreaterThan(9 * 500);
  const png = await captureDownload(page, () =>
    dialog.getByRole('button', { name: 'Save the picture' }).click(),
  );
  expect(png.readUInt32BE(16)).toBe(await dialog.locator('img').evaluate((image) => image.naturalWidth));
});
