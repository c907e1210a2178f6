import { LABS } from '../browser/fixtures.js';
import { runInBrowser } from './browser.js';
import { computeMedian, formatMs, printTable } from './measure.js';

const GOAL_MS = 50;
const SAMPLE_COUNT = 3;

/**
 * Runs in the page: opens a step, then times each control from the input until the frame with its result has
 * been painted. Controls of one kind in a figure, such as a table's cells, count as one.
 */
async function timeStep([step, sampleCount]) {
  const element = document.querySelector('bias-lab');
  const root = element.shadowRoot;
  const waitForTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  const waitForPaint = () => new Promise(requestAnimationFrame).then(waitForTask);
  let hadCancel = false;
  const waitForIdle = () =>
    new Promise((resolve) => {
      const checkIdle = () => {
        hadCancel ||= !!root.querySelector('.working button');
        if (
          element.player &&
          root.querySelector(`[data-step="${step}"] .stage[aria-busy=false]`) &&
          !element.isUpdatePending
        )
          resolve(observer.disconnect());
      };
      const observer = new MutationObserver(checkIdle);
      observer.observe(root, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
      waitForTask().then(checkIdle);
    });
  async function timeAction(runAction) {
    hadCancel = false;
    const start = performance.now();
    runAction();
    await waitForIdle();
    await waitForPaint();
    element.player.dispatch({ type: 'pausePlayback' });
    return { ms: performance.now() - start, hadCancel };
  }

  const getControlName = (control) => {
    if (control.closest('.picture'))
      return `figure (${control.getAttribute('class')?.split(' ')[0] || control.localName})`;
    const label =
      control.closest('fieldset')?.querySelector('legend') ??
      control.closest('label')?.firstChild?.nextSibling;
    return (
      control.ariaLabel ??
      (label?.textContent.trim() || (control.closest('label') ?? control).textContent.trim().slice(0, 40))
    );
  };
  const listControls = () =>
    [
      ...root.querySelectorAll(
        ':is(.controls, .picture) :is(button, select, [role=button], [type=radio], [type=checkbox]), .step [type=range]',
      ),
    ].filter(
      (item) =>
        item.ariaDisabled !== 'true' &&
        !item.matches(':checked[type=radio]') &&
        !(item.matches('button') && /download|save|print|report/i.test(item.textContent)),
    );
  function operateControl(control, iteration) {
    if (control.type === 'range')
      control.value =
        Number(control.min) + ((control.max - control.min) * (iteration + 0.7)) / (sampleCount + 0.5);
    else if (control.options) control.selectedIndex = (control.selectedIndex + 1) % control.length;
    else return control.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  }
  // `sessionKey` is cleared, since stored progress would replace `state`.
  const openStep = () => Object.assign(element, { step, state: 'reveal', sessionKey: undefined });

  const results = [{ name: null, times: [await timeAction(openStep)] }];
  for (const name of new Set(listControls().map(getControlName))) {
    const times = [];
    for (let iteration = 0; iteration < sampleCount; iteration++) {
      const matches = listControls().filter((item) => getControlName(item) === name);
      if (matches.length > 0)
        times.push(await timeAction(() => operateControl(matches[iteration % matches.length], iteration)));
    }
    results.push({ name, times });
    await timeAction(openStep);
  }
  return results.filter(({ times }) => times.length > 0);
}

async function timeLab(page) {
  const results = [];
  for (const step of await page.evaluate(() =>
    document.querySelector('bias-lab').player.lesson.entries.map(({ id }) => id),
  )) {
    for (const { name, times } of await page.evaluate(timeStep, [step, SAMPLE_COUNT]))
      results.push({
        step,
        name,
        ms: computeMedian(times.map((item) => item.ms)),
        hadCancel: times.some((item) => item.hadCancel),
      });
  }
  return results.sort((a, b) => b.ms - a.ms);
}

/** Runs in the page: changes the tree's columns and depth a thousand times, never to a setting that is cached. */
async function retrainTree([from, to]) {
  const { player } = document.querySelector('bias-lab');
  const columns = Object.keys(player.lesson.lab.schema.loanFeatures.control.options);
  for (let iteration = from; iteration < to; iteration++) {
    player.dispatch({
      type: 'change',
      change: {
        loanFeatures: columns.filter((_, bit) => ((iteration + 1) >> bit) & 1),
        depth: 2 + (iteration % 5),
      },
    });
    while (player.state.computation) await new Promise((resolve) => setTimeout(resolve));
    if (player.state.errorMessage) throw new Error(player.state.errorMessage);
  }
}

function exposeWasmMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    globalThis.memory = Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory);
    return instance;
  };
}

const formatBytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

async function benchMemory(openPage) {
  const page = await openPage('loans/play');
  // `measureUserAgentSpecificMemory` excludes WebAssembly memory, so the worker is patched to expose it.
  await page.route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${exposeWasmMemory})();${await response.text()}` });
  });
  await page.reload();
  await page.locator('.credits').waitFor();
  const rows = [];
  for (const [from, to] of [
    [0, 200],
    [200, 700],
    [700, 1200],
  ]) {
    await page.evaluate(retrainTree, [from, to]);
    const { bytes } = await page.evaluate(() => performance.measureUserAgentSpecificMemory());
    const heaps = await Promise.all(
      page.workers().map((item) => item.evaluate(() => globalThis.memory?.buffer.byteLength ?? 0)),
    );
    rows.push({
      Retrains: to,
      'Page and workers': formatBytes(bytes),
      WebAssembly: formatBytes(Math.max(...heaps)),
    });
  }
  printTable('Memory while the loans tree is retrained', rows);
}

export const benchPage = () =>
  runInBrowser(async (openPage) => {
    const [summary, slowControlRows] = [[], []];
    for (const lab of LABS) {
      const page = await openPage(lab);
      const results = await timeLab(page);
      await page.close();
      const [controls, [slowestOpening]] = [
        results.filter(({ name }) => name),
        results.filter(({ name }) => !name),
      ];
      const slowControls = controls.filter((item) => item.ms > GOAL_MS);
      summary.push({
        Lab: lab,
        Controls: controls.length,
        Median: formatMs(computeMedian(controls.map((item) => item.ms))),
        Slowest: formatMs(controls[0].ms),
        [`Over ${GOAL_MS} ms`]: slowControls.length,
        'Of those, with Cancel': slowControls.filter(({ hadCancel }) => hadCancel).length,
        'Slowest step to open': `${slowestOpening.step}, ${formatMs(slowestOpening.ms)}`,
      });
      for (const { step, name, hadCancel, ms: time } of slowControls.slice(0, 4))
        slowControlRows.push({
          Step: `${lab}/${step}`,
          Control: name,
          Median: formatMs(time),
          'Progress and Cancel': hadCancel ? 'yes' : 'no',
        });
    }
    printTable('In the page, from input to paint', summary);
    if (slowControlRows.length > 0) printTable('Each lab’s slowest controls', slowControlRows);
    await benchMemory(openPage);
  });
