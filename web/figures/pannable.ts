import { nothing } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

const DRAG_THRESHOLD = 4;

/** Scrolls `viewport` on a mouse drag. Touch and keyboard scrolling are native. */
function enableDragScrolling(viewport: HTMLElement): void {
  let dragDistance = 0;
  viewport.addEventListener('pointerdown', () => {
    dragDistance = 0;
  });
  viewport.addEventListener('pointermove', (event) => {
    if (event.pointerType !== 'mouse' || event.buttons !== 1) return;
    dragDistance += Math.hypot(event.movementX, event.movementY);
    viewport.scrollBy(-event.movementX, -event.movementY);
  });
  // Suppresses the click event that ends a drag.
  viewport.addEventListener(
    'click',
    (event) => dragDistance > DRAG_THRESHOLD && event.stopPropagation(),
    true,
  );
}

/** Makes a scroll container draggable, and scales its scroll position when `zoom` changes. */
class Pannable extends Directive {
  private zoom: number | undefined;

  render(_zoom: number) {
    return nothing;
  }

  override update(part: ElementPart, [zoom]: [number]) {
    const viewport = part.element as HTMLElement;
    if (this.zoom === undefined) enableDragScrolling(viewport);
    const zoomRatio = zoom / (this.zoom ?? zoom);
    this.zoom = zoom;
    if (zoomRatio !== 1) {
      const { scrollLeft, scrollTop } = viewport;
      // The content is resized after this directive, but before the next microtask.
      queueMicrotask(() => viewport.scrollTo(scrollLeft * zoomRatio, scrollTop * zoomRatio));
    }
    return nothing;
  }
}

export const pannable = directive(Pannable);
