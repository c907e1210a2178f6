import { expectLinesInsidePlot } from './chart-bounds.js';
import { expect, test } from './fixtures.js';

test('the film chart holds a list and a profile that cross 50% against the viewer’s taste', async ({
  lab,
  page,
}) => {
  await lab.openAddress('loops/play-films?taste=0.55&calibration=1&target=profile&seed=7');
  await expect(page.locator('path.series')).toHaveCount(3);
  await expectLinesInsidePlot(page, 'week 20');

  const tickLabels = page.locator('.line-chart .tick');
  const finalTicks = await tickLabels.allTextContents();
  await lab.setSlider('Week', 2);
  await expect(tickLabels, 'the scale is constant during playback').toHaveText(finalTicks);
});

for (const address of [
  'policing/play?view=block&pace=quiet&contagion=0.8&extraRecords=1&discoveryChance=1&discoveryChanceB=1&crimeRatio=0.5',
  'policing/play?view=twins&pace=quiet&patrols=150&changes=true&changeDay=240&day=365',
  'loops/play?loss=1&centreB=450&shareOfB=0.95',
  'loops/play-test?budgetA=0&budgetB=40&round=7',
]) {
  test(`lines stay inside the plot in ${address}`, async ({ lab, page }) => {
    await lab.openAddress(address);
    await expect(page.locator('path.series').first()).toBeAttached();
    await expectLinesInsidePlot(page, address);
  });
}
