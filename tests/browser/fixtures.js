import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { serveDirectory } from './serve.js';

/** `Locator.waitFor` and `expect` back off to 500 ms and 1 s between polls, which leaves the worker idle. */
const POLL_INTERVAL_MS = 20;

/** Runs in the page. Whether a step is drawn and idle, and its id is `stepId` and not `previousStepId`, if given. */
function isStepSettled({ stepId, previousStepId }) {
  const root = document.querySelector('bias-lab')?.shadowRoot;
  if (!root?.querySelector('.stage[aria-busy=false] .credits')?.checkVisibility()) return false;
  const currentStepId = root.querySelector('[data-step]').dataset.step;
  return currentStepId !== previousStepId && (!stepId || currentStepId === stepId);
}

/** The page object for a lab on the site. */
class LabPage {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.picture = page.locator('.picture');
    this.explanation = page.locator('.explanation');
    this.verdict = page.locator('.verdict');
    this.description = page.locator('.stage > .unseen');
  }

  async openAddress(address) {
    await this.page.goto(`${this.url}#/${address}`);
    const [, stepId] = address.split(/[/?]/);
    await this.waitUntilSettled({ stepId });
  }

  async waitUntilSettled(stepCondition = {}) {
    await this.page.waitForFunction(isStepSettled, stepCondition, { polling: POLL_INTERVAL_MS });
  }

  getButton(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async pressButton(name) {
    await this.getButton(name).first().click();
    await this.waitUntilSettled();
  }

  /** Selects a radio button, or toggles a checkbox or a switch. */
  async chooseOption(name, group) {
    const scope = group ? this.page.getByRole('group', { name: group, exact: true }) : this.page;
    await scope.getByLabel(name, { exact: true }).click();
    await this.waitUntilSettled();
  }

  async setSlider(name, value) {
    await this.page.getByRole('slider', { name, exact: true }).fill(String(value));
    await this.waitUntilSettled();
  }

  /** Opens a step and skips its guess. */
  async revealStep(address) {
    await this.openAddress(address);
    await this.pressButton('Just show me');
  }

  /** Calls `visitStep` on each step of the lab in order. `pressButton` activates the Next button. */
  async visitSteps(labId, visitStep, pressButton) {
    await this.openAddress(labId);
    await this.visitRemainingSteps(visitStep, pressButton);
  }

  /** The same, starting from the current step. */
  async visitRemainingSteps(visitStep = () => {}, pressButton = (button) => button.click()) {
    for (;;) {
      const stepId = await this.page.locator('.step').getAttribute('data-step');
      await visitStep(stepId);
      const nextButton = this.page.locator('.turns .next');
      if ((await nextButton.count()) === 0) return;
      await pressButton(nextButton);
      await this.waitUntilSettled({ previousStepId: stepId });
    }
  }

  /** The texts of each pair of tree nodes whose bounding boxes overlap. */
  findTreeOverlaps() {
    return this.page.locator('svg.tree').evaluateAll((trees) =>
      trees.flatMap((tree) => {
        const nodes = [...tree.querySelectorAll('.node')].map((node) => ({
          text: node.textContent.trim(),
          box: node.getBoundingClientRect(),
        }));
        const areOverlapping = (a, b) =>
          a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
        return nodes.flatMap((node, index) =>
          nodes
            .slice(0, index)
            .filter((other) => areOverlapping(node.box, other.box))
            .map((other) => [node.text, other.text]),
        );
      }),
    );
  }
}

/** The bytes of the download that `triggerDownload` starts. */
export async function captureDownload(page, triggerDownload) {
  const [download] = await Promise.all([page.waitForEvent('download'), triggerDownload()]);
  return readFile(await download.path());
}

export { LABS } from '../../web/labs/order.ts';

export const test = base.extend({
  /** The site's URL. If undefined, each worker starts a server. */
  siteUrl: [undefined, { option: true, scope: 'worker' }],

  site: [
    async ({ siteUrl }, use) => {
      const site = siteUrl ? { url: siteUrl } : await serveDirectory();
      await use(site.url);
      site.close?.();
    },
    { scope: 'worker' },
  ],

  lab: async ({ page, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on(
      'request',
      (request) =>
        /^(blob|data):/.test(request.url()) || request.url().startsWith(site) || errors.push(request.url()),
    );
    await use(new LabPage(page, site));
    expect(errors).toEqual([]);
  },
});

export { expect };
