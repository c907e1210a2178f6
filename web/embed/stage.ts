import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { DataTable } from '../figures/figure.ts';
import type { Figure } from '../framework/lab.ts';
import messages from './messages/element.gen.ts';
import { renderSaveMenu, type SaveHandlers } from './save-menu.ts';

export interface Stage {
  figure: Figure | undefined;
  timeline: TemplateResult | undefined;
  /** Turns off the live region, so that a screen reader does not describe every frame. */
  isPlaying: boolean;
  isBusy: boolean;
  /** Undefined in a story, whose trees have no export menu. */
  saveHandlers: SaveHandlers | undefined;
  slowComputation: { completedFraction?: number; onCancel: () => void } | undefined;
  showsTable: boolean;
  toggleTable: () => void;
}

const renderTable = ({ head, rows }: DataTable) => html`<table class="data">
  <thead><tr>${head.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead>
  <tbody>${rows.map(
    ([name, ...cells]) =>
      html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  )}</tbody>
</table>`;

const renderProgress = ({
  completedFraction,
  onCancel,
}: NonNullable<Stage['slowComputation']>) => html`<div class="working">
  <label>${messages.working}<progress value=${completedFraction ?? nothing}></progress></label>
  <button class="quiet" @click=${onCancel}>${messages.cancel}</button>
</div>`;

/** The container of every figure: title, source, live description and table view. */
export function renderStage({
  figure,
  timeline,
  isPlaying,
  isBusy,
  slowComputation,
  saveHandlers,
  showsTable,
  toggleTable,
}: Stage) {
  const renderTables =
    () => html`<div class="viewport" role="region" tabindex="0" aria-label=${messages.tableRegion}>
    ${figure?.getTables().map(renderTable)}
  </div>`;
  return html`<figure class="stage" aria-busy=${isBusy}>
    <figcaption>${figure?.title ?? messages.working}</figcaption>
    ${slowComputation ? renderProgress(slowComputation) : nothing}
    ${timeline}
    <div class="picture">${guard([figure, showsTable], () => (showsTable ? renderTables() : figure?.picture))}</div>
    <p class="unseen" aria-live=${isPlaying ? 'off' : 'polite'}>${figure?.description}</p>
    ${
      figure
        ? html`<div class="credits">
          <span>${figure.source}</span>
          ${figure.tree && saveHandlers && !showsTable ? renderSaveMenu(figure.tree, saveHandlers) : nothing}
          <button class="link" @click=${toggleTable}>${showsTable ? messages.showPicture : messages.showTable}</button>
        </div>`
        : nothing
    }
  </figure>`;
}

export const renderFailure = (
  message: string,
  onRetry?: () => void,
  secondaryAction?: unknown,
) => html`<div class="failure" role="alert">
  <h2>${messages.failed}</h2>
  <p>${message}</p>
  ${onRetry ? html`<button class="quiet" @click=${onRetry}>${messages.retry}</button>` : nothing}
  ${secondaryAction}
</div>`;
