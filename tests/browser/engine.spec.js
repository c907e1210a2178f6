import { createWorkbook } from '../engine/workbook.js';
import { expect, test } from './fixtures.js';

// An empty page, so that the site creates no engine.
test.beforeEach(async ({ page, site }) => {
  await page.route(site, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<title>Empty</title>' }),
  );
  await page.goto(site);
});

test('cancel stops a busy worker, and tables and models remain usable', async ({ page }) => {
  const result = await page.evaluate(async () => {
    const { createEngine } = await import('../package/browser.js');
    const engine = await createEngine();
    const spec = { outcome: 'approved', positive: 'yes' };
    const table = await engine.invent({ world: 'loans', rows: 200_000 });
    const model = await engine.train(table, { ...spec, maxDepth: 2 });
    const getGains = async () => (await engine.candidates(model)).map(({ gain }) => gain);
    const gainsBefore = await getGains();

    const progressFractions = [];
    const unwatchProgress = engine.watch((fraction) => {
      progressFractions.push(fraction);
      engine.cancel();
    });
    const calls = [
      engine.train(table, { ...spec, model: 'forest', trees: 200 }),
      engine.values(table, 'approved'),
    ];
    const errorKinds = (await Promise.allSettled(calls)).map(({ reason }) => reason?.kind);
    unwatchProgress();
    return { errorKinds, progressFractions, gainsBefore, gainsAfter: await getGains() };
  });
  expect(result.errorKinds).toEqual(['cancelled', 'cancelled']);
  expect(result.progressFractions[0]).toBeLessThan(1);
  expect(result.progressFractions.at(-1)).toBe(1);
  expect(result.gainsAfter).toEqual(result.gainsBefore);
});

test('after preload, a large workbook is read with no request and no further worker', async ({ page }) => {
  await page.evaluate(async () => {
    window.engine = await (await import('../package/browser.js')).createEngine();
    await window.engine.preload();
  });
  const loadedUrls = [];
  page.on('request', (request) => loadedUrls.push(request.url()));
  page.on('worker', (worker) => loadedUrls.push(worker.url()));
  const rows = Array.from({ length: 20_000 }, (_, index) => [index % 2 ? 'a' : 'b', index]);
  const file = Buffer.from(createWorkbook({ Data: [['group', 'n'], ...rows] })).toString('base64');
  const table = await page.evaluate(
    (base64) =>
      window.engine.readTable(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))),
    file,
  );
  expect(table).toMatchObject({ rows: 20_000, columns: [{ kind: 'category' }, { mean: 9999.5 }] });
  expect(loadedUrls).toEqual([]);
});
