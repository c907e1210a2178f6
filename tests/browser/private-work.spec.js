import { deflateSync, inflateSync } from 'node:zlib';
import { test, waitUntilSettled } from './blog.js';
import { captureDownload, expect } from './fixtures.js';

/** The JSON in the `z` parameter of `url`, or the empty string. */
function decodeLink(url) {
  const encodedState = /[?&]z=([^&]+)/.exec(url)?.[1];
  return encodedState ? String(inflateSync(Buffer.from(encodedState, 'base64url'))) : '';
}

const encodeLink = (parts) => `z=${deflateSync(JSON.stringify(parts)).toString('base64url')}&v=1`;

/** A click flushes the throttled write to the address. */
async function getAddress(page) {
  await page.locator('h1').click();
  return page.url();
}

async function getShareLink(page) {
  await page.getByRole('button', { name: 'Share' }).click();
  const link = await page.getByRole('dialog').locator('textarea').inputValue();
  await page.getByRole('button', { name: 'Close' }).click();
  return link;
}

const blockStorage = (page) =>
  page.addInitScript(() =>
    Object.defineProperty(globalThis, 'sessionStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  );

async function judgeCvs(scope, cvCount) {
  for (let index = 1; index <= cvCount; index++) {
    await scope.getByRole('button', { name: 'Pass' }).press('Enter');
    await expect(scope.locator('.stage > .unseen')).toContainText(`${index + 1} of 12`);
  }
}

test('judged CVs stay out of the address and Share, and persist across a reload', async ({ lab, page }) => {
  await lab.openAddress('hiring/judge');
  await judgeCvs(page, 2);
  expect(await getAddress(page)).toBe(`${lab.url}#/hiring/judge`);
  expect(await getShareLink(page)).toBe(`${lab.url}#/hiring/judge?v=1`);
  await page.reload();
  await expect(lab.description).toContainText('3 of 12');
});

test('a guess stays out of the address and Share, though it sets a control', async ({ lab, page }) => {
  await lab.openAddress('golf/question');
  await lab.pressButton('Windy');
  await expect(page.getByLabel('Windy', { exact: true })).toBeChecked();
  expect(await getAddress(page)).toBe(`${lab.url}#/golf/question`);
  expect(decodeLink(await getShareLink(page))).not.toContain('Windy');
  await page.reload();
  await expect(lab.verdict).toContainText('You guessed “Windy”');
  await expect(page.getByLabel('Windy', { exact: true })).toBeChecked();
});

test('a version 1 link opens with its answers, which are then removed from the URL', async ({
  lab,
  page,
}) => {
  await lab.openAddress(`hiring/judge?${encodeLink([{ verdicts: [true, false, true] }, {}, {}])}`);
  await expect(lab.description).toContainText('4 of 12');
  await expect(page).toHaveURL(`${lab.url}#/hiring/judge`);
  await page.reload();
  await expect(lab.description).toContainText('4 of 12');
});

test('sharing the rates exercise gives it unanswered', async ({ lab, page }) => {
  await lab.openAddress('measure/rates');
  for (const field of await page.locator('input[type=number]').all()) await field.fill('7');
  await page.locator('input[type=number]').last().press('Enter');
  await expect(page.locator('input[type=number]')).toHaveCount(0);
  expect(decodeLink(await getAddress(page))).not.toContain('attempts');
  await page.goto(await getShareLink(page));
  await expect(page.locator('input[type=number]')).toHaveCount(2);
  await page.goBack();
  await expect(page.locator('input[type=number]')).toHaveCount(0);
});

test('saving a tree that was learned from the reader’s answers requires confirmation', async ({
  lab,
  page,
}) => {
  await lab.openAddress(
    `hiring/your-tree?${encodeLink([{ verdicts: Array(12).fill(true).fill(false, 6) }, {}, {}])}`,
  );
  const messages = [];
  page.on('dialog', (dialog) => {
    messages.push(dialog.message());
    return dialog.accept();
  });
  const saveRules = async () => {
    await page.getByText('Save the tree').click();
    await captureDownload(page, () => lab.getButton('If-then rules').click());
  };
  await saveRules();
  await lab.openAddress('hiring/play');
  await saveRules();
  expect(messages).toEqual([expect.stringContaining('your own answers')]);
});

for (const storage of ['allowed', 'blocked']) {
  test(`with storage ${storage}, an exported submission has the work from before a reload in another lab`, async ({
    lab,
    page,
  }) => {
    if (storage === 'blocked') await blockStorage(page);
    await lab.openAddress('golf/days');
    await lab.pressButton('Sunny');
    await lab.openAddress('golf/copy');
    await page.getByText('Check yourself').click();
    await lab.pressButton('It picks one at random');
    await page.getByLabel('Your name').fill('Ada');
    await page.getByRole('link', { name: 'Hiring', exact: true }).click();
    await expect(page).toHaveTitle(/Hiring/);
    await page.reload();
    await page.getByRole('link', { name: 'Golf', exact: true }).click();
    await expect(lab.verdict).toContainText('You guessed “Sunny”');
    await lab.pressButton(/^Step 6/);
    await page.getByText('Check yourself').click();
    const text = String(
      await captureDownload(page, () => lab.getButton('Save my guesses and answers').click()),
    );
    expect(text).toContain('Name: Ada');
    expect(text).toContain('Guessed: Sunny');
    expect(text).toContain('Try 1: It picks one at random');
  });

  test(`with storage ${storage}, Clear my work leaves nothing for the next student`, async ({
    lab,
    page,
  }) => {
    if (storage === 'blocked') await blockStorage(page);
    await lab.openAddress('golf/days');
    await lab.pressButton('Sunny');
    await lab.openAddress('hiring/judge');
    await judgeCvs(page, 1);
    page.once('dialog', (dialog) => dialog.accept());
    await Promise.all([page.waitForEvent('load'), lab.getButton('Clear my work').click()]);
    await expect(lab.description).toContainText('1 of 12');
    await page.goBack();
    await expect(page.locator('[data-step=days] .guess')).toBeVisible();
  });
}

test('another tab, and the disk, have none of the answers', async ({ lab, page, context }) => {
  await lab.openAddress('hiring/judge');
  await judgeCvs(page, 1);
  const otherTab = await context.newPage();
  await otherTab.goto(await getAddress(page));
  await expect(otherTab.locator('.stage > .unseen')).toContainText('1 of 12');
  expect(await context.storageState()).toEqual({ cookies: [], origins: [] });
});

test('identical embeds keep their own answers through a reload, and send none to the page', async ({
  blog,
  page,
  siteUrl,
}) => {
  test.skip(!!siteUrl, 'The offline file has no embed');
  const tag = '<bias-lab lab="hiring" step="judge" view="step"></bias-lab>';
  await page.setViewportSize({ width: 1280, height: 2000 });
  await blog.openPost(blog.script + tag + tag, { hasConflictingStyles: false });
  const [firstEmbed, secondEmbed] = await page.locator('bias-lab').all();
  await waitUntilSettled(firstEmbed);
  const events = await firstEmbed.evaluateHandle((element) => {
    const details = [];
    element.addEventListener('statechange', ({ detail }) => details.push(detail));
    return details;
  });
  await judgeCvs(firstEmbed, 2);
  const details = await events.jsonValue();
  expect(details).toHaveLength(2);
  expect(details[0].values).not.toHaveProperty('verdicts');
  await page.reload();
  await expect(firstEmbed.locator('.stage > .unseen')).toContainText('3 of 12');
  await expect(secondEmbed.locator('.stage > .unseen')).toContainText('1 of 12');
});
