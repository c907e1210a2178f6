import { expect, test, vi } from 'vitest';
import { drawLineChart } from '../../web/figures/line-chart.ts';

// Text is measured on a canvas, which Node does not have.
vi.stubGlobal('document', {
  createElement: () => ({ getContext: () => ({ measureText: (text) => ({ width: 7 * text.length }) }) }),
});

/** Serialises a lit template, with attribute values unquoted. */
function toMarkup(value) {
  if (Array.isArray(value)) return value.map(toMarkup).join('');
  if (value?.strings)
    return value.strings.map((text, index) => text + toMarkup(value.values[index])).join('');
  return ['string', 'number'].includes(typeof value) ? String(value) : '';
}

const matchNumbers = (markup, pattern) =>
  [...markup.matchAll(pattern)].map((match) => match.slice(1).map(Number));

/** The Park-Miller generator, uniform on (0, 1). */
function createRandom(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

test('every point is drawn within the grid lines, whatever the requested domains', () => {
  const drawUniform = createRandom(1);
  for (let trial = 0; trial < 200; trial++) {
    const scale = 10 ** (4 * drawUniform() - 2);
    const createPoint = () => [scale * (2 * drawUniform() - 1), scale * (2 * drawUniform() - 1)];
    const createPoints = () => Array.from({ length: 5 }, createPoint);
    const markup = toMarkup(
      drawLineChart({
        width: 400,
        height: 160,
        x: { domain: [0, 1], ticks: [], format: String },
        y: { domain: [0.5, 1], format: String },
        series: [{ label: 'line', tone: '', points: createPoints(), highlightedPoint: createPoint() }],
        backgroundLines: [createPoints()],
        rug: [{ at: createPoint()[0], count: 60 }],
      }),
    );

    const gridLines = matchNumbers(markup, /class="grid" d="M(\S+) (\S+)H([^"]+)"/g);
    const [left, , right] = gridLines[0];
    const [top, bottom] = [gridLines.at(-1)[1], gridLines[0][1]];
    const points = [
      ...matchNumbers(markup, /[ML](-?[\d.]+),(-?[\d.]+)/g),
      ...matchNumbers(markup, /cx=(\S+) cy=(\S+)/g),
    ];
    // Two lines of 5 points, the ring, the line's end and the rug.
    expect(points).toHaveLength(10 + 2 + 60);
    const isOutside = ([x, y]) => !(Math.min(x - left, right - x, y - top, bottom - y) > -0.1);
    expect(points.filter(isOutside), `trial ${trial}`).toEqual([]);
  }
});
