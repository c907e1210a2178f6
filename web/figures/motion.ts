// FLIP animation. An element with data-move="key" is animated from the previous position of that key,
// or else from the element whose data-source is its data-from.

const MAX_ANIMATED_COUNT = 400;
const DURATION_MS = 650;

export type BoundsByKey = Map<string, DOMRect>;

function measureBounds(root: ParentNode, attribute: string): BoundsByKey {
  const elements = [...root.querySelectorAll(`[${attribute}]`)];
  if (elements.length > MAX_ANIMATED_COUNT) return new Map();
  return new Map(
    elements.map((element) => [element.getAttribute(attribute) ?? '', element.getBoundingClientRect()]),
  );
}

/** Call before the DOM changes. Positions are compared relative to `root`, which may itself move. */
export function captureBounds(root: Element): { origin: DOMRect; boundsByKey: BoundsByKey } {
  return { origin: root.getBoundingClientRect(), boundsByKey: measureBounds(root, 'data-move') };
}

/** Call after the DOM has changed. */
export function animateMoves(root: Element, snapshot: ReturnType<typeof captureBounds>): void {
  const elements = [...root.querySelectorAll<SVGGraphicsElement>('[data-move]')];
  if (elements.length > MAX_ANIMATED_COUNT || matchMedia('(prefers-reduced-motion: reduce)').matches) return;

  // All writes, then all reads, then all writes: interleaving them would force one layout per element.
  for (const element of elements) for (const animation of element.getAnimations()) animation.cancel();
  const origin = root.getBoundingClientRect();
  const sources = measureBounds(root, 'data-source');
  const getCentre = (box: DOMRect, rootBounds: DOMRect) => ({
    x: box.x + box.width / 2 - rootBounds.x,
    y: box.y + box.height / 2 - rootBounds.y,
  });
  const transitions = elements.map((element) => {
    const previousBounds = snapshot.boundsByKey.get(element.dataset.move ?? '');
    const source = sources.get(element.dataset.from ?? '');
    const start = previousBounds
      ? getCentre(previousBounds, snapshot.origin)
      : source && getCentre(source, origin);
    const end = getCentre(element.getBoundingClientRect(), origin);
    const scale = element.ownerSVGElement?.getScreenCTM()?.a ?? 1;
    return {
      element,
      offset: start && { x: (start.x - end.x) / scale, y: (start.y - end.y) / scale },
    };
  });

  transitions.forEach(({ element, offset }, index) => {
    if (!offset) element.animate({ opacity: [0, 1] }, DURATION_MS / 2);
    else if (Math.hypot(offset.x, offset.y) > 1) {
      element.animate(
        { translate: [`${offset.x}px ${offset.y}px`, '0 0'] },
        {
          duration: DURATION_MS,
          delay: (index / transitions.length) * 160,
          easing: 'cubic-bezier(.4,0,.2,1)',
          fill: 'backwards',
        },
      );
    }
  });
}
