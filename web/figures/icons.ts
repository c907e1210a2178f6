import { html, svg } from 'lit';

const STROKE_PATHS = {
  back: 'M12 4 6 10l6 6',
  next: 'm8 4 6 6-6 6',
  plus: 'M10 4v12M4 10h12',
  minus: 'M4 10h12',
  box: 'M4 4h12v12H4z',
  tick: 'm4 10.5 4 4L16 6',
  again: 'M4.5 8A6 6 0 1 1 4 11.5M4 3.5V8h4.5',
  undo: 'M8 4 4 8l4 4M4 8h8a4 4 0 0 1 0 8H9',
  close: 'm5 5 10 10M15 5 5 15',
  download: 'M10 3v9M6 8.5l4 4 4-4M4 16h12',
};

const FILL_PATHS = {
  play: 'M6 3.5v13L17 10z',
  pause: 'M5 4h3.5v12H5zM11.5 4H15v12h-3.5z',
  step: 'M4 4v12l9-6zM13.5 4H16v12h-2.5z',
};

export type IconName = keyof typeof STROKE_PATHS | keyof typeof FILL_PATHS;

export function renderIcon(name: IconName) {
  const shape =
    name in FILL_PATHS
      ? svg`<path d=${FILL_PATHS[name as keyof typeof FILL_PATHS]} fill="currentColor" />`
      : svg`<path d=${STROKE_PATHS[name as keyof typeof STROKE_PATHS]} fill="none" stroke="currentColor" stroke-width="2"
          stroke-linecap="round" stroke-linejoin="round" />`;
  return html`<svg class="icon" viewBox="0 0 20 20" width="18" height="18" aria-hidden="true">${shape}</svg>`;
}
