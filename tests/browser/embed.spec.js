import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { test, waitUntilSettled } from './blog.js';
import { expect } from './fixtures.js';

const WORKER_DIRECTIVE = 'worker-src blob:';
const GOLF_TAG = '<bias-lab lab="golf"></bias-lab>';
const pressButton = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

async function playStory(page, onStep = () => {}) {
  for (const step of ['days', 'question', 'grow', 'new-day', 'hide', 'copy']) {
    await page.locator(`[data-step="${step}"]`).waitFor();
    await waitUntilSettled(page);
    if (await page.locator('.guess').count()) await page.locator('.guess .option').first().click();
    await expect(page.locator('svg.tree')).toBeVisible();
    await onStep();
    if (step !== 'copy') await pressButton(page, 'Next');
  }
}

test('the golf story transfers at most 235 kB gzipped, all in one file', async ({ blog, page }) => {
  const responses = [];
  page.on('response', (response) => response.url().startsWith(blog.origin) && responses.push(response));
  await blog.openPost(blog.script + GOLF_TAG, { extraDirectives: WORKER_DIRECTIVE });
  await playStory(page);
  await page.waitForLoadState('networkidle');
  expect(responses.map((response) => response.url())).toEqual([`${blog.origin}/biaslab.js`]);
  expect(gzipSync(await responses[0].body()).length).toBeLessThanOrEqual(235_000);
});

test('a strict policy blocks only the worker, and the host page is unchanged', async ({ blog, page }) => {
  await page.addInitScript(() => {
    globalThis.violatedDirectives = [];
    addEventListener('securitypolicyviolation', (event) => violatedDirectives.push(event.effectiveDirective));
  });
  await page.setViewportSize({ width: 360, height: 500 });
  await blog.openPost(
    `<input autofocus aria-label="Search">${blog.script}${GOLF_TAG}<div class="tall"></div>`,
  );
  await waitUntilSettled(page);
  await expect(page.getByLabel('Search')).toBeFocused();
  const getHostState = () =>
    page.evaluate(() => ({
      address: location.href,
      entries: history.length,
      title: document.title,
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      globals: Object.keys(globalThis).filter((name) => /bias|parts/i.test(name)),
    }));
  const initialHostState = await getHostState();
  expect(initialHostState).toMatchObject({ sheets: 1, globals: [] });

  // Clicks from a script, since Playwright would itself scroll to each button.
  await page.evaluate(() => scrollTo(0, 200));
  await page.locator('.guess .option').first().dispatchEvent('click');
  await page.locator('.next').dispatchEvent('click');
  await page.locator('[data-step=question]').waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(200);
  await expect(page.getByLabel('Search')).toBeFocused();

  await page.setViewportSize({ width: 1280, height: 800 });
  await pressButton(page, 'Back');
  await playStory(page);
  expect(await getHostState()).toEqual(initialHostState);
  expect(await page.evaluate(() => violatedDirectives)).toEqual(['worker-src']);
});

for (const [lab, step] of [
  ['golf', 'new-day'],
  ['policing', 'play'],
]) {
  test(`${lab} looks the same under conflicting styles and a strict policy as on a plain page`, async ({
    blog,
    page,
  }) => {
    const body = `${blog.script}<bias-lab lab="${lab}" step="${step}" state="reveal"></bias-lab>`;
    const getComputedStyles = async (options) => {
      await blog.openPost(body, options);
      await waitUntilSettled(page);
      return page.locator('.frame, .frame *').evaluateAll((elements) =>
        elements.map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          const { color, fill, stroke, font, textShadow, backgroundColor, cursor } =
            getComputedStyle(element);
          return [
            element.localName,
            x,
            y,
            width,
            height,
            color,
            fill,
            stroke,
            font,
            textShadow,
            backgroundColor,
            cursor,
          ].join();
        }),
      );
    };
    const expectedStyles = await getComputedStyles({ hasConflictingStyles: false, policy: '' });
    expect(expectedStyles.length).toBeGreaterThan(100);
    const actualStyles = await getComputedStyles({});
    expect(actualStyles.length).toBe(expectedStyles.length);
    const mismatchIndex = expectedStyles.findIndex((style, index) => style !== actualStyles[index]);
    expect(actualStyles[mismatchIndex]).toBe(expectedStyles[mismatchIndex]);
  });
}

test('the golf story fits a column of 320 px', async ({ blog, page }) => {
  await blog.openPost(`${blog.script}<div class="narrow">${GOLF_TAG}</div>`);
  await playStory(page, async () =>
    expect(await page.locator('.frame').evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0),
  );
});

test('each view fits a column of 320 px', async ({ blog, page }) => {
  const views = ['lab', 'step', 'figure'].map(
    (view) => `<bias-lab lab="golf" step="new-day" view="${view}"></bias-lab>`,
  );
  await blog.openPost(`${blog.script}<div class="narrow">${views.join('')}</div>`);
  const [labEmbed, stepEmbed, figureEmbed] = await page.locator('bias-lab').all();
  for (const embed of [labEmbed, stepEmbed, figureEmbed]) {
    await embed.scrollIntoViewIfNeeded();
    await waitUntilSettled(embed);
    for (const selector of ['.frame', '.picture'])
      expect(
        await embed.locator(selector).evaluate((element) => element.scrollWidth - element.clientWidth),
      ).toBe(0);
    expect((await embed.locator('.frame').boundingBox()).width).toBe(320);
  }
  await expect(labEmbed.getByRole('button', { name: 'Next' })).toBeVisible();
  await expect(stepEmbed.locator('.guess')).toBeVisible();
  await expect(stepEmbed.getByRole('button', { name: 'Next' })).toHaveCount(0);
  await expect(figureEmbed.locator('.prose, .guess')).toHaveCount(0);
  await expect(figureEmbed.getByRole('group', { name: 'Outlook' })).toBeVisible();
});

test('several elements share one engine, start when visible, and release it when removed', async ({
  blog,
  page,
}) => {
  const createFigureTag = (lab, step) =>
    `${blog.script}<bias-lab lab="${lab}" step="${step}" view="figure"></bias-lab>`;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await blog.openPost(
    `${createFigureTag('golf', 'new-day')}${createFigureTag('golf', 'new-day')}<div class="tall"></div>${createFigureTag('hiring', 'people')}`,
    {
      extraDirectives: WORKER_DIRECTIVE,
    },
  );
  const [firstEmbed, secondEmbed, offscreenEmbed] = await page.locator('bias-lab').all();
  await waitUntilSettled(secondEmbed);
  await firstEmbed.getByLabel('Rainy').click();
  await expect(secondEmbed.getByLabel('Sunny', { exact: true })).toBeChecked();
  expect(requests.join()).not.toContain('hiring');

  await offscreenEmbed.scrollIntoViewIfNeeded();
  await waitUntilSettled(offscreenEmbed);
  expect(requests.join()).toContain('hiring');
  await expect.poll(() => page.workers().length).toBe(1);

  const removedElement = await firstEmbed.elementHandle();
  await page.evaluate(() => {
    for (const element of document.querySelectorAll('bias-lab')) element.remove();
  });
  await expect.poll(() => page.workers().length).toBe(0);

  await removedElement.evaluate((element) => document.body.prepend(element));
  await expect(page.getByLabel('Rainy')).toBeChecked();
  await page.getByLabel('Overcast', { exact: true }).click();
  await expect(page.locator('.stage > .unseen')).toContainText('Overcast');
});

test('it emits its events', async ({ blog, page }) => {
  await blog.openPost(
    `${blog.script}<div class="collapsed"><bias-lab lab="golf" step="new-day"></bias-lab></div>`,
  );
  const events = await page.locator('bias-lab').evaluateHandle((element) => {
    const receivedEvents = [];
    for (const name of ['labready', 'guess', 'statechange', 'stepchange', 'laberror'])
      element.addEventListener(name, ({ type, detail }) => receivedEvents.push({ type, ...detail }));
    element.parentElement.className = '';
    return receivedEvents;
  });
  await page.locator('.guess .option').first().click();
  await page.getByLabel('Rainy').click();
  await pressButton(page, 'Next');
  await page.locator('bias-lab').evaluate((element) => element.setAttribute('state', 'v=99'));
  await page.getByRole('alert').waitFor();
  const stepLocation = { lab: 'golf', step: 'new-day' };
  expect(await events.jsonValue()).toMatchObject([
    { type: 'labready', ...stepLocation },
    { type: 'statechange', ...stepLocation, values: { Outlook: 'Sunny' } },
    // Both sunny, windy days in the diary had no golf.
    { type: 'guess', ...stepLocation, picked: 'yes', answers: ['no'] },
    { type: 'statechange', ...stepLocation, values: { Outlook: 'Rainy' } },
    { type: 'stepchange', lab: 'golf', step: 'hide' },
    { type: 'laberror', lab: 'golf', message: expect.stringContaining('newer') },
  ]);
});

test.describe('an author’s table', () => {
  const TABLE = 'hours,passed\n1,no\n2,no\n6,yes\n7,yes';
  const createTag = (attributes, content = '') =>
    `<bias-lab lab="golf" view="figure" outcome="passed" positive="yes" ${attributes}>${content}</bias-lab>`;

  test('may be inline in the tag', async ({ blog, page }) => {
    await blog.openPost(blog.script + createTag('', `<script type="text/csv">\n${TABLE}\n</script>`));
    await expect(page.locator('svg.tree')).toContainText(/hours.*4/s);
  });

  test('may be audited', async ({ blog, page }) => {
    const rows = ['east,yes', 'east,yes', 'east,yes', 'east,no', 'west,yes', 'west,no', 'west,no', 'west,no'];
    await blog.openPost(`${blog.script}<bias-lab lab="audit" view="figure" group="side" decision="hired" positive="yes">
      <script type="text/csv">side,hired\n${rows.join('\n')}</script></bias-lab>`);
    await expect(page.locator('.picture')).toContainText('3 of 4');
    await expect(page.locator('.picture')).toContainText('1 of 4');
  });

  test('may be a file, and is named if it is missing', async ({ blog, page }) => {
    await blog.openPost(blog.script + createTag('csv="marks.csv"') + createTag('csv="gone.csv"'), {
      extraDirectives: `connect-src 'self'; ${WORKER_DIRECTIVE}`,
      files: { '/marks.csv': TABLE },
    });
    await expect(page.locator('svg.tree')).toContainText(/hours.*4/s);
    await expect(page.getByRole('alert')).toContainText('gone.csv');
  });
});

test('where only biaslab.js was copied, golf works and another lab names what is missing', async ({
  blog,
  page,
}) => {
  await blog.openPost(
    `<script src="biaslab.js"></script><bias-lab lab="loans"><a href="/elsewhere">Open the lab</a></bias-lab>${GOLF_TAG}`,
    {
      policy: "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
      files: { '/biaslab.js': readFileSync(new URL('../../dist/biaslab.js', import.meta.url)) },
    },
  );
  await expect(page.getByRole('alert')).toContainText(/biaslab-parts\/\S+\.js could not be loaded/);
  await expect(page.getByRole('link', { name: 'Open the lab' })).toBeVisible();
  await playStory(page);
  await expect(page.locator('.frame').last()).not.toContainText('â');
});

test('a data set and a file reader load without CORS, and a failed part can be retried', async ({
  blog,
  page,
}) => {
  await page.route('**/adult.csv-*', (route) => route.abort(), { times: 1 });
  await blog.openPost(`${blog.script}<bias-lab lab="loans" step="play" state="dataset=adult"></bias-lab>`, {
    extraDirectives: WORKER_DIRECTIVE,
  });
  await expect(page.getByRole('alert')).toContainText('adult.csv');
  await pressButton(page, 'Try again');
  await waitUntilSettled(page);
});

test('a policy that blocks WebAssembly gets a message that names the directive', async ({ blog, page }) => {
  await blog.openPost(blog.script + GOLF_TAG, { policy: `script-src ${blog.origin}` });
  await expect(page.getByRole('alert')).toContainText("'wasm-unsafe-eval'");
});

test('with no WebAssembly, it shows an explanatory alert', async ({ blog, page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await blog.openPost(blog.script + GOLF_TAG);
  await expect(page.getByRole('alert')).toContainText('WebAssembly, which is switched off or missing');
});

test('in a collapsed section, it draws at the right size when opened', async ({ blog, page }) => {
  const figure = '<bias-lab lab="golf" step="play" view="figure"></bias-lab>';
  await blog.openPost(
    `${blog.script}<div class="narrow">${figure}<div class="collapsed">${figure}</div></div>`,
  );
  await waitUntilSettled(page);
  await page.locator('.collapsed').evaluate((section) => section.removeAttribute('class'));
  const [visibleEmbed, expandedEmbed] = await page.locator('bias-lab').all();
  await expandedEmbed.scrollIntoViewIfNeeded();
  const getViewBox = (embed) => embed.locator('svg.tree').getAttribute('viewBox');
  expect(await getViewBox(expandedEmbed)).toBe(await getViewBox(visibleEmbed));
});

test.describe('in an iframe', () => {
  const createIframeTag = (blog, attributes = '') =>
    `<iframe src="${blog.site}embed.html#/golf/grow?view=figure" width="360" height="300" title="Lab" ${attributes}></iframe>`;

  test('it works in a sandbox, where reading storage throws', async ({ blog, page }) => {
    await blog.openPost(createIframeTag(blog, 'sandbox="allow-scripts"'));
    const frame = page.frameLocator('iframe');
    await waitUntilSettled(frame);
    await expect(page.frames()[1].evaluate(() => localStorage)).rejects.toThrow(/sandboxed/);
    // The frame keeps its height, so this also needs its scrollbar.
    await pressButton(frame, 'Show as a table');
    await expect(frame.locator('table.data td').first()).toBeVisible();
    expect((await page.locator('iframe').boundingBox()).height).toBeLessThan(310);
  });

  for (const host of ['a course page', 'a page with biaslab.js']) {
    test(`${host} grows and shrinks the iframe to its content`, async ({ blog, page }) => {
      await blog.openPost(
        host === 'a course page' ? createIframeTag(blog) : blog.script + createIframeTag(blog),
      );
      if (host === 'a course page') {
        // Emulates the Canvas LMS handler for this message.
        await page.evaluate(() =>
          addEventListener('message', ({ data }) => {
            if (data.subject === 'lti.frameResize') document.querySelector('iframe').height = data.height;
          }),
        );
      }
      const frame = page.frameLocator('iframe');
      const clickAndMeasureHeight = async (button) => {
        await frame.locator(button).first().click();
        await waitUntilSettled(frame);
        const getExcessHeight = () =>
          frame.locator('html').evaluate((root) => innerHeight - root.getBoundingClientRect().height);
        await expect.poll(async () => Math.floor(await getExcessHeight())).toBe(0);
        return (await page.locator('iframe').boundingBox()).height;
      };
      const expandedHeight = await clickAndMeasureHeight('.controls .action');
      expect(await clickAndMeasureHeight('.controls .quiet')).toBeLessThan(expandedHeight);
    });
  }
});

test('each example in the docs draws its figures', async ({ blog, page }) => {
  const markdown = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');
  const examples = [...markdown.matchAll(/```html\n(.*?)```/gs)].map(([, code]) =>
    code.replaceAll('src="', `src="${blog.site}`),
  );
  await page.setViewportSize({ width: 1280, height: 3000 });
  await blog.openPost(examples.join(''), { hasConflictingStyles: false });
  await expect(page.locator('.credits')).toHaveCount(examples.join().match(/<bias-lab /g).length);
  await waitUntilSettled(page.frameLocator('iframe'));
  await expect(page.getByRole('alert')).toHaveCount(0);
});
