import { expect } from './fixtures.js';

/** Runs in the page: describes each mark of a chart that lies outside the plot area that its axes span. */
function findMarksOutsidePlot(charts) {
  // Path coordinates are rounded to 0.1 px.
  const TOLERANCE = 0.2;
  const getCentre = ({ cx, cy }) => ({ x: cx.baseVal.value, y: cy.baseVal.value, width: 0, height: 0 });

  return charts.flatMap((chart) => {
    const selectAll = (selector) => [...chart.querySelectorAll(selector)];
    const gridLines = selectAll('.grid').map((line) => line.getBBox());
    const [left, right] = [gridLines[0].x, gridLines[0].x + gridLines[0].width];
    const [top, bottom] = [Math.min, Math.max].map((findExtreme) =>
      findExtreme(...gridLines.map(({ y }) => y)),
    );
    const boxes = [
      ...selectAll('path.series, path.crowd')
        .filter((path) => path.getAttribute('d'))
        .map((path) => [path, path.getBBox()]),
      ...selectAll('circle').map((circle) => [circle, getCentre(circle)]),
      // A marker extends into the top margin, where its label is.
      ...selectAll('.marker').map((path) => [path, { x: path.getBBox().x, y: top, width: 0, height: 0 }]),
    ];
    const isInside = ({ x, y, width, height }) =>
      Math.min(x - left, right - x - width, y - top, bottom - y - height) >= -TOLERANCE;
    return boxes
      .filter(([mark, box]) => !isInside(box) || /NaN|Infinity/.test(mark.outerHTML))
      .map(([mark]) => mark.outerHTML.slice(0, 120));
  });
}

/** Checks every line chart on the page: no line, point or marker is outside its plot area. */
export async function expectLinesInsidePlot(page, context) {
  const charts = page.locator('svg.line-chart:not(.dot-plot, .trade-off)');
  expect.soft(await charts.evaluateAll(findMarksOutsidePlot), context).toEqual([]);
}
