import { chromium } from '@playwright/test';
import { LABS } from '../browser/fixtures.js';
import { serveDirectory } from '../browser/serve.js';
import { computeMedian, formatMs, printTable } from './measure.js';

const SLOWDOWN = 4;
const GOAL_MS = 2000;
const RUN_COUNT = 3;

/** Runs in the page: from the start of navigation until a computed figure has been painted. */
async function waitForFirstFigure() {
  const isDrawn = () =>
    document.querySelector('bias-lab')?.shadowRoot?.querySelector('.stage[aria-busy=false] .credits');
  while (!isDrawn()) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now();
}

/** Of the page's process, which holds the engine's worker too. */
async function getCpuMs(session) {
  const { metrics } = await session.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'ProcessTime').value * 1000;
}

/** A new page has a context of its own, and so nothing cached. */
async function measureColdStart(browser, address, rate) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  const startCpuMs = await getCpuMs(session);
  await page.goto(address, { waitUntil: 'commit' });
  const times = {
    clock: await page.evaluate(waitForFirstFigure),
    processor: (await getCpuMs(session)) - startCpuMs,
  };
  await page.close();
  return times;
}

export async function benchFirstFigure() {
  const site = await serveDirectory();
  const browser = await chromium.launch({ executablePath: process.env.BIASLAB_BROWSER || undefined });
  const rows = [];
  for (const lab of LABS) {
    const measureMedian = async (rate, kind) => {
      const times = [];
      for (let run = 0; run < RUN_COUNT; run++)
        times.push((await measureColdStart(browser, `${site.url}#/${lab}`, rate))[kind]);
      return computeMedian(times);
    };
    const throttledMs = await measureMedian(SLOWDOWN, 'clock');
    // Chromium slows the page's own thread but not the worker, so the work of both is also counted, as if on one core.
    const cpuMs = (await measureMedian(1, 'processor')) * SLOWDOWN;
    rows.push({
      Lab: lab,
      'Page slowed': formatMs(throttledMs),
      [`Processor time × ${SLOWDOWN}`]: formatMs(cpuMs),
      [`Both within ${formatMs(GOAL_MS)}`]: Math.max(throttledMs, cpuMs) <= GOAL_MS ? 'yes' : 'no',
    });
  }
  printTable(`To a first usable figure, on a processor slowed ${SLOWDOWN} times`, rows);
  await browser.close();
  site.close();
}
