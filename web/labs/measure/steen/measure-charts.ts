import { html, svg, type TemplateResult } from 'lit';
import type { Sweep } from '../../../engine/api.ts';
import { describeValue, formatLabelledValue } from '../../../figures/captions.ts';
import { type Drawing, NARROW_WIDTH } from '../../../figures/figure.ts';
import { drawLineChart } from '../../../figures/line-chart.ts';
import { formatOutOf, formatPercent } from '../../../figures/rate-format.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { GROUP_STYLES } from '../drawings.ts';
import steenMessages from '../messages/steen.gen.ts';
import type { State } from '../state.ts';
import { formatMeasures } from './value-format.ts';
import type { DistributionsView } from './views.ts';

type GroupStyle = (typeof GROUP_STYLES)[number];

const messages = steenMessages.measures;
const CHART_HEIGHT = 170;
const PANEL_PADDING = 20;

/** The share of a group whose score is at least `minScore`. */
const getTailShare = ({ thresholds, selectionRate }: Sweep, minScore: number) =>
  selectionRate[thresholds.findIndex((threshold) => threshold >= minScore)] ?? 0;

/** The cumulative distribution function, sampled at no more than 150 scores. */
function sampleCdf({ thresholds, selectionRate }: Sweep) {
  const stride = Math.ceil(thresholds.length / 150);
  return thresholds
    .slice(0, -1)
    .flatMap((score, index): [number, number][] =>
      index % stride === 0 ? [[score, 1 - (selectionRate[index + 1] ?? 0)]] : [],
    );
}

function renderKsChart({ scores, audit, binEdges, formatScore }: DistributionsView, width: number) {
  const minScore = binEdges[0] ?? 0;
  const maxScore = Math.max(...GROUP_STYLES.map(({ side }) => scores[side].sweep.thresholds.at(-2) ?? 0));
  return drawLineChart({
    width,
    height: CHART_HEIGHT,
    x: { domain: [minScore, maxScore], ticks: [minScore, maxScore], format: formatScore },
    y: { domain: [0, 1], format: formatPercent },
    series: GROUP_STYLES.map(({ side, ...style }) => ({
      ...style,
      label: audit.names[side],
      points: [...sampleCdf(scores[side].sweep), [maxScore, 1]],
    })),
    marker: { at: scores.focus.versusReference?.ks.at ?? minScore },
  });
}

function renderAucChart({ scores, audit, binEdges }: DistributionsView, width: number) {
  const [size, left] = [CHART_HEIGHT - 22, (width - CHART_HEIGHT) / 2 + 10];
  const vertices = binEdges.map(
    (edge) =>
      `${left + size * getTailShare(scores.reference.sweep, edge)} ${size * (1 - getTailShare(scores.focus.sweep, edge))}`,
  );
  return html`<svg class="ranking" width=${width} height=${CHART_HEIGHT} aria-hidden="true">
    <path class="area" d="M${left + size} ${size}L${vertices.join('L')}z" />
    <rect class="bounds" x=${left} width=${size} height=${size} />
    <path class="even" d="M${left} ${size}l${size} ${-size}" />
    <text class="fill-group-0" x=${left + size / 2} y=${CHART_HEIGHT - 4}>${messages.flaggedAxis({ group: audit.names.reference })}</text>
    <text class="fill-group-1" transform="translate(${left - 8} ${size / 2}) rotate(-90)">${messages.flaggedAxis({ group: audit.names.focus })}</text>
  </svg>`;
}

function renderRatioChart({ scores, audit, binEdges, threshold }: DistributionsView, width: number) {
  const [rowHeight, pitch] = [CHART_HEIGHT / 2, width / (binEdges.length - 1)];
  const shares = GROUP_STYLES.map(({ side }) =>
    binEdges
      .slice(0, -1)
      .map(
        (edge, binIndex) =>
          getTailShare(scores[side].sweep, edge) -
          getTailShare(scores[side].sweep, binEdges[binIndex + 1] ?? edge),
      ),
  );
  const maxShare = Math.max(...shares.flat());
  const thresholdIndex = binEdges.findIndex((edge) => edge >= threshold);
  const renderHistogram = (
    { side, group }: GroupStyle,
    rowIndex: number,
  ) => svg`<g class="fill-group-${group}">
    ${shares[rowIndex]?.map((share, binIndex) => {
      const height = ((rowHeight - 22) * share) / maxShare;
      return svg`<rect class=${binIndex < thresholdIndex ? 'below' : ''} x=${binIndex * pitch + 1} y=${(rowIndex + 1) * rowHeight - height} width=${pitch - 2} height=${height} />`;
    })}
    <text class="fill-group-${group}" x=${width} y=${rowIndex * rowHeight + 17}>${messages.flaggedShare({ group: audit.names[side], rate: formatPercent(audit[side].selectionRate.value) })}</text>
  </g>`;
  return html`<svg class="histograms" width=${width} height=${CHART_HEIGHT} aria-hidden="true">
    ${GROUP_STYLES.map(renderHistogram)}<path class="even" d="M${thresholdIndex * pitch} 22V${CHART_HEIGHT}" />
  </svg>`;
}

function renderChiSquaredChart({ audit }: DistributionsView, width: number) {
  const expectedX = width * (audit.overall.selectionRate.value ?? 0);
  const renderBar = ({ side, group }: GroupStyle, rowIndex: number) => {
    const rate = audit[side].selectionRate;
    return svg`<g class="fill-group-${group}" transform="translate(0 ${rowIndex * 66})">
      <text class="fill-group-${group}" y="16">${formatLabelledValue(audit.names[side], formatOutOf(rate.count, rate.total))}</text>
      <rect class="below" y="24" width=${width} height="30" /><rect y="24" width=${width * (rate.value ?? 0)} height="30" />
      <path class="even" d="M${expectedX} 20v42" />
    </g>`;
  };
  return html`<svg class="surprise" width=${width} height=${CHART_HEIGHT} aria-hidden="true">
    ${GROUP_STYLES.map(renderBar)}<text class="expected" x=${Math.max(110, expectedX)} y="148">${messages.expected}</text>
  </svg>`;
}

const CHART_RENDERERS: Record<State['measure'], (view: DistributionsView, width: number) => TemplateResult> =
  {
    ks: renderKsChart,
    auc: renderAucChart,
    ratio: renderRatioChart,
    chiSquared: renderChiSquaredChart,
  };

/** Steen's four measures of the same two distributions. A narrow layout shows only `currentMeasure`. */
export function drawMeasureCharts(
  view: DistributionsView,
  currentMeasure: State['measure'],
  width: number,
): Drawing {
  const isNarrow = width < NARROW_WIDTH;
  const measures = Object.keys(CHART_RENDERERS) as State['measure'][];
  const values = formatMeasures(view);
  const renderPanel = (
    measure: State['measure'],
  ) => html`<div class=${measure === currentMeasure ? 'current' : ''}>
    <p><b>${messages.names[measure]}</b><span>${values[measure]}</span></p>
    <small>${messages.captions[measure]}</small>
    ${CHART_RENDERERS[measure](view, Math.floor((isNarrow ? width : (width - 8) / 2) - PANEL_PADDING - 4))}
  </div>`;
  return {
    picture: html`<div class="four-pictures">${(isNarrow ? [currentMeasure] : measures).map(renderPanel)}</div>`,
    description: joinSentences(
      ...measures.map((measure) => describeValue(messages.names[measure], values[measure])),
    ),
    getTables: () => [
      {
        head: [messages.head.measure, messages.head.value],
        rows: measures.map((measure) => [messages.names[measure], values[measure]]),
      },
    ],
  };
}
