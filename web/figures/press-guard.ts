/** The default double-click interval on Windows and macOS, which is longer than a phone's double tap. */
export const REPEAT_INTERVAL_MS = 500;
const DOUBLE_TAP_RADIUS_PX = 30;

interface Press {
  event: UIEvent;
  button: Element;
  label: string | null;
  bounds: DOMRect;
}

const findInPath = (event: Event, selector: string) =>
  event.composedPath().find((node): node is Element => node instanceof Element && node.matches(selector));

const findButton = (event: Event) => findInPath(event, 'button,[role=button]');

/**
 * Cancels the repeat in a double click, double tap or held key when it would act on a target that the user has
 * not seen: a control that replaced the pressed button, that button with a new label, or anything within
 * `[data-single-press]`. Repeats on an unchanged button, such as a stepper, are delivered.
 */
export function guardRepeatedPresses(root: HTMLElement): void {
  let previousPress: Press | undefined;
  let isTouch = false;

  const recordPress = (event: UIEvent) => {
    const button = findButton(event);
    previousPress = button && {
      event,
      button,
      label: button.textContent,
      bounds: button.getBoundingClientRect(),
    };
  };
  const isUnchangedTarget = (event: Event, { button, label }: Press) =>
    findButton(event) === button && button.textContent === label && !findInPath(event, '[data-single-press]');
  const cancelEvent = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  // `detail` counts mouse clicks, but is always 1 for a tap in Safari on iOS.
  const isPointerRepeat = (event: MouseEvent, { event: previousEvent, button, bounds }: Press) => {
    if (
      !(previousEvent instanceof MouseEvent) ||
      event.timeStamp - previousEvent.timeStamp > REPEAT_INTERVAL_MS
    )
      return false;
    if (!isTouch) return event.detail > 1;
    const { clientX: x, clientY: y } = event;
    const isInBounds = x >= bounds.left && x <= bounds.right && y >= bounds.top && y <= bounds.bottom;
    return (
      Math.hypot(x - previousEvent.clientX, y - previousEvent.clientY) < DOUBLE_TAP_RADIUS_PX &&
      // A tap outside `bounds` is a deliberate press on a neighbour, unless `button` accepts only single presses.
      (isInBounds || !!button.closest('[data-single-press]'))
    );
  };

  const handleMouseEvent = (event: MouseEvent) => {
    if (previousPress && isPointerRepeat(event, previousPress) && !isUnchangedTarget(event, previousPress))
      cancelEvent(event);
    // A click with `detail` 0 comes from a key, whose keydown is already recorded.
    else if (event.type === 'click' && event.detail > 0) recordPress(event);
  };
  const handleKeyDown = (event: KeyboardEvent) => {
    isTouch = false;
    if (event.key !== 'Enter' && event.key !== ' ') return;
    if (!event.repeat) recordPress(event);
    else if (findButton(event) && !(previousPress && isUnchangedTarget(event, previousPress)))
      cancelEvent(event);
  };
  const handlePointerDown = (event: PointerEvent) => {
    isTouch = event.pointerType !== 'mouse';
    // A slider moves at touchstart. Cancelling that would take a blocking listener, which delays all scrolling.
    const slider = findInPath(event, '[type=range]:enabled');
    if (slider && isTouch && previousPress && isPointerRepeat(event, previousPress)) {
      slider.toggleAttribute('disabled', true);
      setTimeout(() => slider.removeAttribute('disabled'), REPEAT_INTERVAL_MS);
    }
  };

  root.addEventListener('pointerdown', handlePointerDown, true);
  // Sliders and menus respond to mousedown, not click.
  root.addEventListener('mousedown', handleMouseEvent, true);
  root.addEventListener('click', handleMouseEvent, true);
  root.addEventListener('keydown', handleKeyDown, true);
}
