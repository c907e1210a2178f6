import { html } from 'lit';
import { downloadFile } from '../figures/download.ts';
import type { TreeFigure } from '../figures/tree/options.ts';
import messages from './messages/element.gen.ts';

type Format = keyof typeof messages.saveAs;

export interface SaveHandlers {
  /** Resolves to false to cancel the save. */
  confirmSave: () => Promise<boolean>;
  onError: (error: unknown) => void;
}

export function renderSaveMenu(tree: TreeFigure, { confirmSave, onError }: SaveHandlers) {
  const createSaveHandler = (format: Format) => async (event: Event) => {
    const menu = (event.target as Element).closest('details');
    const stage = menu?.closest('.stage');
    if (!menu || !stage) return;
    menu.open = false;
    menu.querySelector('summary')?.focus();
    const source = stage.querySelector('.credits > span')?.textContent?.replace(/\s+/g, ' ').trim() ?? '';
    // The drawn tree's parent, whose styles the export inherits.
    const container = stage.querySelector('svg.tree')?.parentElement ?? stage;
    try {
      const { exportTree } = await import('../figures/tree/export.ts');
      const file = await exportTree(tree, { format, source, container });
      if (await confirmSave()) downloadFile(`tree.${format}`, file);
    } catch (error) {
      onError(error);
    }
  };
  return html`<details class="save">
    <summary>${messages.save}</summary>
    <div>${Object.entries(messages.saveAs).map(([format, label]) => html`<button class="quiet" @click=${createSaveHandler(format as Format)}>${label}</button>`)}</div>
  </details>`;
}
