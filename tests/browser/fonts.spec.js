import { expect, test } from './fixtures.js';

const FAMILY_BY_PROJECT = { site: 'DejaVu Sans', 'narrow-font': 'Arimo' };

test('text is drawn in the fonts that the tests bring', async ({ lab, page, context }, { project }) => {
  test.skip(process.platform !== 'linux', 'Chromium reads FONTCONFIG_FILE only on Linux');
  await lab.openAddress('golf');
  const session = await context.newCDPSession(page);
  await session.send('DOM.getDocument');
  await session.send('CSS.enable');
  const getRenderedFamilies = async (selector) => {
    const { result } = await session.send('Runtime.evaluate', {
      expression: `document.querySelector('bias-lab').shadowRoot.querySelector('${selector}')`,
    });
    const { nodeId } = await session.send('DOM.requestNode', { objectId: result.objectId });
    const { fonts } = await session.send('CSS.getPlatformFontsForNode', { nodeId });
    return fonts.map(({ familyName }) => familyName);
  };
  expect(await getRenderedFamilies('figcaption')).toEqual([FAMILY_BY_PROJECT[project.name]]);
  expect(await getRenderedFamilies('h2')).toEqual(['DejaVu Serif']);
});
