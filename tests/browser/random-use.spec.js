import { INVALID_VALUE_PATTERN } from './assertions.js';
import { expect, LABS, test } from './fixtures.js';

// BIASLAB_SEEDS sets the number of seeds for each lab.
const SEED_COUNT = Number(process.env.BIASLAB_SEEDS ?? 1);
const BURST_COUNT = 6;
const ACTIONS_PER_BURST = 9;

/** Runs in the page: opens a random step, then operates `actionCount` random controls without waiting for results. */
async function performRandomActions({ seed, actionCount }) {
  // The Park-Miller generator. Its first few draws from a small seed are small.
  let state = seed;
  const getRandomFraction = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  for (let drawIndex = 0; drawIndex < 3; drawIndex++) getRandomFraction();
  const pickRandom = (list) => list[Math.floor(getRandomFraction() * list.length)];
  const sleepMs = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const element = document.querySelector('bias-lab');
  const root = element.shadowRoot;

  function operateControl(control) {
    if (control.type === 'range') {
      const [min, max] = [Number(control.min), Number(control.max)];
      control.value = pickRandom([min, max, min + getRandomFraction() * (max - min)]);
    } else if (control.localName === 'select') {
      control.selectedIndex = pickRandom([...control.options].filter(({ disabled }) => !disabled))?.index;
    } else if (control.matches('textarea, input:not([type=radio], [type=checkbox])')) {
      control.value = pickRandom(['', '0', '7', '-3', '1e9', 'abc', '<b>', 'a,b\n1,yes\n2,no']);
    } else {
      return control.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    }
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  }

  const { id } = pickRandom(element.player.lesson.entries);
  element.step = id;
  while (!root.querySelector(`[data-step="${id}"]`)) await sleepMs(5);
  const actionLog = [id];
  for (let actionIndex = 0; actionIndex < actionCount; actionIndex++) {
    const controls = [
      ...root.querySelectorAll('.step :is(button, input, select, textarea, [role=button])'),
    ].filter(
      (candidate) =>
        candidate.type !== 'file' &&
        !candidate.closest('.save') &&
        !/download|save|print|report/i.test(candidate.matches('button') ? candidate.textContent : ''),
    );
    // A region is sampled first, so that a table of 100 buttons does not receive nearly every action.
    const controlsByRegion = Object.values(
      Object.groupBy(
        controls,
        (candidate) => candidate.closest('.picture, .timeline, .ask, .turns, .step').className,
      ),
    );
    const questionControls = controls.filter((candidate) => candidate.closest('.ask'));
    const control = pickRandom(
      pickRandom(
        [...controlsByRegion, questionControls, questionControls].filter(({ length }) => length > 0),
      ) ?? [],
    );
    if (control) operateControl(control);
    actionLog.push(
      control?.ariaLabel ?? (control?.closest('label') ?? control)?.textContent.trim().slice(0, 30),
    );
    await sleepMs(pickRandom([0, 0, 5, 40]));
  }
  return actionLog.join(' → ');
}

/** Runs in the page: returns the displayed state once idle, with the description that an empty cache gives for it. */
async function captureSnapshot() {
  const element = document.querySelector('bias-lab');
  const root = element.shadowRoot;
  const waitForFrame = () => new Promise(requestAnimationFrame);
  do {
    element.player?.dispatch({ type: 'pausePlayback' });
    await waitForFrame();
    await waitForFrame();
  } while (
    !element.player ||
    root.querySelector('.stage[aria-busy=true]') ||
    (element.player.state.computation && !element.isPlaying)
  );
  const { player } = element;
  const { shownEntry, result } = player.state;
  const snapshot = {
    failure: root.querySelector('.failure')?.textContent,
    hasProgressBar: !!root.querySelector('.working'),
    text: root.querySelector('.step').textContent,
    description: root.querySelector('.stage > .unseen')?.textContent,
    step: shownEntry.id,
    requestedStep: element.step,
  };
  // An incremental result has no final value to compare.
  if (!result || result.hasMore) return { ...snapshot, uncachedDescription: snapshot.description };
  // The shared engine is private to the player, so it is captured from a recomputation.
  const { scene } = shownEntry.step;
  const { isRevealed, width } = element;
  const methodName = !isRevealed && scene.computePreview ? 'computePreview' : 'computeView';
  const computeView = scene[methodName];
  const cachedEngine = await new Promise((resolve) => {
    scene[methodName] = (engine, values) => {
      scene[methodName] = computeView;
      resolve(engine);
      return computeView(engine, values);
    };
    player.dispatch({ type: 'retry' });
  });
  const state = player.getValues();
  const view = await computeView(new cachedEngine.constructor(cachedEngine.engine), state);
  return {
    ...snapshot,
    uncachedDescription: scene.drawFigure({ state, view, width, isRevealed, setState() {} }).description,
  };
}

for (const id of LABS) {
  for (let seed = 1; seed <= SEED_COUNT; seed++) {
    test(`${id} stays consistent under random input, seed ${seed}`, async ({ lab, page }) => {
      await lab.openAddress(id);
      for (let burstIndex = 0; burstIndex < BURST_COUNT; burstIndex++) {
        const actionLog = await page.evaluate(performRandomActions, {
          seed: 7919 * seed + 104729 * burstIndex + LABS.indexOf(id),
          actionCount: ACTIONS_PER_BURST,
        });
        const snapshot = await page.evaluate(captureSnapshot);
        expect(snapshot.failure ?? '', actionLog).toMatch(
          actionLog.includes('Cancel') ? /^$|You stopped this/ : /^$/,
        );
        expect(snapshot.hasProgressBar, actionLog).toBe(false);
        expect(snapshot.text, actionLog).not.toMatch(INVALID_VALUE_PATTERN);
        expect(snapshot.step, actionLog).toBe(snapshot.requestedStep);
        expect(snapshot.description, actionLog).toBe(snapshot.uncachedDescription);
      }
      // Every reachable state must be valid in a link.
      await page.locator('h1').click();
      await page.reload();
      await page.locator('.credits').waitFor();
      await expect(page.locator('.link-notice')).toHaveCount(0);
    });
  }
}
