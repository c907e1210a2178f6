import { html } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { describeValues } from './captions.ts';
import type { Drawing } from './figure.ts';

export interface ContributionBar {
  label: string;
  /** Positive towards a yes decision. */
  amount: number;
  isCurrent?: boolean;
}

export interface ContributionChart {
  heading: string;
  /** The labels of the two directions. */
  directionLabels: { yes: string; no: string };
  head: [string, string];
  bars: ContributionBar[];
  format: (amount: number) => string;
  /** The amount that fills half of the width, unless one is larger. */
  minExtent: number;
}

/** Signed contributions to a score, as a diverging bar chart. */
export function drawContributionChart({
  heading,
  directionLabels,
  head,
  bars,
  format,
  minExtent,
}: ContributionChart): Drawing {
  const maxAmount = Math.max(minExtent, ...bars.map(({ amount }) => Math.abs(amount)));
  const renderRow = ({ label, amount, isCurrent }: ContributionBar) => {
    const length = (Math.abs(amount) / maxAmount) * 50;
    const barStyle = styleMap({ width: `${length}%`, marginLeft: `${amount < 0 ? 50 - length : 50}%` });
    return html`<li class=${isCurrent ? 'current' : ''}>
      <span>${label}</span>
      <span class="bar"><i class=${amount < 0 ? 'against' : 'for'} style=${barStyle}></i></span>
      <b>${format(amount)}</b>
    </li>`;
  };
  const rows = bars.map(({ label, amount }): [string, string] => [label, format(amount)]);
  return {
    picture: html`<div class="bars pushes">
      <p class="heading">${heading}</p>
      <ul>
        <li aria-hidden="true"><span class="ways"><small>← ${directionLabels.no}</small><small>${directionLabels.yes} →</small></span></li>
        ${bars.map(renderRow)}
      </ul>
    </div>`,
    description: describeValues(heading, rows),
    getTables: () => [{ head, rows }],
  };
}
