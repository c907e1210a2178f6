import { runInBrowser } from './browser.js';
import { formatMs, printTable, timeOnce } from './measure.js';

const STEPS = [
  'policing/urn',
  'policing/forecast',
  'policing/even',
  'policing/bumps',
  'loops/parity',
  'loops/recommend',
  'loops/goodhart',
];

/** Runs in the page: frames a second, and how many of them showed a new figure. */
async function measurePlayback() {
  const DURATION_SECONDS = 4;
  let [frameCount, changeCount, hasChanged] = [0, 0, false];
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const picture = document.querySelector('bias-lab').shadowRoot.querySelector('.picture');
  new MutationObserver(() => {
    hasChanged = true;
  }).observe(picture, { subtree: true, attributes: true });
  for (const start = performance.now(); performance.now() - start < DURATION_SECONDS * 1000; frameCount++) {
    await new Promise(requestAnimationFrame);
    if (hasChanged) changeCount++;
    hasChanged = false;
  }
  return {
    'Frames a second': Math.round(frameCount / DURATION_SECONDS),
    'New figures a second': (changeCount / DURATION_SECONDS).toFixed(1),
    'Tasks over 50 ms': longTasks.length,
    'Longest of them, ms': Math.max(0, ...longTasks.map(({ duration }) => Math.round(duration))),
  };
}

async function openRevealedStep(openPage, address) {
  const page = await openPage(address);
  await page.locator('.guess .link').click();
  return page;
}

export const benchPlayback = () =>
  runInBrowser(async (openPage) => {
    const playback = [];
    for (const address of STEPS) {
      const page = await openRevealedStep(openPage, address);
      const playButton = page.getByRole('button', { name: 'Play', exact: true });
      if (await playButton.count()) await playButton.click();
      playback.push({ Step: address, ...(await page.evaluate(measurePlayback)) });
      await page.close();
    }
    printTable('Playback', playback);

    const page = await openRevealedStep(openPage, 'policing/oakland');
    const firstResult = await timeOnce(async () => {
      await page.evaluate(() => location.assign('#/policing/luck'));
      await page.locator('[data-step=luck] .guess .link').click();
      await page.locator('.dot-plot circle').first().waitFor();
    });
    const remainingResults = await timeOnce(() =>
      page.getByRole('button', { name: 'Done' }).waitFor({ timeout: 120_000 }),
    );

    console.log(
      `\nA hundred busy cities and their twins show first results in ${formatMs(firstResult.ms)}, and the rest in ${formatMs(remainingResults.ms)}.`,
    );
  });
