import { html, render, unsafeCSS } from 'lit';
import { renderIcon } from '../figures/icons.ts';
import messages from './messages/presenter.gen.ts';
import styles from './presenter.css?inline';

export interface Presentable extends HTMLElement {
  advance(): void;
  retreat(): void;
}

/** The lab is laid out for a viewport of about this size, then zoomed to fill the actual viewport. */
const LAYOUT_SIZE = { width: 1060, height: 610 };
const ZOOM_STEP = 1.15;
const styleSheet = unsafeCSS(styles).styleSheet;

/** Clickers send Page Down and Page Up, or else arrows, which a focused slider or text input consumes. */
const FORWARD_KEYS = ['PageDown', 'ArrowRight', 'ArrowDown'];
const BACKWARD_KEYS = ['PageUp', 'ArrowLeft', 'ArrowUp'];
/** A clicker's third button. */
const BLANK_KEYS = ['b', 'B', '.'];
/** A clicker's start button sends F5, which would otherwise reload the page. */
const FULL_SCREEN_KEYS = ['f', 'F', 'F5'];

/** Whether the focused `target` handles `key` itself. */
function isKeyHandledBy(target: unknown, key: string): boolean {
  if (!(target instanceof Element) || ['PageDown', 'PageUp', 'Escape', 'F5'].includes(key)) return false;
  if (target.matches('.viewport, [type=range], [type=radio]')) return key.startsWith('Arrow');
  return target.matches('select, textarea, input:not([type=checkbox])');
}

/** Returns false if `element` is already scrolled to its end. */
function scrollOnePage(element: Element): boolean {
  const { scrollTop, clientHeight } = element;
  element.scrollBy({ top: clientHeight * 0.8, behavior: 'instant' });
  return element.scrollTop > scrollTop + 1;
}

/** Shows `lab` full screen, with keyboard and clicker navigation. Returns a function that stops presenting. */
export function startPresentation(lab: Presentable): () => void {
  const root = lab.shadowRoot;
  if (!root || !styleSheet) return () => {};
  const abortController = new AbortController();
  const { signal } = abortController;
  const toolbar = root.appendChild(document.createElement('div'));
  const backgroundElements = [...document.querySelectorAll<HTMLElement>('body > :not(:has(bias-lab))')];
  let zoomFactor = 1;

  function scaleZoom(factor = 1): void {
    zoomFactor = Math.min(2, Math.max(0.6, zoomFactor * factor));
    const fitScale = Math.min(innerWidth / LAYOUT_SIZE.width, innerHeight / LAYOUT_SIZE.height);
    lab.style.zoom = String(Math.max(1, fitScale) * zoomFactor);
  }

  function stopPresentation(): void {
    if (signal.aborted || !root) return;
    abortController.abort();
    toolbar.remove();
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((adoptedSheet) => adoptedSheet !== styleSheet);
    lab.style.zoom = '';
    lab.removeAttribute('blank');
    for (const element of backgroundElements) element.inert = false;
    if (document.fullscreenElement) void document.exitFullscreen();
    lab.dispatchEvent(new Event('presentend'));
  }

  /** Requires user activation. In full screen the browser consumes Escape, so leaving it stops the presentation. */
  function enterFullScreen(): void {
    const stopOnExit = () =>
      document.addEventListener('fullscreenchange', () => document.fullscreenElement || stopPresentation(), {
        signal,
      });
    document.documentElement.requestFullscreen?.().then(stopOnExit, () => {});
  }

  /** A clicker cannot scroll, so the rest of the figure and its explanation is scrolled into view before advancing. */
  function scrollOrAdvance(): void {
    const contentElements = [...(root?.querySelectorAll('.picture, .explanation') ?? [])];
    const overflow =
      Math.max(...contentElements.map((element) => element.getBoundingClientRect().bottom)) - innerHeight;
    const regions = [...(root?.querySelectorAll('.picture [role=region]') ?? [])];
    const scrollContainers = root?.querySelector('.guess')
      ? []
      : [...regions, ...(overflow > 16 ? [lab] : [])];
    if (!scrollContainers.some(scrollOnePage)) lab.advance();
  }

  function getKeyAction({ key }: KeyboardEvent): (() => void) | undefined {
    if (FORWARD_KEYS.includes(key)) return scrollOrAdvance;
    if (BACKWARD_KEYS.includes(key)) return () => lab.retreat();
    if (BLANK_KEYS.includes(key)) return () => lab.toggleAttribute('blank');
    if (FULL_SCREEN_KEYS.includes(key)) return enterFullScreen;
    if (key === '+' || key === '=') return () => scaleZoom(ZOOM_STEP);
    if (key === '-') return () => scaleZoom(1 / ZOOM_STEP);
    return key === 'Escape' ? stopPresentation : undefined;
  }

  function handleKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const action = !isKeyHandledBy(event.composedPath()[0], event.key) && getKeyAction(event);
    if (!action) return;
    event.preventDefault();
    if (lab.hasAttribute('blank')) lab.removeAttribute('blank');
    else action();
  }

  const renderToolButton = (label: string, name: Parameters<typeof renderIcon>[0], onClick: () => void) =>
    html`<button class="quiet" aria-label=${label} title=${label} @click=${onClick}>${renderIcon(name)}</button>`;
  toolbar.className = 'presenter-bar';
  render(
    html`${renderToolButton(messages.zoomOut, 'minus', () => scaleZoom(1 / ZOOM_STEP))}${renderToolButton(messages.zoomIn, 'plus', () => scaleZoom(ZOOM_STEP))}${renderToolButton(messages.stop, 'close', stopPresentation)}`,
    toolbar,
  );

  root.adoptedStyleSheets.push(styleSheet);
  for (const element of backgroundElements) element.inert = true;
  scaleZoom();
  addEventListener('resize', () => scaleZoom(), { signal });
  addEventListener('keydown', handleKeyDown, { signal });
  lab.addEventListener('stepchange', () => lab.scrollTo(0, 0), { signal });
  lab.addEventListener('click', () => lab.removeAttribute('blank'), { signal });
  enterFullScreen();
  return stopPresentation;
}
