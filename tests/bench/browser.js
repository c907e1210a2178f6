import { chromium } from '@playwright/test';
import { serveDirectory } from '../browser/serve.js';

/** An isolated page has a finer timer, and may measure its memory. The site itself needs neither header. */
const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Calls `runTask` with a function that opens an address of the built site in a new page. */
export async function runInBrowser(runTask) {
  const site = await serveDirectory(() => ISOLATION_HEADERS);
  const browser = await chromium.launch({
    executablePath: process.env.BIASLAB_BROWSER || undefined,
    args: ['--enable-blink-features=ForceEagerMeasureMemory'],
  });
  await runTask(async (address) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(`${site.url}#/${address}`);
    await page.locator('.stage[aria-busy=false] .credits').waitFor();
    return page;
  });
  await browser.close();
  site.close();
}
