/** Elements whose state is in the DOM and not in a lab's fields. */
const STATEFUL_SELECTOR = 'details, textarea, input:is(:not([type]), [type=text], [type=number])';

function getFocusedElement(root: DocumentOrShadowRoot): Element | null {
  const element = root.activeElement;
  return element?.shadowRoot ? getFocusedElement(element.shadowRoot) : element;
}

/**
 * A change of width may select another template, which replaces or moves elements. Call this before such a
 * render. The returned function restores typed text, open `details` elements and the focus.
 */
export function captureDomState(root: ShadowRoot): () => void {
  const findElements = () => [...root.querySelectorAll<HTMLElement>(STATEFUL_SELECTOR)];
  const getIdentity = (element: Element) =>
    element.getAttribute('aria-label') ??
    (element.closest('label') ?? element.firstElementChild)?.textContent;
  const previousElements = findElements();
  let focusedElement = getFocusedElement(root);

  return () => {
    const addedElements = new Set(findElements().filter((element) => !previousElements.includes(element)));
    for (const removedElement of previousElements.filter(({ isConnected }) => !isConnected)) {
      const replacement = [...addedElements].find(
        (addedElement) =>
          addedElement.localName === removedElement.localName &&
          getIdentity(addedElement) === getIdentity(removedElement),
      );
      if (!replacement) continue;
      addedElements.delete(replacement);
      const property = removedElement instanceof HTMLDetailsElement ? 'open' : 'value';
      Reflect.set(replacement, property, Reflect.get(removedElement, property));
      if (removedElement === focusedElement) focusedElement = replacement;
    }
    (focusedElement as HTMLElement | null)?.focus({ preventScroll: true });
  };
}
